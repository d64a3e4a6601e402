import { expect, it } from 'vitest';
import { Workbench } from '../../harness/workbench';
import { placementOf, twinPlacement } from '../../sim/queries';
import { reflectedExit } from './twin-exit';

it('gives a twin the reflection of its fellow’s way out, once', () => {
  const bench = new Workbench();
  bench.draw({ x: 240, y: 100 }, ['s>V#>v.', '..##.v.', '.....O#', '.....##'], {
    s: ['source', { item: 'silver' }],
    V: ['silverer', { recipe: 'mirror-plate' }],
    O: ['outpost'],
  });
  const machine = bench.find('silverer');
  bench.build([twinPlacement(placementOf(machine))]);
  bench.build(reflectedExit(machine));
  bench.run(70);
  expect(bench.stock('mirror-plate')).toBeGreaterThan(28);
  expect(reflectedExit(machine)).toEqual([]);
});
