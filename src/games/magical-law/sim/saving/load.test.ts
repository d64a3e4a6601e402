import { describe, expect, it } from 'vitest';
import { mutateSealed } from '../../../../../tests/mutations';
import { InputError } from '../../../../core/errors';
import { readSave, sealCapture } from '../../../../core/files/save';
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

const detailsOf = (data, type) =>
  data.details.find(([row]) => data.names[data.buildings[4 * row]] === type)[1];
const add = (data, type, x, y) => data.buildings.push(data.names.push(type) - 1, x, y, 0);

describe('a damaged save', () => {
  it.each([
    [(data) => add(data, 'castle', 1, 1), 'there is no building called "castle"'],
    [(data) => add(data, 'belt', 159, 87), 'the belt at 159, 87 can’t stand there'],
    [(data) => add(data, 'planter', 120, 1), 'wrong land'],
    [(data) => (detailsOf(data, 'kiln').settings.recipe = 'gear'), 'wrong recipe'],
    [(data) => data.loads.push(159, 87, 0, 1), 'the goods at 159, 87 have no belt to be on'],
    [(data) => data.riders.pop(), 'riders: it must be rows of item, marks, units, age'],
    [(data) => (data.riders[3] = -1), 'as whole numbers in range'],
    [(data) => (data.riders[0] = data.names.push('melt') - 1), 'holds a fluid'],
    [(data) => data.details.push([9999, {}]), 'details of a building that is not there'],
    [(data) => data.history.undo.push([1, 0]), 'changes to undo do not add up'],
    [(data) => (data.stock.stone = 9000), 'does not match its ledger'],
    [(data) => data.alarms.push([3, 4000]), 'a building that is not there'],
    [(data) => (data.exchange.entropyTick = 1e9), 'after it was saved'],
    [(data) => (data.exchange.bag = []), 'exchange.bag'],
    [(data) => (data.tick = 1e9), 'tick: the clock never runs that far'],
    [(data) => (data.history.undos = Number.MAX_SAFE_INTEGER), 'more than its time allows'],
    [(data) => (data.victoryTick = 5), 'without a whole gate'],
    [(data) => (data.buildings[2] -= 5), 'Keep, gate or portal is missing'],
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

it('is captured for an autosave as it stands, whatever happens before a worker seals it', () => {
  const runner = new Runner(simulation, { save: sandbox.save() });
  runner.send({ type: 'remove', x: 100, y: 0, width: 120, height: 160 });
  const [text, capture] = [runner.save(), runner.capture()];
  runner.send({ type: 'undo' });
  runner.step();
  expect(sealCapture(structuredClone(capture))).toBe(text);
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
