import { CLOCK } from '../../content/tuning';
import type { ReadonlyState } from '../state/state';

const MINUTES_PER_DAY = 24 * 60;
export const SECONDS_PER_DAY = MINUTES_PER_DAY / CLOCK.minutesPerSecond;

/** A day runs from one early morning to the next, so a late night belongs to the day before. */
export function dayOf(state: ReadonlyState): number {
  return 1 + Math.floor((state.minutes - CLOCK.dayStartsAtHour * 60) / MINUTES_PER_DAY);
}

/** From 0 up to 24, with a fraction. */
export function hourOf(state: ReadonlyState): number {
  return (state.minutes % MINUTES_PER_DAY) / 60;
}

/** The span may run through midnight. */
export function isBetweenHours(state: ReadonlyState, from: number, to: number): boolean {
  const hour = hourOf(state);
  return from <= to ? hour >= from && hour < to : hour >= from || hour < to;
}
