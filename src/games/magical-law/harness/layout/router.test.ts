import { expect, it } from 'vitest';
import { Runner } from '../../../../core/runner';
import { LANDS } from '../../content/lands';
import { square, tilesOf } from '../../sim/map/geometry';
import { isPoolAt } from '../../sim/map/terrain';
import { simulation } from '../../sim/simulation';
import { Draft } from './draft';
import { findRoute } from './router';

it('finds no way on from a belt that ends at a pool, where not even a bridge could stand', () => {
  const { state } = new Runner(simulation, { options: { mode: 'sandbox', seed: 'pools' } });
  const within = LANDS.get('forest').area;
  const pool = tilesOf(within).find(
    ({ x, y }) => isPoolAt(state, x, y) && !isPoolAt(state, x + 4, y),
  );
  const routeFrom = (tilesBack) => {
    const belt = { type: 'belt', x: pool.x - tilesBack, y: pool.y, direction: 0 };
    const draft = new Draft(state);
    draft.add([belt]);
    const to = square({ x: pool.x + 12, y: pool.y }, 1);
    return findRoute(draft, { from: square(belt, 1), exits: [0], to, within });
  };
  expect(routeFrom(1)).toBeNull();
  expect(routeFrom(3)).not.toBeNull();
});
