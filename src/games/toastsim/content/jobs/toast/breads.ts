import type { BrowningTraits } from '../../../sim/parts/browning';

interface Bread extends BrowningTraits {
  name: string;
  /** A soft crumb gives way under this much more pressure than the spread needs. */
  crushMargin?: number;
  /** The corners of its outline, anticlockwise, in a square from -1 to 1. They are then rounded. */
  corners: readonly (readonly [x: number, y: number])[];
}

// prettier-ignore
export const BREADS: Record<BreadId, Bread> = {
  white: {
    name: 'white', dryingSeconds: 0.7, rate: 0.066,
    corners: [[0.62, -0.9], [0.8, -0.9], [0.8, -0.7], [0.76, 0.16], [0.76, 0.3], [0.95, 0.44], [0.9, 0.78], [0.4, 0.95], [-0.4, 0.95], [-0.9, 0.8], [-0.96, 0.44], [-0.76, 0.3], [-0.75, 0.16], [-0.8, -0.7], [-0.8, -0.9], [-0.62, -0.9], [0, -0.87]],
  },
  multigrain: {
    name: 'multigrain', dryingSeconds: 0.96, rate: 0.065,
    corners: [[0.6, -0.86], [0.82, -0.86], [0.84, -0.62], [0.85, 0.3], [0.93, 0.52], [0.7, 0.82], [0.1, 0.94], [-0.66, 0.85], [-0.93, 0.55], [-0.84, 0.3], [-0.84, -0.62], [-0.82, -0.86], [-0.6, -0.86]],
  },
  raisin: {
    name: 'raisin', crushMargin: 0.2, dryingSeconds: 0.74, rate: 0.092,
    corners: [[0.5, -0.88], [0.76, -0.86], [0.8, -0.55], [0.8, 0.05], [0.92, 0.3], [0.76, 0.78], [0.25, 0.96], [0, 0.88], [-0.25, 0.96], [-0.76, 0.78], [-0.92, 0.3], [-0.8, 0.05], [-0.8, -0.55], [-0.76, -0.86], [-0.5, -0.88]],
  },
  sourdough: {
    name: 'sourdough', dryingSeconds: 1.62, rate: 0.045,
    corners: [[0.5, -0.72], [0.95, -0.64], [1, -0.1], [0.8, 0.42], [0.56, 0.62], [0.44, 0.78], [0.1, 0.84], [-0.36, 0.76], [-0.78, 0.46], [-1, -0.1], [-0.95, -0.64], [-0.5, -0.72]],
  },
};

export type BreadId = 'white' | 'multigrain' | 'raisin' | 'sourdough';

export const SLICE = {
  cells: 128,
  /** The side of the square that a slice's fields cover. */
  span: 1.4,
  /** As it comes from the packet. */
  thickness: 0.14,
  /** A slice's thickness is kept at this many heights, from its top crust down. */
  layers: 8,
  coolingSeconds: 62,
  warmingSeconds: 1.2,
  /** Dry toast takes heat badly, so it burns before a second go has made it fresh. */
  rewarmingSeconds: 9,
};
