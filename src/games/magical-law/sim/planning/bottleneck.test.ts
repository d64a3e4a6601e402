import { expect, it } from 'vitest';
import { EXAMPLES } from '../../content/examples';
import { GREAT_WORKS } from '../../content/great-works';
import { shifted } from '../../content/sketch';
import { Workbench } from '../../harness/workbench';
import { bottleneckText } from '../../text/planning';
import { bottleneckOf, bottleneckOfHeat } from './bottleneck';

const LEGEND = {
  E: ['extractor'],
  K: ['kiln', { recipe: 'brick' }],
  W: ['workshop', { recipe: 'ashlar' }],
  m: ['source', { item: 'mortar' }],
  w: ['source', { item: 'seed' }],
  P: ['planter', { recipe: 'sprout' }],
  R: ['press', { recipe: 'amber' }],
  d: ['warden'],
  O: ['outpost'],
  s: ['source', { item: 'stone' }],
  '+': ['splitter'],
};

function traced(bench, taker, item) {
  return bottleneckText(bottleneckOf(bench.state, [bench.find(taker)], item));
}

it('goes past a kiln that is short itself, to the extractor that it shares', () => {
  const bench = new Workbench({
    patches: [{ item: 'stone', x: 110, y: 110, width: 2, height: 2 }],
  });
  bench.draw(
    { x: 110, y: 110 },
    ['E#>K#>W##>O#', '##.##.###.##', 'v..m>>###...', 'O#..........'],
    LEGEND,
  );
  bench.run(60);
  expect(traced(bench, 'workshop', 'brick')).toBe(
    'The line gets its stone from 1 extractor, which can give 60 a minute at most, among all that it feeds. Add more.',
  );
});

it('asks for no more of a supply that only has a long belt to fill', () => {
  const bench = new Workbench({
    patches: [{ item: 'stone', x: 110, y: 110, width: 2, height: 2 }],
  });
  bench.draw({ x: 110, y: 110 }, [`E#${'>'.repeat(40)}K#>O#`], LEGEND);
  bench.run(20);
  expect(traced(bench, 'kiln', 'stone')).toContain('enough once the belts have filled');
});

it('finds a stray in the splitter that feeds a machine', () => {
  const bench = new Workbench();
  bench.draw({ x: 110, y: 110 }, ['s>>>+K#>O#', '..^..##.##', '..m.......'], LEGEND);
  bench.run(60);
  expect(traced(bench, 'kiln', 'stone')).toBe(
    'A splitter on the way is blocked by mortar. Empty it into the stock.',
  );
});

it('finds the spent soil behind a fruit that ripens on the way', () => {
  const bench = new Workbench();
  bench.draw(EXAMPLES.forest.site, ['w>P#>>>>>>>>>>>>>>R#>O#', '.d##.............d##.##'], LEGEND);
  bench.run(420);
  expect(traced(bench, 'press', 'fruit')).toBe(
    'The planter behind the ripe fruit has spent its soil. Belt compost into it, or spread out.',
  );
});

it('follows a cold oven to what the machines beside it lack', () => {
  const pit = { x: 239, y: 10, width: 2, height: 2 };
  const bench = new Workbench({ proving: 'E11', patches: [{ item: 'cinnabar', ...pit }] });
  const hearth = GREAT_WORKS.ember.filter(
    ({ y, settings }) => y < 5 && settings?.item !== 'cinnabar',
  );
  bench.build(shifted(hearth, { x: 240, y: 10 }));
  bench.draw({ x: 239, y: 6 }, ['O#', '##', '^.', '^.', 'E#'], LEGEND);
  bench.run(120);
  expect(bottleneckText(bottleneckOfHeat(bench.state, [bench.find('oven')]))).toMatch(
    /^The line gets its cinnabar from 1 extractor/,
  );
});
