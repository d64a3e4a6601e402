import { describe, expect, it } from 'vitest';
import { buildingAt } from '../../sim/map/grid';
import { madeLastMinute } from '../../sim/research/orders';
import { buildGoals, emptyMap, plannerOn } from '../proving-ground';
import { segmentsOf } from './plans';
import { ALTERNATIVES } from './thrift';

function lateGame(isCurious = false, proof = 'G09') {
  const bench = emptyMap(proof);
  const planner = plannerOn(bench, isCurious);
  const countOf = (id) =>
    [...bench.state.buildings.values()].filter(
      ({ type, recipe }) => type.id === id || recipe?.id === id,
    ).length;
  return { bench, countOf, build: (...goals) => buildGoals(bench, planner, goals) };
}

describe('a line that is built for a rate', () => {
  it('shares its belts along a manifold, and has them upgraded where they must be', () => {
    const { bench, build, countOf } = lateGame();
    build({ item: 'tablet', perMinute: 110 });
    bench.run(240);
    expect(madeLastMinute(bench.state, 'tablet')).toBeGreaterThanOrEqual(110);
    expect(countOf('outpost')).toBeLessThan(3);
    expect(countOf('splitter')).toBeGreaterThan(3);
    expect(countOf('swift-belt')).toBeGreaterThan(10);
  });

  it('takes an ingredient from a hatch when another line fills the stock with it', () => {
    const { bench, build, countOf } = lateGame();
    build({ item: 'gear', perMinute: 110 }, { item: 'ward', perMinute: 55 });
    bench.run(400);
    expect(countOf('hatch')).toBe(1);
    expect(madeLastMinute(bench.state, 'ward')).toBeGreaterThanOrEqual(55);
  });

  it('is tapped for the gate, and keeps its rate', () => {
    const { bench, build, countOf } = lateGame(false, 'G02');
    build({ item: 'keystone', perMinute: 30 });
    const circles = countOf('focus');
    build(...segmentsOf('root'));
    bench.run(600);
    expect(countOf('focus')).toBe(circles);
    expect(bench.state.gate.segments).toBe(3);
    expect(madeLastMinute(bench.state, 'keystone')).toBeGreaterThanOrEqual(30);
  });

  it.each(Object.entries(ALTERNATIVES))('can make its %s by %s', (item, recipe) => {
    const { bench, build } = lateGame(true);
    build({ item, perMinute: 10 });
    const isByIt = ({ type, x, y }) =>
      type === 'crafted' && buildingAt(bench.state, x, y).recipe.id === recipe;
    for (let glance = 0; glance < 60 && bench.events.filter(isByIt).length < 5; glance++) {
      bench.run(10);
    }
    expect(bench.events.filter(isByIt).length).toBeGreaterThanOrEqual(5);
  });
});
