import { TICKS_PER_SECOND } from '../../content/tuning';

/** Belts keep ticks in 32 bits, so the clock stops here, after half a year of play. */
export const LAST_TICK = 950_000_000;

/** Nothing books its time farther ahead than a day. */
export const FARTHEST_TICKS = 24 * 3600 * TICKS_PER_SECOND;

/** Rounded up, so that whatever is awaited has happened by then. */
export function ticksIn(seconds: number): number {
  return Math.ceil(seconds * TICKS_PER_SECOND);
}

export function secondsIn(ticks: number): number {
  return ticks / TICKS_PER_SECOND;
}
