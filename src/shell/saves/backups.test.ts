import { describe, expect, it } from 'vitest';
import { MAX_COPIES, thinCopies } from './backups';

describe('thinCopies', () => {
  it('leaves backups from seconds, minutes and hours ago after a long evening of autosaves', () => {
    const end = 5 * 3600;
    let copies = [];
    for (let second = 0; second <= end; second += 20) {
      copies = thinCopies([{ id: String(second), savedAt: second * 1000 }, ...copies]);
    }
    const minutesOld = copies.map(({ savedAt }) => (end - savedAt / 1000) / 60);
    expect(minutesOld).toHaveLength(MAX_COPIES);
    expect(minutesOld[0]).toBe(0);
    for (const [low, high] of [
      [0, 1],
      [1, 10],
      [10, 90],
      [90, 300],
    ]) {
      expect(minutesOld.filter((age) => age > low && age <= high)).not.toEqual([]);
    }
  });
});
