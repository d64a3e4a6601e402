import type { Field } from './field';

/** Browning never passes the cap, and counts as char from the threshold. */
export const BROWNING_CAP = 1.15;
export const CHAR_THRESHOLD = 0.87;

interface Surface {
  browning: Field;
  /** 0 is wet and 1 is dry. */
  dryness: Field;
}

export interface BrowningTraits {
  /** How long the water takes to boil off, at a heat of 1. */
  dryingSeconds: number;
  /** Browning per second once dry, at a heat of 1. */
  rate: number;
}

/**
 * Heats a surface, each cell by its own share in `exposure`. A cell spends its heat on boiling off
 * water first, and browns only with what is left over. A `stride` heats only every so many cells.
 */
export function brown(
  { browning, dryness }: Surface,
  { dryingSeconds, rate }: BrowningTraits,
  exposure: Field,
  heatSeconds: number,
  { first, stride } = { first: 0, stride: 1 },
): void {
  for (let cell = first; cell < browning.length; cell += stride) {
    let dose = exposure[cell]! * heatSeconds;
    const dry = dryness[cell]!;
    if (dry < 1) {
      dryness[cell] = Math.min(1, dry + dose / dryingSeconds);
      dose -= (1 - dry) * dryingSeconds;
    }
    if (dose > 0) {
      const darker = browning[cell]! + dose * rate;
      browning[cell] = darker < BROWNING_CAP ? darker : BROWNING_CAP;
    }
  }
}
