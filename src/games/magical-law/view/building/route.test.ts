import { describe, expect, it } from 'vitest';
import { BUILDINGS } from '../../content/buildings';
import { Runner } from '../../../../core/runner';
import { Workbench } from '../../harness/workbench';
import { pipeView } from '../../sim/queries';
import { simulation } from '../../sim/simulation';
import { planFor } from './plan';
import { routeLine } from './route';
import { placeTool } from './tool';

const ORIGIN = { x: 110, y: 110 };
const LEGEND = {
  s: ['source', { item: 'stone' }],
  t: ['source', { item: 'timber' }],
  K: ['kiln', { recipe: 'glass' }],
  W: ['workshop'],
  p: ['splitter'],
};

const at = (x: number, y: number) => ({ x: ORIGIN.x + x, y: ORIGIN.y + y });

function benchWith(rows: string[], origin = ORIGIN) {
  const bench = new Workbench();
  bench.draw(origin, rows, LEGEND);
  return bench;
}

/** Drags a line, lets go, and lets the factory run. */
function drag(bench: Workbench, type: string, from, to, acrossFirst = true, bends = []) {
  const ghosts = routeLine(bench.state, {
    type: BUILDINGS.get(type),
    from,
    bends,
    to,
    acrossFirst,
  });
  bench.send({
    type: 'build',
    placements: ghosts.filter(({ refusal }) => !refusal).map(({ placement }) => placement),
  });
  bench.run(20);
  return ghosts;
}

const typesOf = (ghosts) => ghosts.map(({ placement }) => placement.type);

describe('a dragged belt', () => {
  it.each([true, false])('joins two buildings round a corner (across first: %s)', (acrossFirst) => {
    const bench = benchWith(['s', '', '', '....O']);
    const ghosts = drag(bench, 'belt', at(0, 0), at(4, 3), acrossFirst);
    expect(ghosts[0].placement.direction).toBe(acrossFirst ? 0 : 1);
    expect(bench.stock('stone')).toBeGreaterThan(20);
  });

  it('builds no loop for a slip of the hand onto a building', () => {
    const ghosts = drag(benchWith(['s', '.p']), 'belt', at(0, 0), at(1, 1));
    expect(ghosts).toMatchObject([{ caution: expect.stringContaining('Turn a tile later') }]);
  });

  it('says why a belt that runs past a splitter can’t be joined to it', () => {
    const [start, end] = [at(1.5, 0.5), at(2.5, 0.5)];
    const pointing = { start, at: end, acrossFirst: true, touch: false };
    expect(planFor(benchWith(['spv', '..v']).state, placeTool('belt'), pointing).note).toMatch(
      /^Splitter gives only to a belt that points straight away/,
    );
  });

  it('goes the other way round rather than bend on its first tile, where it would get nothing', () => {
    const bench = benchWith(['s', '', '', '.O']);
    drag(bench, 'belt', at(0, 0), at(1, 3));
    expect(bench.stock('stone')).toBeGreaterThan(20);
  });

  it('winds through its bends, and ends where it would cross itself', () => {
    const bench = benchWith(['s', '', '', '', '......O']);
    const bends = [at(5, 0), at(5, 2), at(0, 2)];
    expect(drag(bench, 'belt', at(0, 0), at(6, 4), false, bends)).toHaveLength(19);
    bench.run(10);
    expect(bench.stock('stone')).toBeGreaterThan(10);
    const loop = [at(5, 10), at(5, 13)];
    expect(drag(bench, 'belt', at(0, 10), at(2, 8), true, loop)).toHaveLength(14);
  });

  it('warns of a bend on its first tile that it can’t avoid', () => {
    const bench = benchWith(['s']);
    expect(drag(bench, 'belt', at(0, 0), at(1, 1))[0].caution).toContain('Turn a tile later');
  });

  it('bridges a belt that crosses its way, and leaves that belt’s goods alone', () => {
    const bench = benchWith(['...t...', '...v...', 's..v..O', '...v...', '...O...']);
    expect(typesOf(drag(bench, 'belt', at(0, 2), at(6, 2)))).toEqual([
      'belt',
      'bridge',
      'belt',
      'belt',
    ]);
    expect(new Set(bench.deliveriesAt(at(6, 2)))).toEqual(new Set(['stone']));
    expect(new Set(bench.deliveriesAt(at(3, 4)))).toEqual(new Set(['timber']));
  });

  it('bridges a building, but runs through a splitter', () => {
    const bench = benchWith(['s..W##..p..O']);
    expect(
      typesOf(drag(bench, 'belt', at(0, 0), at(11, 0))).filter((type) => type === 'bridge'),
    ).toHaveLength(1);
    expect(bench.stock('stone')).toBeGreaterThan(10);
  });

  it('goes round what no bridge is long enough for, and says what is in the way of a drawn one', () => {
    const rows = ['s..W##W##..O'];
    const drawn = drag(benchWith(rows), 'belt', at(0, 0), at(11, 0), true, [at(10, 0)]);
    expect(drawn.find(({ refusal }) => refusal).refusal).toContain('Workshop is in the way');
    const bench = benchWith(rows);
    drag(bench, 'belt', at(0, 0), at(11, 0));
    expect(bench.deliveriesAt(at(11, 0))).toContain('stone');
  });

  it('joins a belt at its corner, and runs on along it', () => {
    const bench = benchWith(['..>>>>O', '.......', '.......', '...s...']);
    const ghosts = drag(bench, 'belt', at(3, 3), at(6, 0), false);
    expect(ghosts.map(({ placement }) => placement.x)).toEqual([113, 113, 114, 115]);
    expect(bench.stock('stone')).toBeGreaterThan(20);
  });

  it('takes nothing from a splitter that it only turns away from', () => {
    const bench = benchWith(['..t>p>O', 's', '', '', '....O']);
    drag(bench, 'belt', at(0, 1), at(4, 4));
    expect(new Set(bench.deliveriesAt(at(4, 4)))).toEqual(new Set(['stone']));
  });

  it('sets a waystone where it crosses a border', () => {
    const bench = benchWith(['s.......O'], { x: 92, y: 30 });
    expect(typesOf(drag(bench, 'belt', { x: 92, y: 30 }, { x: 100, y: 30 }))).toContain('waystone');
    expect(bench.stock('stone')).toBeGreaterThan(20);
  });
});

describe('a dragged pipe', () => {
  it('arches over a pipe of another frequency without touching it', () => {
    const bench = benchWith([
      '.....M#....',
      '.....##....',
      '.....=.....',
      '.....=.....',
      '.....=.....',
      'S#...=....K',
      '##...=.....',
    ]);
    expect(typesOf(drag(bench, 'pipe', at(1, 5), at(10, 5)))).toContain('pipe-arch');
    expect(bench.state.failures).toEqual({});
    expect(pipeView(bench.state, bench.find('kiln').networks[0].members[0]).frequency).toBe('sun');
  });
});

it('warns of a belt that is dragged to an extractor, and lets it be turned round without a fuss', () => {
  const bench = new Workbench({
    patches: [{ item: 'stone', x: 110, y: 110, width: 2, height: 2 }],
  });
  bench.draw({ x: 110, y: 110 }, ['X#....O#']);
  const [west, east] = [111, 116].map((x) => ({ x: x + 0.5, y: 110.5 }));
  const planOf = (start, at) =>
    planFor(bench.state, placeTool('belt'), { start, at, acrossFirst: true, touch: false });
  const backwards = planOf(east, west);
  expect(backwards.note).toContain('Drag from the extractor, and not to it.');
  bench.build(backwards.ghosts.map(({ placement }) => placement));
  expect(planOf(west, east).troubled).toBe(false);
});

it('does not turn on the first tile past a waystone, or warns that it does', () => {
  const { state } = new Workbench();
  const line = { type: BUILDINGS.get('belt'), from: { x: 220, y: 90 }, acrossFirst: true };
  const round = routeLine(state, { ...line, to: { x: 226, y: 96 } });
  expect(round.at(-1).placement).toMatchObject({ x: 226, y: 96, direction: 0 });
  const bends = [{ x: 226, y: 90 }];
  const [first] = routeLine(state, { ...line, bends, acrossFirst: false, to: { x: 230, y: 96 } });
  expect(first.caution).toContain('A waystone gives only');
});

it('bridges the gate’s causeway', () => {
  const { state } = new Runner(simulation, { options: { mode: 'sandbox', seed: '1' } });
  const ends = { from: { x: 157, y: 66 }, to: { x: 163, y: 66 } };
  const ghosts = routeLine(state, { type: BUILDINGS.get('belt'), ...ends, acrossFirst: true });
  expect(ghosts.filter(({ refusal }) => refusal)).toEqual([]);
  expect(ghosts[2].placement).toMatchObject({ type: 'bridge', x: 159, settings: { span: 2 } });
});
