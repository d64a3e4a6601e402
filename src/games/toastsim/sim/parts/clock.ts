export const TICKS_PER_SECOND = 30;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

/** One tick of a temperature clock, which closes 63% of the gap to its surroundings in its lag. */
export function drift(value: number, surroundings: number, lagSeconds: number): number {
  return value + ((surroundings - value) * TICK_SECONDS) / (lagSeconds + TICK_SECONDS / 2);
}
