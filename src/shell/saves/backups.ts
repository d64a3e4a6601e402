import type { Copy } from './slot';

export const MAX_COPIES = 7;

/**
 * Thins a slot's copies, newest first, so that their ages stay staggered: seconds, minutes, hours.
 * Age counts play, not the calendar, or a few short visits would push out last week's backups.
 * The two newest and the oldest always stay.
 */
export function thinCopies(copies: readonly Copy[]): Copy[] {
  const kept = [...copies];
  while (kept.length > MAX_COPIES) {
    kept.splice(findLeastMissed(listPlayTimes(kept)), 1);
  }
  return kept;
}

/** How long the slot had been played at each of its copies, newest first. */
export function listPlayTimes(copies: readonly Copy[]): number[] {
  const begunAt = copies.at(-1)?.savedAt ?? 0;
  return copies.map((copy) => copy.playedMilliseconds ?? copy.savedAt - begunAt);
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
