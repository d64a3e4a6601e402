import { expect, it } from 'vitest';
import { noteStrain, useStrained } from './strain';

it('gives up pixels only in a long bad spell, and takes them back after a longer good one', () => {
  const after = (frames, seconds) => {
    Array.from({ length: frames }, () => noteStrain(seconds));
    return useStrained.getState();
  };
  expect([after(10, 0.24), after(20, 0.24), after(500, 0.1), after(250, 0.04)]).toEqual([
    false,
    true,
    true,
    false,
  ]);
});
