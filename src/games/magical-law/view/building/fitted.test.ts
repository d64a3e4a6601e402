import { describe, expect, it } from 'vitest';
import { KEEP_SITE } from '../../content/lands';
import { Workbench } from '../../harness/workbench';
import { toLayout } from '../../sim/blueprints/blueprint';
import { addBuilding, editLayout } from '../../sim/building/edit';
import { OPENING_LAYOUTS } from '../../sim/creation';
import { coolingOf } from '../../sim/laws/ember/law';
import { plotOf } from '../../sim/laws/forest/soil';
import { ahead, DIRECTIONS } from '../../sim/map/geometry';
import { buildable } from './ghost';
import { goodsForHatch } from './hatch-line';
import { planFor } from './plan';
import { placeTool } from './tool';

const middle = ([x, y]) => ({ x: x + 0.5, y: y + 0.5 });
const planOf = (bench, tool, from, to = from) =>
  planFor(bench.state, tool, {
    start: middle(from),
    at: middle(to),
    acrossFirst: true,
    touch: true,
  });
const all = (bench, type) =>
  [...bench.state.buildings.values()].filter((each) => each.type.id === type);

function drag(bench, tool, from, to = from) {
  const plan = planOf(bench, tool, from, to);
  bench.send({ type: 'build', placements: buildable(plan.ghosts) });
  return plan;
}

describe('a mine', () => {
  const mine = { ...placeTool('extractor'), mine: true };
  const onDeposit = (item) =>
    new Workbench({ patches: [{ item, x: 110, y: 100, width: 8, height: 8 }] });

  it.each(DIRECTIONS)('fills a belt from one click, facing %i', (direction) => {
    const bench = onDeposit('seed');
    const { note, ghosts } = drag(bench, { ...mine, direction }, [114, 104]);
    expect(note).toBe('4 extractors: 120 wild seed a minute.');
    bench.build([{ type: 'sink', ...ahead(ghosts.at(-1).placement, direction), direction: 0 }]);
    bench.run(20);
    const before = bench.state.ledger.gained;
    bench.run(60);
    expect(all(bench, 'extractor').map((each) => each.outputs.length)).toEqual([1, 1, 1, 1]);
    expect(bench.state.ledger.gained - before).toBe(120 * all(bench, 'extractor')[0].gives.mass);
  });

  it('runs the way of a drag, keeps to the deposit, and says when it outruns its belt', () => {
    const { note, ghosts } = planOf(onDeposit('seed'), mine, [114, 115], [114, 90]);
    expect(note).toBe('8 extractors: 240 wild seed a minute, and a plain belt carries 120.');
    expect(ghosts.at(-1).placement).toEqual({ type: 'belt', x: 114, y: 100, direction: 3 });
  });

  it('says that it needs a deposit', () => {
    const plan = planOf(onDeposit('seed'), mine, [130, 104]);
    expect([plan.note, buildable(plan.ghosts)]).toEqual([expect.stringMatching(/deposit/), []]);
  });
});

describe('vents and braziers that are dragged over a works', () => {
  const legend = { C: ['crucible'], M: ['mould'], O: ['oven'], d: ['duct'] };

  it('cool each machine fully, share a tile where they can, and leave an oven its heat', () => {
    const bench = new Workbench();
    bench.draw({ x: 240, y: 20 }, ['C#.C#...M#O#', '##.##...####'], legend);
    expect(drag(bench, placeTool('vent'), [238, 18], [255, 24]).note).toBe('Adds 2 vents');
    const cooling = (type) => all(bench, type).map((each) => coolingOf(bench.state, each));
    expect([cooling('crucible'), cooling('mould')]).toEqual([[4, 4], [1]]);
    expect(planOf(bench, placeTool('vent'), [240, 20]).note).toMatch(/No more vents/);
  });

  it('say when a machine is hemmed in', () => {
    const bench = new Workbench();
    bench.draw({ x: 240, y: 20 }, ['.dd.', 'dC#d', 'd##d', '.d..'], legend);
    expect(drag(bench, placeTool('vent'), [241, 21]).note).toMatch(/no room .* 1 machine/);
    expect(all(bench, 'vent')).toHaveLength(1);
  });

  it('heat each line of duct once', () => {
    const bench = new Workbench();
    bench.draw({ x: 240, y: 20 }, ['dddd.ddd', '', 'dddddddd'], legend);
    drag(bench, placeTool('brazier'), [239, 19], [250, 23]);
    expect(all(bench, 'brazier')).toHaveLength(3);
    expect(all(bench, 'duct').every(({ networks }) => networks[0].heated)).toBe(true);
  });
});

describe('a hatch that is pointed at what it should feed', () => {
  function gearShop(at) {
    const bench = new Workbench();
    editLayout(bench.state, (edit) =>
      OPENING_LAYOUTS.campaign.forEach((each) => addBuilding(bench.state, edit, each)),
    );
    Object.assign(bench.state.stock, { ingot: 50, plank: 900 });
    bench.draw(at, ['>sG##>O', 'l>###'], {
      s: ['splitter'],
      G: ['workshop', { recipe: 'gear' }],
      l: ['source', { item: 'plank' }],
    });
    return bench;
  }

  it.each([
    ['a fitting nearby', { x: KEEP_SITE.x - 20, y: KEEP_SITE.y + 12 }, 1],
    ['a belt in another land', { x: 240, y: 20 }, 0],
  ])('is built on the Keep, and brings what is lacking to %s', (_name, at, east) => {
    const bench = gearShop(at);
    expect(goodsForHatch(bench.state, all(bench, 'workshop'))).toEqual(['ingot']);
    expect(drag(bench, placeTool('hatch'), [at.x + east, at.y]).note).toMatch(/^A hatch of iron/);
    bench.run(220);
    expect(bench.stock('gear')).toBeGreaterThan(5);
    expect(planOf(bench, placeTool('hatch'), [at.x + 3, at.y])).toMatchObject({
      ghosts: [],
      note: expect.stringMatching(/lacks nothing/),
    });
  });

  it.each([
    [500, 'swift belt'],
    [10, 'belt'],
  ])('with %i gears in stock, is hauled by %s', (gear, belt) => {
    const at = { x: KEEP_SITE.x - 20, y: KEEP_SITE.y + 12 };
    const bench = gearShop(at);
    Object.assign(bench.state, { free: false, stock: { ingot: 5, stone: 500, plank: 9, gear } });
    expect(planOf(bench, placeTool('hatch'), [at.x, at.y]).note).toContain(`Keep, and ${belt}:`);
  });

  it('brings the walker’s cradle each of its goods in turn', () => {
    const at = { x: KEEP_SITE.x - 20, y: KEEP_SITE.y + 12 };
    const bench = gearShop({ x: 240, y: 20 });
    Object.assign(bench.state.stock, { 'walker-limb': 9, 'walker-heart': 5 });
    bench.draw(at, ['C##'], { C: ['cradle'] });
    const notes = [1, 2].map(() => drag(bench, placeTool('hatch'), [at.x, at.y]).note);
    expect(notes.join()).toMatch(/of walker limb.+of walker heart/);
    expect(planOf(bench, placeTool('hatch'), [at.x, at.y]).note).toMatch(/lacks nothing/);
  });
});

it('snaps a pasted rotation onto one plot', () => {
  const layout = toLayout(
    ['flax', 'barley', 'beans'].map((recipe, index) => ({
      type: 'planter',
      x: 2 * index,
      y: 0,
      direction: 0,
      settings: { recipe },
    })),
  );
  for (let x = 40; x < 46; x++) {
    const { ghosts } = planOf(new Workbench(), { kind: 'stamp', name: '', layout }, [x, 30]);
    expect(new Set(ghosts.map(({ placement }) => plotOf(placement).x)).size).toBe(1);
  }
});
