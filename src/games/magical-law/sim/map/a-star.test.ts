import { expect, test } from 'vitest';
import { searchWay } from './a-star';

/** From 0 to the goal along a line, by strides of 1 that cost 2 and of 3 that cost 4. */
function walk(goal, { blocked = [], mostSteps = 100 } = {}) {
  const stride = (from, tiles, cost) => ({ at: from.at + tiles, cost: from.cost + cost });
  return searchWay([{ at: 0, cost: 0 }], {
    keyOf: ({ at }) => at,
    remainingFrom: ({ at }) => goal - at,
    stepsAfter: (step) =>
      [stride(step, 1, 2), stride(step, 3, 4)].filter(
        ({ at }) => at <= goal && !blocked.includes(at),
      ),
    mostSteps,
  });
}

test('finds the cheapest way, and a dearer one when that is blocked', () => {
  expect(walk(6)).toEqual({ at: 6, cost: 8 });
  expect(walk(6, { blocked: [3] })).toEqual({ at: 6, cost: 10 });
});

test('gives nothing when there is no way, or none within its steps', () => {
  expect(walk(6, { blocked: [2, 3, 4] })).toBeNull();
  expect(walk(600, { mostSteps: 50 })).toBeNull();
});
