import type { DoseCurve } from '../../../sim/parts/dose';

export type SaltTiming = 'cooking' | 'pass';

interface Salt {
  /** Where its pot stands. */
  pot: { x: number; y: number };
  scores: Record<SaltTiming, number>;
}

export const SALTS = {
  table: { pot: { x: -0.85, y: 1.5 }, scores: { cooking: 1, pass: 0.5 } },
  flake: { pot: { x: 0.85, y: 1.5 }, scores: { cooking: 0.15, pass: 1 } },
} satisfies Record<string, Salt>;

export type SaltId = keyof typeof SALTS;

export const SALT_DOSE: DoseCurve = { under: 0.12, band: [0.25, 0.35], ruin: 0.65 };

export const PINCH = {
  mass: [0.09, 0.11],
  perDose: 3,
  most: 24,
  potRadius: 0.65,
  /** A pinch that falls inside this oval lands on the food. */
  dish: { x: 0, y: -0.45, halfWidth: 1.45, halfDepth: 1.05 },
  spillMess: 0.12,
} as const;

/** Meat draws salt in. Salted just before the pan it scores `late`, and after `seconds` it is best. */
export const SOAK = { seconds: 8, late: 0.88 };

export const SALT_MARKS = {
  dose: { weight: 0.45 },
  ruined: { weight: 0.85 },
  timing: { weight: 0.35 },
  finish: { weight: 0.12, bonus: 0.01 },
};

/** Finishes that are judged on the salt's dose curve. Capers are counted, and wasabi is squeezed. */
export const GARNISHES = {
  capers: { dose: { under: 0.15, band: [0.34, 0.46], ruin: 0.85 }, weight: 0.4 },
  wasabi: { dose: { under: 0.08, band: [0.21, 0.3], ruin: 0.55 }, weight: 0.45 },
} satisfies Record<string, { dose: DoseCurve; weight: number }>;

export type GarnishId = keyof typeof GARNISHES;

/** A spoonful brings one to three, so a cook who counts never overshoots seven to nine. */
export const CAPER = { mass: 0.05, mostAtOnce: 3 };
export const WASABI_PER_SECOND = 0.13;
