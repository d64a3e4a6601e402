import { expect, it } from 'vitest';
import { Runner } from '../../../core/runner';
import { simulation } from '../sim/simulation';
import { describeProof, describeWarp } from './proofs';

it('says what a waiting building lacks, wherever a goal has stopped', () => {
  const runner = new Runner(simulation, { options: { mode: 'campaign', seed: '1' } });
  const { state } = runner;
  state.research.unlocked.buildings.add('cradle');
  state.stock.plank = 20;
  const cradle = { type: 'cradle', x: 153, y: 88, direction: 0 };
  expect(runner.send({ type: 'build', placements: [cradle], wait: true })).toBeNull();
  const words = 'Walker’s cradle waits to be paid for: it takes 6 keystone, and the Keep has 0.';
  expect(describeWarp(state).stopReason).toContain(words);
  expect(describeProof(state, 'K01').stopReason).toContain(
    `No extractor stands on stone. ${words}`,
  );
});
