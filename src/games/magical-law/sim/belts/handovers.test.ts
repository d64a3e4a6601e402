import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom, nextInteger, pick } from '../../../../core/random';
import { Runner } from '../../../../core/runner';
import { shifted, sketch } from '../../content/sketch';
import { measureBlueprint } from '../../harness/experiments/blueprint';
import { runTicks } from '../../harness/experiments/test-maps';
import { checkInvariants } from '../../harness/invariants';
import { Workbench } from '../../harness/workbench';
import { mirrored, rotated, toLayout } from '../blueprints/blueprint';
import { readShareString, writeShareString } from '../blueprints/share-string';
import { buildingAt } from '../map/grid';
import { consequencesOf } from '../planning/rehearsal';
import { simulation } from '../simulation';
import { handovers } from './links';

const source = (item) => ['source', { item }];
const LEGEND = {
  s: source('stone'),
  t: source('timber'),
  o: source('ore'),
  i: source('ingot'),
  l: source('plank'),
  p: ['splitter'],
  m: ['merger'],
  n: ['merger', undefined, 1],
  w: ['merger', undefined, 2],
  q: ['merger', undefined, 3],
  u: ['buffer'],
  f: ['filter', { item: 'timber' }],
  g: ['filter', { item: 'ore' }],
  K: ['kiln'],
  W: ['workshop'],
  G: ['workshop', { recipe: 'gear' }],
  _: ['sink'],
  '}': ['swift-belt'],
  ']': ['paradox-belt'],
  b: ['bridge', { span: 2 }],
  d: ['bridge', { span: 2 }, 1],
  e: ['bridge', { span: 2 }, 3],
  P: ['splitter', { priority: 1 }],
  V: ['splitter', { overflow: 1 }],
};

const layoutOf = (rows) => toLayout(sketch(rows, LEGEND));

function measure(layout) {
  const { layout: shared } = readShareString(writeShareString({ name: '', layout }));
  return measureBlueprint(shared, { seconds: 60, land: 'kingdom' });
}

// prettier-ignore
const LAYOUTS = [
  ['splitter into splitter', ['s>pp>O'], { stone: 120 }],
  ['merger into splitter', ['s>mp>O#', '..^v.##', '..tO#..'], { stone: 120, timber: 120 }],
  ['paradox belts through a row of fittings', ['s]pmup]O'], { stone: 360 }],
  
  ['a buffer against an outpost', ['s>uO'], { stone: 120 }],
  ['a source against a fitting', ['sp>O'], { stone: 120 }],
  ['a splitter against a machine', ['s>pK#>O'], { brick: 30 }],
  ['a machine against a merger', ['s>K#m>O'], { brick: 30 }],
  ['a machine against a splitter', ['s>K#p>O'], { brick: 30 }],
  ['a buffer between two machines', ['s>K#uW##>O'], { tablet: 30 }],
  ['a buffer between two machines that both have belts in', ['o>K#uG##p>O', '..##.###...', '.....###...', '.....^.....', '.....l.....'], { gear: 30 }],
  ['a four-kiln manifold', ['s}p}p}p}p...', '..K#K#K#K#..', '..########..', '..m>m>m>m>>O'], { brick: 120 }],
  ['a manifold of splitters alone', ['s}pppppppp..', '..K#K#K#K#..', '..########..', '..mmmmmmmm>O'], { brick: 120 }],
  ['extractors along a row of splitters', ['X#X#..', '####..', 'pppp}O'], { stone: 180 }],
  ['a row that is fed at its far end too', ['s>ppp}O', '....^..', '....t..'], { stone: 120, timber: 120 }],
  
  ['two working lines that touch', ['s>p>>K#>O#', 't>p>v##.##', '....W##...', '....###>O.'], { brick: 30, plank: 60 }],
  ['a belt that joins a first tile', ['..t..', '..v..', '.s>>O'], { stone: 60, timber: 60 }],
  ['a swift main belt beside a plain one', ['s}m]O', '..^..', '..t..'], { stone: 240, timber: 120 }],
  ['a side that is served first', ['s>P>O#', '..v.##', '..K#>O'], { stone: 60, brick: 30 }],
  ['an overflow', ['s>V>K#>O', '..v.....', '..O.....'], { stone: 60, brick: 30 }],
  ['an overflow that is not needed', ['s>V>O#', '..v.##', '.._...'], { stone: 120 }],
];

describe('what touches, connects', () => {
  it.each(LAYOUTS)('%s, whichever way it is turned', (_name, rows, wanted) => {
    const layout = layoutOf(rows);
    for (const held of [layout, rotated(layout), mirrored(rotated(rotated(rotated(layout))))]) {
      const { delivered, stopped } = measure(held);
      expect(stopped).toEqual([]);
      expect(Object.keys(delivered).sort()).toEqual(Object.keys(wanted).sort());
      Object.entries(wanted).forEach(([item, count]) =>
        expect(Math.abs(delivered[item] - count), item).toBeLessThanOrEqual(1),
      );
    }
  });

  it('sorts three goods with filter beside filter', () => {
    const rows = ['.s.....', '.v.....', 't>}}f>_', '.^..g>O', '.o..v..', '...._..'];
    expect(measure(layoutOf(rows))).toEqual({ delivered: { ore: 40 }, stopped: [] });
  });

  it('gives a machine only what it can use, and says so when the rest has nowhere to go', () => {
    expect(measure(layoutOf(['s>>p>_.', '..^K#..', '..t##>O'])).delivered.brick).toBeGreaterThan(
      14,
    );
    expect(measure(layoutOf(['s>>p...', '..^K#..', '..t##>O'])).stopped).toMatchObject([
      { x: 3, y: 0, code: 'unwanted' },
    ]);
  });

  it('leaves two machines that touch apart', () => {
    expect(measure(layoutOf(['X#K#>O'])).stopped).toContainEqual(
      expect.objectContaining({ building: 'extractor', code: 'no-exit' }),
    );
  });

  it('shows where goods are handed over, before and after building', () => {
    const bench = new Workbench();
    bench.draw({ x: 110, y: 110 }, ['s>.K#>O'], LEGEND);
    const splitter = [{ type: 'splitter', x: 112, y: 110, direction: 0 }];
    const arrows = [{ x: 112, y: 110, direction: 0 }];
    expect(consequencesOf(bench.state, splitter).handovers).toEqual(arrows);
    bench.build(splitter);
    expect(handovers(bench.find('splitter'))).toEqual(arrows);
  });
});

describe('balancing', () => {
  function sharesOf(rows, stores) {
    const bench = new Workbench();
    bench.draw({ x: 110, y: 110 }, rows, LEGEND);
    bench.run(60);
    bench.events.length = 0;
    bench.run(60);
    return stores.map(([x, y]) => {
      const counts = {};
      bench
        .deliveriesAt({ x: 110 + x, y: 110 + y })
        .forEach((item) => (counts[item] = (counts[item] ?? 0) + 1));
      return counts;
    });
  }

  it('has a splitter mix two full belts, at their full rate', () => {
    const shares = sharesOf(
      ['..t...', '..v...', 's>p>O#', '..v.##', '..O...'],
      [
        [4, 2],
        [2, 4],
      ],
    );
    expect(shares).toEqual(Array(2).fill({ stone: 60, timber: 60 }));
  });

  // prettier-ignore
  const FOUR_LANES = [
    '..t..........',
    '..v...O#.....',
    '..v...##.....',
    '..v...^......',
    's>p>>>p>O#...',
    '..v...^.##...',
    '..>>>b^>v....',
    '......^.v....',
    'o>>>>>p>p>O#.',
    '......^.v.##.',
    '......i.O#...',
  ];

  it('has a four-lane balancer give each lane a quarter of each, and lose nothing', () => {
    const stores = [
      [6, 1],
      [8, 4],
      [10, 8],
      [8, 10],
    ];
    expect(measure(layoutOf(FOUR_LANES))).toEqual({
      delivered: { stone: 120, timber: 120, ore: 120, ingot: 120 },
      stopped: [],
    });
    const alone = FOUR_LANES.map((row) => row.replace(/[toi]/g, '.'));
    expect(sharesOf(alone, stores)).toEqual(Array(4).fill({ stone: 30 }));
  });

  it('shares one lane among three through a block of splitters', () => {
    const shares = sharesOf(
      ['.....O#', '.....##', 's>pp>^.', '.>pp>O#', '.>pp.##', '...v...', '...O...'],
      [
        [5, 0],
        [5, 3],
        [3, 6],
      ],
    );
    expect(shares.reduce((sum, { stone }) => sum + stone, 0)).toBeCloseTo(120, -1);
    expect(Math.min(...shares.map(({ stone }) => stone))).toBeGreaterThan(10);
  });
});

describe('a full loop', () => {
  it.each([
    ['of belts', ['s>>>v', '..^<<']],
    ['through a splitter', ['s>>>p>v', '..^<<<<']],
    ['through a buffer', ['s>>>u>v', '..^<<<<']],
    ['of touching fittings', ['s>mn', '..qw']],
  ])('%s keeps turning', (_name, rows) => {
    const bench = new Workbench();
    bench.draw({ x: 110, y: 110 }, rows, LEGEND);
    bench.run(120);
    const [track] = buildingAt(bench.state, 112, 110).outputs;
    let pushes = 0;
    for (let tick = 0; tick < 600; tick++) {
      const before = track.openingTick;
      bench.runner.step();
      pushes += Number(track.openingTick !== before);
    }
    expect(pushes).toBeGreaterThanOrEqual(20);
    checkInvariants(bench.state);
  });
});

it('conserves mass in any heap of fittings, links it by layout alone, and reloads to the same game', () => {
  const marks = [...'ppppmnwqufPV>>v<^}sstKO_'];
  const property = fc.property(fc.nat(), (seed) => {
    const random = createRandom(seed);
    const [straight, reloading] = [0, 1].map(
      () => new Runner(simulation, { options: { mode: 'sandbox', seed: 'heap' } }),
    );
    for (let move = 1; move <= 120; move++) {
      const at = { x: 150 + nextInteger(random, 0, 6), y: 40 + nextInteger(random, 0, 5) };
      const command = pick(random, [
        ...Array(6).fill({
          type: 'build',
          placements: shifted(sketch([pick(random, marks)], LEGEND), at),
        }),
        { type: 'remove', ...at, width: 1, height: 1 },
        { type: 'act', ...at, action: 'empty' },
        { type: 'undo' },
      ]);
      const ticks = nextInteger(random, 0, 90);
      for (const runner of [straight, reloading]) {
        runner.send(structuredClone(command));
        runTicks(runner.state, ticks);
      }
      if (move % 10 === 0) {
        reloading.reload();
        checkInvariants(straight.state);
      }
    }
    expect(reloading.save()).toBe(straight.save());
  });
  fc.assert(property, { seed: 1, numRuns: 4, endOnFailure: true });
});
