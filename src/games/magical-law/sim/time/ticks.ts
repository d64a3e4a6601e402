import { TICKS_PER_SECOND } from '../../content/tuning';

/** Rounded up, so that whatever is awaited has happened by then. */
export function ticksIn(seconds: number): number {
  return Math.ceil(seconds * TICKS_PER_SECOND);
}

export function secondsIn(ticks: number): number {
  return ticks / TICKS_PER_SECOND;
}
