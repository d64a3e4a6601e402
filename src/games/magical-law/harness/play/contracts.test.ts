import { expect, it } from 'vitest';
import { runScript } from '../../../../core/bots';
import { portalView } from '../../sim/queries';
import { checkInvariants } from '../invariants';
import { emptyMap, plannerOn } from '../proving-ground';
import { fillContract } from './contracts';

it('has a bot fill contracts under a sensor, in lost mass and entropy but with no land disturbed', () => {
  const bench = emptyMap('P11');
  const { state, runner } = bench;
  const planner = plannerOn(bench);
  for (let count = 0; count < 3; count++) {
    runScript(runner, fillContract(planner));
  }
  expect(state.contracts).toMatchObject({
    filled: 3,
    disturbances: 0,
    studies: { 'slack-water': 1 },
  });
  expect(state.contracts.bestPerMinute).toBeGreaterThanOrEqual(13);
  const { totals, entropy } = portalView(state);
  expect(totals.residue).toBeGreaterThan(0.1 * totals.massIn);
  expect(entropy).toBeGreaterThan(40);
  checkInvariants(state);
});
