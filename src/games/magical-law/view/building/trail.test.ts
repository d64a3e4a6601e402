import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Trail } from './trail';

/** Moves the hand a tile at a time from (0, 0) through each point, by the straightest way. */
function bendsAfter(...points: [number, number][]) {
  const trail = new Trail({ x: 0, y: 0 });
  let [fromX, fromY] = [0, 0];
  for (const [x, y] of points) {
    const steps = Math.max(Math.abs(x - fromX), Math.abs(y - fromY));
    for (let step = 1; step <= steps; step++) {
      trail.follow({
        x: Math.round(fromX + ((x - fromX) * step) / steps),
        y: Math.round(fromY + ((y - fromY) * step) / steps),
      });
    }
    [fromX, fromY] = [x, y];
  }
  return trail.bends.map(({ x, y }) => `${x},${y}`).join(' ');
}

describe('the trail of a drag', () => {
  it('keeps each corner of a line that winds, but for the last, which still slides', () => {
    expect(bendsAfter([10, 0], [10, 2], [0, 2], [0, 4], [10, 4])).toBe('10,0 10,2 0,2');
  });

  it('forgives a hand that wobbles', () => {
    expect(bendsAfter([10, 1], [11, 5], [2, 4])).toBe('11,0');
    expect(bendsAfter([10, 0], [10, 6], [9, 6])).toBe('');
  });

  it('keeps a first leg of one tile', () => {
    expect(bendsAfter([-1, 0], [-1, -11], [-40, -11])).toBe('-1,0');
    expect(bendsAfter([0, 1], [8, 1], [8, -6])).toBe('0,1');
  });

  it('follows a quick hand that is never seen at the corner itself', () => {
    const trail = new Trail({ x: 0, y: 0 });
    [
      [4, 0],
      [8, 0],
      [12, 2],
      [12, 6],
      [8, 6],
    ].forEach(([x, y]) => trail.follow({ x, y }));
    expect(trail.bends).toEqual([{ x: 12, y: 0 }]);
  });

  it('takes its corners up again when the hand goes back', () => {
    expect(bendsAfter([10, 0], [10, 3], [2, 3], [10, 3])).toBe('');
  });

  it('makes no staircase of a slant', () => {
    const offset = fc.integer({ min: -40, max: 40 });
    fc.assert(
      fc.property(offset, offset, (x, y) => bendsAfter([x, y]) === ''),
      { seed: 1, numRuns: 300 },
    );
  });
});
