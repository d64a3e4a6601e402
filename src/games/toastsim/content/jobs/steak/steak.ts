import type { Oval } from '../../../sim/jobs/chop/polygon';

/** Beef as a conductor of heat, in SI units. */
export const MEAT = {
  diffusivity: 1.4e-7,
  conductivity: 0.48,
  evaporation: { fromCelsius: 20, wattsAtBoiling: 9000 },
};

interface Doneness {
  name: string;
  /** What the middle should reach, rest included. */
  celsius: number;
  /** What the probe should read as it leaves the pan. */
  pullCelsius: number;
  /** A rarer steak is cut thicker, so that its crust has time to form. */
  thicknessMetres: number;
}

export const DONENESS = {
  rare: { name: 'rare', celsius: 51, pullCelsius: 40.5, thicknessMetres: 0.025 },
  'medium-rare': { name: 'medium rare', celsius: 55.5, pullCelsius: 47, thicknessMetres: 0.024 },
  medium: { name: 'medium', celsius: 60, pullCelsius: 53.5, thicknessMetres: 0.022 },
  'well-done': { name: 'well done', celsius: 72, pullCelsius: 68.5, thicknessMetres: 0.017 },
} satisfies Record<string, Doneness>;

export type DonenessId = keyof typeof DONENESS;

export const INTERIOR = {
  /** The inside is a square of this many columns a side, each of this many layers. */
  size: 6,
  layers: 16,
  /** Seconds of conduction for each second of play. */
  clockRate: 12,
  fridgeCelsius: 4,
  roomCelsius: 20,
  panTransfer: 220,
  overPan: { celsius: 60, transfer: 12, evaporation: 0.4 },
  basted: { celsius: 130, transfer: 45 },
  resting: { celsius: 25, transfer: 12, evaporation: 1 },
};

export const REST = {
  juice: { fresh: 0.95, held: 0.6, settled: 0.55, lagSeconds: 10 },
  /** About three seconds in, the front of house starts asking where it is. */
  nagAtJuice: 0.85,
  warmthLagSeconds: 110,
};

export const RIB_EYE = {
  outline: { halfWidth: 0.88, halfDepth: 0.56, squareness: 2.5, taper: 0.16 } satisfies Oval,
  /** The grain lies at most this far off the steak's length, and at least the smaller angle. */
  grainRadians: [0.2, 0.6],
  /** It can go out after the least, and is well sliced after the rest. */
  leastCuts: 3,
  cuts: 6,
} as const;

export const STEAK_MARKS = {
  doneness: { within: 4.5, heart: 1.1, slack: 10, weight: 0.7 },
  /** A middle that never passed the first was not hot to begin with, and one past the second was. */
  heatedCelsius: [25, 40] as const,
  chill: { band: { low: 0.7, high: 1, slack: 0.5 }, weight: 0.25 },
  flood: { band: { low: 0, high: 0.1, slack: 0.8 }, weight: 0.5 },
  warmth: {
    band: { low: 0.62, high: 1, slack: 0.35, heart: { low: 0.73, high: 1 } },
    weight: 0.35,
  },
  /** Degrees between the knife and the grain. Right along it, this band leaves 0.16. */
  grain: { band: { low: 72, high: 90, slack: 90, heart: { low: 86, high: 90 } }, weight: 0.5 },
  thickest: { band: { low: 0, high: 0.38, slack: 0.5 }, weight: 0.2 },
  mustard: { weight: 0.07 },
};

/** What the top of the steak shows as its middle passes each temperature. */
export const STEAK_SIGNS = [
  { id: 'slack', from: -Infinity },
  { id: 'plump', from: 38 },
  { id: 'beading', from: 44.5 },
  { id: 'pooling', from: 51 },
  { id: 'firm', from: 58 },
  { id: 'clear', from: 65.5 },
  { id: 'shrunken', from: 73 },
] as const;
