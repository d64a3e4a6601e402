import { expect, it } from 'vitest';
import { harness } from '../../tests/tally/harness';
import { createSoak } from './soak';

const soak = (game) => createSoak(game).run({ minutes: 1, runs: 2, seed: 's' }, () => {});

it('plays every run to its end when nothing is wrong', () => {
  expect(soak(harness)).toEqual({ runs: 2, steps: 1200, failures: [] });
});

it('names the seed and step at which an invariant broke', () => {
  function checkInvariants({ ticks }) {
    if (ticks > 120) {
      throw new Error('Too late.');
    }
  }
  const [failure] = soak({ ...harness, checkInvariants }).failures;
  expect(failure).toEqual({ seed: 's-1', step: 150, error: 'Too late.' });
});
