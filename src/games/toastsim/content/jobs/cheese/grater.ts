import type { DoseCurve } from '../../../sim/parts/dose';

/** The grater is seen from the front. It cuts on the way down. */
export const GRATER = {
  face: { left: -0.6, right: 0.6, bottom: 0.45, top: 1.95 },
  blockGrams: 60,
  gramsPerUnit: 3.2,
  /** The fastest safe stroke, in units a second, with a whole block and with none of it left. */
  safeSpeed: { whole: 9, none: 1.3 },
  /** The grip is a clock that drifts toward how far over the safe speed the hand is. */
  slipSeconds: 0.25,
  /** The slip at which the stub rolls over and a knuckle meets the teeth. */
  knuckleSlip: 0.45,
  /** After a knuckle, nobody grates for a moment. */
  winceSeconds: 1.2,
  /** Faster than this, shreds miss the plate. */
  flingSpeed: 8,
  messPerGram: 0.03,
  /** Only the latest strokes are kept for the judge. */
  strokesKept: 60,
};

export const CHEESE_CRITERIA = {
  amount: { weight: 0.6, dose: { under: 25, band: [50, 60], ruin: 90 } satisfies DoseCurve },
  shreds: { weight: 0.25, band: { low: 0.8, high: 1.5, slack: 0.7 } },
  knuckles: { weight: 0.6, band: { low: 0, high: 0, slack: 1.5 } },
};
