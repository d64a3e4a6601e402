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
 * water first, and browns only with what is left over.
 */
export function brown(
  { browning, dryness }: Surface,
  { dryingSeconds, rate }: BrowningTraits,
  exposure: Field,
  heatSeconds: number,
): void {
  for (let cell = 0; cell < browning.length; cell++) {
    const dose = exposure[cell]! * heatSeconds;
    const spare = dose - (1 - dryness[cell]!) * dryingSeconds;
    if (spare <= 0) {
      dryness[cell] = dryness[cell]! + dose / dryingSeconds;
    } else {
      dryness[cell] = 1;
      browning[cell] = Math.min(BROWNING_CAP, browning[cell]! + spare * rate);
    }
  }
}
