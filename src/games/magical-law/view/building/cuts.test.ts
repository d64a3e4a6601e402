import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sketch } from '../../content/sketch';
import { Workbench } from '../../harness/workbench';
import { rotated, toLayout } from '../../sim/blueprints/blueprint';
import { buildingAt } from '../../sim/queries';
import { buildable } from './ghost';
import { planFor } from './plan';
import { placeTool } from './tool';

const ORIGIN = { x: 110, y: 110 };
const LEGEND = {
  s: ['source', { item: 'stone' }],
  t: ['source', { item: 'timber' }],
  p: ['splitter'],
  b: ['bridge', { span: 3 }],
};

const at = ([x, y]) => ({ x: ORIGIN.x + x + 0.5, y: ORIGIN.y + y + 0.5 });
const paste = (layout) => ({ kind: 'stamp', name: 'Paste', layout });

function benchWith(rows) {
  const bench = new Workbench();
  bench.draw(ORIGIN, rows, LEGEND);
  return bench;
}

function use(bench, tool, from, to = from, acrossFirst = true) {
  const plan = planFor(bench.state, tool, {
    start: at(from),
    at: at(to),
    acrossFirst,
    touch: false,
  });
  bench.runner.send({ type: 'build', placements: buildable(plan.ghosts) });
  return plan;
}

/** What reaches the store at a tile, once the belts have had time to empty. */
function stillDelivered(bench, [x, y]) {
  bench.run(40);
  bench.events.length = 0;
  bench.run(5);
  return [...new Set(bench.deliveriesAt({ x: ORIGIN.x + x, y: ORIGIN.y + y }))];
}

describe('a working line', () => {
  it.each([true, false])(
    'outlasts a lane dragged out of its splitter (across first: %s)',
    (acrossFirst) => {
      for (const store of [
        [6, 3],
        [5, 1],
      ]) {
        const bench = benchWith(['s>p>>>>>>O']);
        bench.build([
          { type: 'outpost', x: ORIGIN.x + store[0], y: ORIGIN.y + store[1], direction: 0 },
        ]);
        use(bench, placeTool('belt'), [2, 0], store, acrossFirst);
        expect([stillDelivered(bench, [9, 0]), stillDelivered(bench, store)]).toEqual([
          ['stone'],
          ['stone'],
        ]);
      }
    },
  );

  it('is not slowed by a plain belt that runs along it on the way elsewhere', () => {
    const bench = benchWith(['s>>p>>p>>O']);
    use(bench, { kind: 'upgrade' }, [0, 0], [8, 0]);
    use(bench, placeTool('belt'), [3, 0], [6, 3]);
    const speeds = () =>
      [4, 5].map((x) => buildingAt(bench.state, ORIGIN.x + x, ORIGIN.y).type.speed);
    expect(speeds()).toEqual([2, 2]);
    use(bench, placeTool('belt'), [3, 0], [6, 0]);
    expect(speeds()).toEqual([1, 1]);
  });

  it('is bridged by a pasted belt, and again by the same paste', () => {
    const bench = benchWith(['...t', '...v', '...v', '...v', '...O']);
    const line = paste(toLayout(sketch(['s>>>>>O'], LEGEND)));
    expect(use(bench, line, [3.5, 2.5]).troubled).toBe(false);
    expect([stillDelivered(bench, [3, 4]), stillDelivered(bench, [6, 2])]).toEqual([
      ['timber'],
      ['stone'],
    ]);
    expect(use(bench, line, [3.5, 2.5]).troubled).toBe(false);
  });

  it('is shown cut by a drag that turns it aside, and not by one that joins it again', () => {
    const bench = benchWith(['s>>>>>>O']);
    bench.run(5);
    const detour = {
      start: at([2, 0]),
      bends: [{ x: 112, y: 112 }],
      at: at([5, 0]),
      acrossFirst: true,
      touch: false,
    };
    expect(planFor(bench.state, placeTool('belt'), detour).cuts).toEqual([]);
    const { note, cuts } = use(bench, placeTool('belt'), [2, 0], [2, 3]);
    expect(note).toBe('This cuts the line of stone.');
    expect(cuts).toMatchObject([{ at: { x: 112, y: 110 }, stranded: { length: 4 } }]);
  });

  it('is shown cut once, even right behind a splitter', () => {
    expect(use(benchWith(['s>p>p>O']), placeTool('belt'), [3, 0], [3, 2]).cuts).toHaveLength(1);
  });

  it.each(['pipe', 'rune'])('can be joined where it leads away from a %s', (type) => {
    const bench = benchWith(['.>>>O', '', '', '.s']);
    bench.build([{ type, ...ORIGIN, direction: 0 }]);
    expect(use(bench, placeTool('belt'), [1, 3], [1, 0]).cuts).toEqual([]);
    expect(stillDelivered(bench, [4, 0])).toEqual(['stone']);
  });

  it('is not blamed for a haul whose start is hemmed in', () => {
    const bench = benchWith(['.pp', 'psp>>>>v', '.pp....>>O']);
    const haul = { start: at([1, 1]), at: at([14, 1]), acrossFirst: true, unguided: true };
    const { cuts, note } = planFor(bench.state, placeTool('belt'), haul);
    expect(cuts).toHaveLength(1);
    expect(note).toContain('No clear way');
  });

  it('is broken by no drag, drop or paste that does not show it', () => {
    const tile = fc.tuple(fc.integer({ min: 0, max: 9 }), fc.integer({ min: -1, max: 5 }));
    const layout = toLayout(sketch(['>>>v', '.p<<'], LEGEND));
    const tool = fc.constantFrom(
      ...['belt', 'belt', 'swift-belt', 'bridge', 'splitter', 'merger', 'buffer', 'outpost'].map(
        placeTool,
      ),
      paste(layout),
      paste(rotated(layout)),
    );
    fc.assert(
      fc.property(tool, tile, tile, fc.boolean(), (held, from, to, acrossFirst) => {
        const bench = benchWith(['s>>p>>b..v', '.........v', '..v<<<<<<<', '..v', '..>>>>>O']);
        const { cuts = [] } = use(
          bench,
          held,
          from,
          held.type?.endsWith('belt') ? to : from,
          acrossFirst,
        );
        expect(cuts.length > 0 || stillDelivered(bench, [7, 4]).length > 0).toBe(true);
      }),
      { numRuns: Number(process.env.RUNS ?? 60), seed: 1 },
    );
  });
});
