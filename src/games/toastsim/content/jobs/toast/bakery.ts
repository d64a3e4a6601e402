import type { Band } from '../../../sim/parts/band';

export const CUTS = {
  thin: { name: 'thin, 10 mm', band: { low: 0.075, high: 0.125, slack: 0.1 } },
  medium: { name: 'medium, 16 mm', band: { low: 0.13, high: 0.19, slack: 0.1 } },
  doorstop: { name: 'doorstop, 24 mm', band: { low: 0.2, high: 0.28, slack: 0.12 } },
} satisfies Record<string, { name: string; band: Band }>;

export type CutId = keyof typeof CUTS;

/** The loaf is seen from above. It lies along x, and the slice comes off its right end. */
export const SAW = {
  loafEnd: 0.55,
  thinnest: 0.04,
  thickest: 0.4,
  /** The blade bites within this distance of the loaf's middle line. */
  reach: 1.3,
  /** The length of sawing that goes through the loaf. */
  travel: 9,
  /** How sharply the blade turns toward the hand, for each unit sawn. */
  steering: 0.35,
  /** Faster than this, in units a second, it rips out crumbs. */
  calmSpeed: 6,
  crumbsPerUnit: 0.012,
};
