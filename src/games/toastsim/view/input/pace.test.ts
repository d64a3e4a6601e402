import { expect, it } from 'vitest';
import { paceOf } from './pace';

/** A pot's width on the bench, in screens. */
const POT = 0.25;
const LATE_SECONDS = 0.3;

it('keeps a stick that is let go late in the near half of a pot, which full pace would cross', () => {
  const overshoot = (aiming) => paceOf({ push: 1, heldSeconds: 1, aiming }) * LATE_SECONDS;
  expect(overshoot(true)).toBeLessThan(POT / 2);
  expect(overshoot(false)).toBeGreaterThan(POT);
});
