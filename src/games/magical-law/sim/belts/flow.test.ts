import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Legend } from '../../content/sketch';
import { Workbench } from '../../harness/workbench';
import { ahead } from '../map/geometry';
import { buildingAt } from '../map/grid';
import { inWakingOrder } from '../time/schedule';
import { entryDirection, forEachItemOnBelt } from './riders';

const ORIGIN = { x: 110, y: 110 };
const LEGEND: Legend = {
  s: ['source', { item: 'stone' }],
  t: ['source', { item: 'timber' }],
  b: ['bridge', { span: 3 }],
  p: ['splitter'],
  m: ['merger'],
  f: ['filter', { item: 'timber' }],
  u: ['buffer'],
  c: ['belt', { sealed: true }],
  '}': ['swift-belt'],
  B: ['swift-bridge', { span: 3 }],
  ']': ['paradox-belt'],
  P: ['paradox-bridge', { span: 3 }],
};

function bench(rows: string[]) {
  const workbench = new Workbench({
    proving: 'P11',
    patches: [{ item: 'stone', ...ORIGIN, width: 2, height: 2 }],
  });
  workbench.draw(ORIGIN, rows, LEGEND);
  return workbench;
}

function deliveredInAMinute(workbench: Workbench) {
  workbench.run(60);
  workbench.events.length = 0;
  workbench.run(60);
  return workbench.events.filter(({ type }) => type === 'delivered').length;
}

const at = (x: number, y: number) => ({ x: ORIGIN.x + x, y: ORIGIN.y + y });

describe('rated throughput', () => {
  it.each([
    ['a single tile', ['s>O'], 120],
    ['corners', ['s>v.>>O', '..>>^..'], 120],
    ['bridges, end to end', ['s>b..b..>O'], 120],
    ['a bridge straight out of one building and into another', ['sb..O'], 120],
    ['every kind of carrier', ['s>p>m>u>O'], 120],
    ['a splitter whose branches join again', ['s>p>>>O', '..v.^..', '..>>^..'], 120],
    ['swift belts and bridges', ['s}}}p}B..}O'], 240],
    ['paradox belts and bridges', ['s]]]p]P..]O'], 360],
    ['a change of speed', ['s}}>>}}O'], 120],
  ])('holds through %s', (_name, rows, rate) => {
    expect(deliveredInAMinute(bench(rows))).toBe(rate);
  });

  it('holds along any winding path of belts, bridges and splitters', () => {
    const piece = fc.tuple(
      fc.constantFrom(0, 1),
      fc.constantFrom('belt', 'belt', 'bridge', 'splitter'),
      fc.integer({ min: 2, max: 5 }),
    );
    const property = fc.property(fc.array(piece, { minLength: 1, maxLength: 8 }), (pieces) => {
      const workbench = bench(['s>']);
      let next = at(2, 0);
      for (const [direction, type, span] of pieces) {
        const after = ahead(next, direction, type === 'bridge' ? span : 1);
        workbench.build([
          { type, ...next, direction, settings: { span } },
          { type: 'belt', ...after, direction },
        ]);
        next = ahead(after, direction);
      }
      workbench.build([{ type: 'outpost', ...next, direction: 0 }]);
      expect(deliveredInAMinute(workbench)).toBe(120);
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });
});

describe('sharing', () => {
  it('has a splitter deal evenly, even at a trickle', () => {
    const workbench = bench(['X#>p>O#', '##.v.##', '...O...']);
    workbench.run(45);
    const counts = [at(5, 0), at(3, 2)].map((store) => workbench.deliveriesAt(store).length);
    expect(counts).toEqual([21, 21]);
  });

  it('has belts that meet take turns', () => {
    const workbench = bench(['s>>>O', '..^..', '..t..']);
    workbench.run(30);
    expect(workbench.deliveriesAt(at(4, 0)).slice(0, 6).join()).toMatch(
      /^(stone,timber,?){3}$|^(timber,stone,?){3}$/,
    );
  });

  it('has a merger favour the belt from behind', () => {
    const workbench = bench(['s>m>O', '..^..', '..t..']);
    workbench.run(30);
    expect(new Set(workbench.deliveriesAt(at(4, 0)))).toEqual(new Set(['stone']));
  });

  it('has a filter send its item ahead and the rest aside, and say when it can’t', () => {
    const workbench = bench(['s>>f>O#', '..^..##', '..t....']);
    workbench.run(10);
    expect(workbench.codeOf('filter')).toBe('no-exit');
    workbench.draw(at(3, 1), ['v', 'O']);
    workbench.run(10);
    expect(new Set(workbench.deliveriesAt(at(5, 0)))).toEqual(new Set(['timber']));
    expect(new Set(workbench.deliveriesAt(at(3, 2)))).toEqual(new Set(['stone']));
  });

  it.each([
    ['it has a belt of its own', ['s>v..', '.t>>O', '.v...']],
    ['the corner is sealed', ['s>v..', '.tc>O']],
  ])('never lets a corner draw from a supplier if %s', (_name, rows) => {
    const workbench = bench(rows);
    workbench.run(10);
    expect(workbench.stock('timber')).toBe(0);
    expect(
      entryDirection(workbench.state, buildingAt(workbench.state, ORIGIN.x + 2, ORIGIN.y + 1)),
    ).toBe(1);
  });
});

describe('a blocked belt', () => {
  function positions({ state }: Workbench) {
    const found = [];
    for (const belt of state.buildings.values()) {
      forEachItemOnBelt(state, belt, 0, (_item, progress) =>
        found.push(belt.x - ORIGIN.x + progress),
      );
    }
    return found.toSorted((first, second) => first - second);
  }

  it('holds two items a tile, and then nothing is awake', () => {
    const workbench = bench(['s>>>']);
    workbench.run(10);
    expect(positions(workbench)).toEqual([1.5, 2, 2.5, 3, 3.5, 4]);
    expect(inWakingOrder(workbench.state.schedule)).toEqual([]);
  });

  it('keeps every item in its place when it is lengthened or made swift', () => {
    const workbench = bench(['s>>>']);
    workbench.run(10);
    workbench.draw(at(2, 0), ['}.>>'], LEGEND);
    expect(positions(workbench)).toEqual([1.5, 2, 2.5, 3, 3.5, 4]);
  });

  it('gives the items of a removed tile to the stock', () => {
    const workbench = bench(['s>>>']);
    workbench.run(10);
    workbench.send({ type: 'remove', ...at(2, 0), width: 1, height: 1 });
    expect(workbench.stock('stone')).toBe(2);
    expect(positions(workbench)).toHaveLength(4);
  });
});
