import { expect, it } from 'vitest';
import { LEY_SPRINGS } from '../../content/lands';
import { sketch } from '../../content/sketch';
import { toLayout } from '../../sim/blueprints/blueprint';
import { measureBlueprint } from './blueprint';

const LEGEND = {
  K: ['kiln', { recipe: 'ingot' }],
  C: ['crucible', { recipe: 'melt' }],
  M: ['mould'],
};
const measure = (rows, parameters) =>
  measureBlueprint(toLayout(sketch(rows, LEGEND)), { seconds: 20, land: 'kingdom', ...parameters });

it('lays under each extractor what its machine takes, unless it is told otherwise', () => {
  expect(measure(['X#>K#>O']).delivered).toEqual({ ingot: 10 });
  expect(measure(['X#>K#>O'], { deposit: 'sand' }).stopped).toMatchObject([{ code: 'wrong-item' }]);
  const { delivered } = measure(['X#>C#~M#>O', '##.##.##.#', '...^......', '...X......'], {
    land: 'ember',
  });
  expect(delivered.redsteel).toBeGreaterThan(8);
});

it('builds ley taps on the springs that they were copied from', () => {
  const taps = LEY_SPRINGS.slice(-2).map(({ x, y, frequency }) => ({
    type: 'ley-tap',
    x,
    y,
    direction: 0,
    settings: { frequency },
  }));
  expect(measureBlueprint(toLayout(taps), { seconds: 1, land: 'kingdom' }).stopped).toEqual([]);
});
