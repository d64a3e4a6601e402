import type { Band } from '../../../sim/parts/band';

// prettier-ignore
export const DARKNESS = {
  pale: { smell: 'biscuity', band: { low: 0.22, high: 0.38, slack: 0.28, heart: { low: 0.26, high: 0.28 } } },
  golden: { smell: 'nutty', band: { low: 0.42, high: 0.59, slack: 0.28, heart: { low: 0.46, high: 0.48 } } },
  dark: { smell: 'roasty', band: { low: 0.61, high: 0.78, slack: 0.28, heart: { low: 0.64, high: 0.66 } } },
} satisfies Record<string, { smell: string; band: Band }>;

export type DarknessId = keyof typeof DARKNESS;

/** A smell begins just inside its band, so the nose alone makes sound toast. The heart takes an eye. */
export const SMELLS = [
  { name: 'cold', from: 0 },
  { name: 'bready', from: 0.06 },
  { name: 'biscuity', from: DARKNESS.pale.band.low + 0.012 },
  { name: 'nutty', from: DARKNESS.golden.band.low + 0.012 },
  { name: 'roasty', from: DARKNESS.dark.band.low + 0.012 },
  { name: 'acrid', from: 0.79 },
  { name: 'on fire', from: 1 },
] as const;

export const POWER = { least: 1, usual: 6, most: 9 };

/** The heat's standard deviation over a slice. A fierce element has fiercer hot spots. */
export const HEAT_VARIATION = { base: 0.036, perPower: 0.019 };

/** The toaster is seen from the front. */
export const TOASTER = {
  lever: { x: 0.62, top: 1.12, bottom: 0.38, gripRadius: 0.55 },
  dial: { x: -0.5, y: 0.66, gripRadius: 0.48 },
  /** The dial goes from least to most in a drag of this length. */
  dialTravel: 1.4,
  /** Pushed this far down, the lever latches. */
  latch: 0.85,
  /** The lever gives this far at a touch, which shows the way that it goes. */
  play: 0.18,
};
