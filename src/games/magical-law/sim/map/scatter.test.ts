import { describe, expect, it } from 'vitest';
import { LANDS, MAP_AREA } from '../../content/lands';
import { Workbench } from '../../harness/workbench';
import { placementProblem } from '../../text/refusals';
import { createBareState, createState } from '../creation';
import { encloses, grown, overlaps } from './geometry';
import { createTerrain } from './terrain';

describe.each(['1', '2', 'three', 'four'])('the map of seed %s', (seed) => {
  const { patches, pools } = createState({ mode: 'campaign', seed }).map;

  it.each(LANDS.all)(
    'gives the $name pools, and two deposits of each kind',
    ({ area, deposits }) => {
      const items = patches.filter((patch) => encloses(area, patch)).map(({ item }) => item);
      expect(deposits.filter((id) => items.indexOf(id) === items.lastIndexOf(id))).toEqual([]);
      expect(pools.some((pool) => encloses(area, pool))).toBe(true);
    },
  );

  it('leaves a way round every pool', () => {
    for (const pool of pools) {
      const shore = grown(pool, 3);
      expect([...patches, ...pools].filter((each) => overlaps(each, shore))).toEqual([pool]);
      expect(LANDS.all.some(({ area }) => encloses(area, shore))).toBe(true);
    }
  });
});

it('lets nothing stand in a pool, and a bridge carry goods over it, at the map’s far corner', () => {
  const bench = new Workbench();
  const { x, y } = MAP_AREA;
  const map = createTerrain([], { pools: [{ x: x + 2, y, width: 3, height: 5 }] });
  bench.runner.state = createBareState({ mode: 'sandbox', seed: '' }, map);
  expect(placementProblem(bench.state, { type: 'kiln', x: x + 1, y: y + 1, direction: 0 })).toMatch(
    /^Mere: nothing can stand in it/,
  );
  bench.draw({ x, y: y + 2 }, ['sb...>O#'], {
    s: ['source', { item: 'stone' }],
    b: ['bridge', { span: 4 }],
  });
  bench.run(10);
  expect(bench.stock('stone')).toBeGreaterThan(5);
});
