import { describe, expect, it } from 'vitest';
import { mutateSealed } from '../../../../../tests/mutations';
import { InputError } from '../../../../core/errors';
import { readSave } from '../../../../core/files/save';
import { createRandom } from '../../../../core/random';
import { Runner } from '../../../../core/runner';
import { describe as describeBuilding } from '../../text/description';
import { alerts } from '../queries';
import { simulation } from '../simulation';
import { LAST_TICK } from '../time/ticks';

const sandbox = new Runner(simulation, { options: { mode: 'sandbox', seed: 'load' } });
for (let tick = 0; tick < 3000; tick++) {
  sandbox.step();
}

const detailsOf = (data, type) => data.buildings.find(([id]) => id === type)[4];

describe('a damaged save', () => {
  it.each([
    [(data) => data.buildings.push(['castle', 1, 1, 0]), 'there is no building called "castle"'],
    [(data) => data.buildings.push(['belt', 159, 87, 0]), 'the belt at 159, 87 can’t stand there'],
    [(data) => data.buildings.push(['planter', 120, 1, 0]), 'wrong land'],
    [(data) => (detailsOf(data, 'kiln').settings.recipe = 'gear'), 'wrong recipe'],
    [(data) => (detailsOf(data, 'kiln').riders = []), 'belongs to another belt'],
    [(data) => (data.stock.stone = 9000), 'does not match its ledger'],
    [(data) => data.alarms.push([3, 4000]), 'a building that is not there'],
    [(data) => (data.exchange.entropyTick = 1e9), 'after it was saved'],
    [(data) => (data.exchange.bag = []), 'exchange.bag'],
    [(data) => (data.tick = 1e9), 'tick: the clock never runs that far'],
    [(data) => (data.history.undos = Number.MAX_SAFE_INTEGER), 'more than its time allows'],
    [(data) => (data.victoryTick = 5), 'without a whole gate'],
    [(data) => data.buildings.shift(), 'Keep, gate or portal is missing'],
    [(data) => (detailsOf(data, 'kiln').job.phase = 4), 'work that it can’t do'],
    [(data) => (detailsOf(data, 'kiln').job.endTick = 1e9), 'booked too far ahead'],
    [(data) => (detailsOf(data, 'extractor').tray = [['melt', 0]]), 'holds a fluid'],
  ])('is refused with the cause (%#)', (damage, cause) => {
    const data = structuredClone(simulation.save(sandbox.state));
    damage(data);
    expect(() => simulation.load(data)).toThrow(cause);
  });

  it('with every law at work in it is refused, or else plays on and can be inspected and saved again', () => {
    const random = createRandom('mutations');
    const save = sandbox.save();
    const outcomes = Array.from({ length: 200 }, () => {
      try {
        const state = readSave(simulation, mutateSealed(save, random));
        for (let tick = 0; tick < 300; tick++) {
          simulation.step(state, () => {});
        }
        alerts(state);
        expect(() => simulation.load(structuredClone(simulation.save(state)))).not.toThrow();
        state.works.forEach((building) => describeBuilding(state, building));
        return 'played';
      } catch (error) {
        return error instanceof InputError ? 'refused' : error;
      }
    });
    expect(new Set(outcomes)).toEqual(new Set(['played', 'refused']));
  });
});

it('can still be saved and read when its clock has run out', () => {
  const data = structuredClone(simulation.save(sandbox.state));
  const runner = new Runner(simulation, { options: data.options });
  runner.state = simulation.load({ ...data, tick: LAST_TICK - 100 });
  for (let tick = 0; tick < 200; tick++) {
    runner.step();
  }
  runner.reload();
  expect(runner.state.tick).toBe(LAST_TICK);
});
