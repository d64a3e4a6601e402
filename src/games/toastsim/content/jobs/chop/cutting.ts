import type { Oval } from '../../../sim/jobs/chop/polygon';

export const CHEFS_KNIFE = {
  /** A stroke is kept as points this far apart, so that dawdling does not weigh on its line. */
  sampleSpacing: 0.06,
  mostSamples: 200,
  /** A stroke that stops this short of a piece's edge still goes through. */
  forgiveness: 0.16,
  /** Past this wobble the blade tears instead of cutting. */
  tearWobble: 0.04,
  /** Faster than this, in units a second, and bits fly. */
  tidyPace: 9,
  messPerPace: 0.013,
  mostCuts: 24,
};

export const WOBBLE_MARK = { band: { low: 0, high: 0.028, slack: 0.07 }, weight: 0.35 };

interface Vegetable {
  outline: Oval;
  /** How much it stings the eyes once it is all cut. */
  pungency: number;
}

export const VEGETABLES = {
  onion: {
    outline: { halfWidth: 0.9, halfDepth: 0.9, squareness: 2.3, taper: 0 },
    pungency: 1,
  },
  tomato: {
    outline: { halfWidth: 0.85, halfDepth: 0.85, squareness: 2.2, taper: 0 },
    pungency: 0,
  },
} satisfies Record<string, Vegetable>;

export type VegetableId = keyof typeof VEGETABLES;

export const BOARD = {
  /** A piece smaller than this is a trimming: it counts as mess, not as dice. */
  trimmingArea: 0.045,
  messPerTrimmedArea: 0.45,
  /** What the notches on the board mark out. */
  cutsEachWay: 4,
  notchGap: 0.12,
  leastCuts: 4,
  stingLagSeconds: 9,
  freshAirLagSeconds: 3,
  /** From here on the eyes water enough to mention it. */
  weeping: 0.3,
  /** And from here on, the towel is worth its time. */
  blinded: 0.6,
  towel: { x: 1.55, y: -1.25, radius: 0.55, seconds: 0.7 },
};

export const DICE_MARKS = {
  /** The side of a square as large as the average piece. */
  size: { band: { low: 0.26, high: 0.38, slack: 0.25 }, weight: 0.5 },
  variation: {
    band: { low: 0, high: 0.3, slack: 0.5, heart: { low: 0, high: 0.15 } },
    weight: 0.6,
  },
};
