import type { Copy } from './slot';

export const MAX_COPIES = 7;

/**
 * Thins a slot's copies, newest first, so that their ages stay staggered: seconds, minutes, hours.
 * The two newest and the oldest always stay.
 */
export function thinCopies(copies: readonly Copy[]): Copy[] {
  const kept = [...copies];
  while (kept.length > MAX_COPIES) {
    kept.splice(findLeastMissed(kept.map((copy) => copy.savedAt)), 1);
  }
  return kept;
}

/** The copy whose loss leaves the smallest gap for its age. */
function findLeastMissed(times: readonly number[]): number {
  const age = (index: number): number => Math.max(1, times[0]! - times[index]!);
  const gap = (index: number): number => age(index + 1) / age(index - 1);
  let leastMissed = 2;
  for (let index = 3; index < times.length - 1; index++) {
    if (gap(index) < gap(leastMissed)) {
      leastMissed = index;
    }
  }
  return leastMissed;
}
