import { expect, it } from 'vitest';
import { Runner } from '../../../core/runner';
import { shifted, sketch } from '../content/sketch';
import { buildingAt } from '../sim/map/grid';
import { simulation } from '../sim/simulation';
import { choicesOf } from './choices';

it('marks the goods that can reach a filter, before any has arrived', () => {
  const runner = new Runner(simulation, { options: { mode: 'sandbox', seed: 'sort' } });
  const legend = {
    s: ['source', { item: 'sand' }],
    c: ['source', { item: 'coal' }],
    f: ['filter', { item: 'sand' }],
  };
  const placements = shifted(sketch(['s>>>f>>f', '..^.....', '..c.....'], legend), {
    x: 150,
    y: 45,
  });
  expect(runner.send({ type: 'build', placements })).toBeNull();
  const comingAt = (x: number) =>
    choicesOf(runner.state, buildingAt(runner.state, x, 45))
      .find(({ key }) => key === 'item')
      .options.filter(({ coming }) => coming)
      .map(({ value }) => value)
      .sort();
  expect(comingAt(154)).toEqual(['coal', 'sand']);
  expect(comingAt(157)).toEqual(['sand']);
});

it('offers a filter what a machine is set to make, before it has made any', () => {
  const runner = new Runner(simulation, { options: { mode: 'campaign', seed: 'sort' } });
  const { unlocked } = runner.state.research;
  ['kiln', 'filter'].forEach((id) => unlocked.buildings.add(id));
  unlocked.recipes.add('lime');
  Object.assign(runner.state.stock, { brick: 2, gear: 1 });
  const legend = { K: ['kiln', { recipe: 'lime' }], f: ['filter'] };
  runner.send({ type: 'build', placements: shifted(sketch(['K#>f'], legend), { x: 150, y: 45 }) });
  const [item] = choicesOf(runner.state, buildingAt(runner.state, 153, 45));
  expect(item.options.map(({ value }) => value)).toEqual(['sand', 'lime']);
});

it('offers a filter the goods of its own land first', () => {
  const runner = new Runner(simulation, { options: { mode: 'sandbox', seed: 'sort' } });
  const at = { x: 260, y: 110 };
  expect(
    runner.send({ type: 'build', placements: [{ type: 'filter', ...at, direction: 0 }] }),
  ).toBeNull();
  const [item] = choicesOf(runner.state, buildingAt(runner.state, at.x, at.y));
  expect(item.options.slice(0, 2).map(({ value }) => value)).toEqual(['silver', 'echo']);
});
