import { expect, it } from 'vitest';
import { BUILDINGS } from '../../content/buildings';
import { Workbench } from '../../harness/workbench';
import { createBareState } from '../../sim/creation';
import { createTerrain } from '../../sim/map/terrain';
import { buildable } from './ghost';
import { routeLine } from './route';

const POOLS = [
  { x: 110, y: -22, width: 3, height: 15 },
  { x: 120, y: -18, width: 9, height: 6 },
  { x: 140, y: -10, width: 7, height: 8 },
];

it.each([
  [{ x: 100, y: -15 }, { x: 143, y: 5 }, true],
  [{ x: 143, y: 5 }, { x: 100, y: -15 }, false],
])('bridges a creek and goes round two ponds in one drag, from %j', (from, to, acrossFirst) => {
  const bench = new Workbench();
  const map = createTerrain([], { pools: POOLS });
  bench.runner.state = createBareState({ mode: 'sandbox', seed: '' }, map);
  bench.draw(from, ['s'], { s: ['source', { item: 'stone' }] });
  bench.draw(to, ['O']);
  const ghosts = routeLine(bench.state, { type: BUILDINGS.get('belt'), from, to, acrossFirst });
  expect(ghosts.filter(({ refusal }) => refusal)).toEqual([]);
  expect(buildable(ghosts).filter(({ type }) => type === 'bridge')).toHaveLength(1);
  bench.build(buildable(ghosts));
  bench.run(100);
  expect(bench.stock('stone')).toBeGreaterThan(0);
});
