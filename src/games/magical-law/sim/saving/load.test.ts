import { describe, expect, it } from 'vitest';
import { InputError } from '../../../../core/errors';
import { createRandom } from '../../../../core/random';
import { Runner } from '../../../../core/runner';
import { readSave } from '../../../../core/files/save';
import { mutateSealed } from '../../../../../tests/mutations';
import { alerts, describe as describeBuilding } from '../queries';
import { simulation } from '../simulation';

const sandbox = new Runner(simulation, { options: { mode: 'sandbox', seed: 'load' } });
for (let tick = 0; tick < 3000; tick++) {
  sandbox.step();
}

const detailsOf = (data, type) => data.buildings.find(([id]) => id === type)[4];

describe('a damaged save', () => {
  it.each([
    [(data) => data.buildings.push(['castle', 1, 1, 0]), 'there is no building called "castle"'],
    [(data) => data.buildings.push(['belt', 159, 87, 0]), 'the belt at 159, 87 can’t stand there'],
    [(data) => data.buildings.push(['planter', 120, 1, 0]), 'only in the Forest'],
    [(data) => (detailsOf(data, 'kiln').settings.recipe = 'gear'), 'not one of its recipes'],
    [(data) => (detailsOf(data, 'kiln').riders = []), 'belongs to another belt'],
    [(data) => (data.stock.stone = 9000), 'does not match its ledger'],
    [(data) => data.alarms.push([3, 4000]), 'a building that is not there'],
    [(data) => (data.exchange.entropyTick = 1e9), 'after it was saved'],
    [(data) => (data.exchange.bag = []), 'exchange.bag'],
  ])('is refused with the cause (%#)', (damage, cause) => {
    const data = structuredClone(simulation.save(sandbox.state));
    damage(data);
    expect(() => simulation.load(data)).toThrow(cause);
  });

  it('with every law at work in it is refused, or else plays on and can be inspected', () => {
    const random = createRandom('mutations');
    const save = sandbox.save();
    const outcomes = Array.from({ length: 200 }, () => {
      try {
        const state = readSave(simulation, mutateSealed(save, random));
        for (let tick = 0; tick < 300; tick++) {
          simulation.step(state, () => {});
        }
        alerts(state);
        state.works.forEach((building) => describeBuilding(state, building));
        return 'played';
      } catch (error) {
        return error instanceof InputError ? 'refused' : error;
      }
    });
    expect(new Set(outcomes)).toEqual(new Set(['played', 'refused']));
  });
});
