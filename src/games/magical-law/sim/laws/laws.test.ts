import { afterEach, describe, expect, it } from 'vitest';
import { createRandom } from '../../../../core/random';
import { Runner } from '../../../../core/runner';
import { EXAMPLES } from '../../content/examples';
import { FOLD_Y, LAND_IDS } from '../../content/lands';
import { type Legend, shifted } from '../../content/sketch';
import { checkInvariants } from '../../harness/invariants';
import { Workbench } from '../../harness/workbench';
import { placementProblem } from '../../text/refusals';
import { describeAlerts } from '../../text/status';
import { lawView, pipeView, production } from '../queries';
import { simulation } from '../simulation';
import { heatLevel, ticksToCool } from './ember/heat';
import { soilLevel } from './forest/soil';
import { createFoldBag, drawSide } from './mirror/fold';

const SITES = {
  kingdom: { x: 110, y: 110 },
  forest: { x: 12, y: 12 },
  barrows: { x: 12, y: 100 },
  ember: { x: 240, y: 12 },
  mirror: { x: 240, y: FOLD_Y - 8 },
};

let bench: Workbench;
afterEach(() => bench && checkInvariants(bench.state));

function open(land, rows: string[], legend: Legend, deposit = 'stone') {
  bench = new Workbench({
    proving: 'G01',
    patches: [{ item: deposit, ...SITES[land], width: 2, height: 2 }],
  });
  bench.draw(SITES[land], rows, legend);
}

const source = (item) => ['source', { item }];
const at = (land, x, y) => ({ x: SITES[land].x + x, y: SITES[land].y + y });
const act = (type, action) =>
  bench.send({ type: 'act', x: bench.find(type).x, y: bench.find(type).y, action });
const clear = (tile) => bench.send({ type: 'remove', ...tile, width: 1, height: 1 });

describe('the lands', () => {
  it('each treat the same probe factory in their own way', () => {
    const outcomes = LAND_IDS.map((land) => {
      open(land, ['X#>K#>O#'], { K: ['kiln'] });
      bench.run(600);
      return `${land}: ${bench.stock('brick')} bricks, ${bench.codeOf('kiln')}`;
    });
    expect(outcomes).toMatchInlineSnapshot(`
      [
        "kingdom: 297 bricks, working",
        "forest: 161 bricks, overgrown",
        "barrows: 0 bricks, no-lantern",
        "ember: 86 bricks, overheated",
        "mirror: 0 bricks, no-twin",
      ]
    `);
  });

  it.each([
    ['kingdom', []],
    ['forest', ['overgrown']],
    ['barrows', ['dead-mana', 'no-lantern']],
    ['ember', ['overheated']],
    ['mirror', ['no-twin']],
  ])('stop the Kingdom’s own example in the %s with: %j', (land, reasons) => {
    bench = new Workbench({ patches: [{ item: 'stone', ...at(land, 0, 2), width: 2, height: 2 }] });
    bench.build(shifted(EXAMPLES.kingdom.placements, SITES[land]));
    const seen = new Set();
    for (let look = 0; look < 60; look++) {
      bench.run(10);
      describeAlerts(bench.state).forEach(({ code }) => seen.add(code));
    }
    expect([...seen].toSorted()).toEqual(reasons);
  });

  it('each have an example line that runs for ever in the sandbox', () => {
    const runner = new Runner(simulation, { options: { mode: 'sandbox', seed: 'examples' } });
    for (let tick = 0; tick < 60 * 600; tick++) {
      runner.step();
    }
    for (const { product } of Object.values(EXAMPLES)) {
      expect(runner.state.stock[product], product).toBeGreaterThan(240);
    }
    expect(describeAlerts(runner.state)).toEqual([]);
    expect(runner.state.failures).toEqual({});
  });

  it('meet only at waystones, where an item’s clock starts afresh', () => {
    bench = new Workbench();
    bench.draw({ x: 20, y: 66 }, ['s', ...'v'.repeat(13), 'w', ...'v'.repeat(7), 'O'], {
      s: source('sprout'),
      w: ['waystone'],
    });
    bench.run(25);
    expect(new Set(bench.deliveriesAt({ x: 20, y: 88 }))).toEqual(new Set(['fruit']));
    expect(placementProblem(bench.state, { type: 'belt', x: 30, y: 80, direction: 1 })).toContain(
      'Only a waystone',
    );
    expect(
      placementProblem(bench.state, { type: 'planter', x: 30, y: 90, direction: 0 }),
    ).toContain('only in the Forest');
  });
});

describe('the Old Kingdom', () => {
  const GLASSWORKS = ['s>K#>O#', '..##.##', 'S#==.M#', '##...##'];
  const legend = { s: source('sand'), K: ['kiln'], p: ['prism', { frequency: 'sun' }] };

  function mix() {
    open('kingdom', GLASSWORKS, legend);
    bench.run(10);
    bench.draw(at('kingdom', 4, 2), ['=']);
    bench.run(10);
    expect(bench.codeOf('kiln')).toBe('mixed');
    return bench.stock('glass');
  }

  it('pauses a mixed network until it is parted and drained', () => {
    const before = mix();
    expect(() => act('pipe', 'drain')).toThrow('two frequencies still feed it');
    clear(at('kingdom', 4, 2));
    bench.run(10);
    expect(pipeView(bench.state, bench.find('pipe')).frequency).toBe('mixed');
    expect(bench.stock('glass')).toBe(before);
    act('pipe', 'drain');
    bench.run(10);
    expect(bench.stock('glass')).toBeGreaterThan(before);
  });

  it('or until it is filtered', () => {
    const before = mix();
    bench.draw(at('kingdom', 3, 3), ['p'], legend);
    bench.run(10);
    expect(bench.stock('glass')).toBeGreaterThan(before);
  });

  it('tells a machine on the wrong frequency what it has and what it needs', () => {
    open('kingdom', ['s>K#>O#', '..##.##', '..M#...'], legend);
    bench.run(5);
    expect(describeAlerts(bench.state)[0].reason).toContain('needs sun mana, and has only moon');
  });

  it('lets one frequency arch over another', () => {
    const arch = { a: ['pipe-arch', { span: 2 }], K: ['kiln', { recipe: 'glass' }] };
    open('kingdom', ['S#a=K#<s', '##.=##..', '...=....', '...=....', '...=....', '...M#...'], {
      ...legend,
      ...arch,
    });
    bench.run(5);
    expect(bench.codeOf('kiln')).toBe('working');
    expect(bench.state.failures).toEqual({});
  });

  it('shares a weak well evenly among its machines', () => {
    const rows = ['=K#>>>O#', '=##<s.##', '=.......'];
    open('kingdom', [...rows, ...rows, ...rows, 'S'], legend);
    bench.run(300);
    const made = [0, 3, 6].map((y) => bench.deliveriesAt(at('kingdom', 6, y)).length);
    expect(Math.max(...made) - Math.min(...made)).toBeLessThanOrEqual(3);
    expect(made.reduce((sum, count) => sum + count)).toBeCloseTo(300, -1);
  });

  it('has a deep well keep three machines at full pace', () => {
    const rows = ['=K#>>>O#', '=##<s.##', '=.......'];
    bench = new Workbench();
    bench.state.research.unlocked.buildings.add('deep-well');
    bench.draw(SITES.kingdom, [...rows, ...rows, ...rows, 'D'], { ...legend, D: ['deep-well'] });
    bench.run(300);
    expect(bench.stock('glass')).toBeGreaterThan(435);
  });

  it('has the runes decide what a circle makes, and refunds a batch when they change', () => {
    open('kingdom', ['S#.....', '##r.r..', 't>>F>>O', '..r.r..'], {
      t: source('tablet'),
      F: ['focus'],
      r: ['rune', { rune: 'sol' }],
    });
    bench.run(10);
    expect(lawView(bench.state, bench.find('focus')).template?.recipe).toBe('sun-sigil');
    bench.send({ type: 'configure', ...at('kingdom', 4, 3), settings: { rune: 'lun' } });
    expect(bench.codeOf('focus')).toBe('no-circle');
    expect(bench.stock('tablet')).toBe(3);
  });
});

describe('the Forest', () => {
  it('rests soil at a steady rate, up to full', () => {
    expect([0, 600, 60_000].map((tick) => soilLevel({ level: 10, tick: 0 }, tick, 1))).toEqual([
      10, 20, 100,
    ]);
  });

  it.each([
    [11, 'sprout'],
    [12, 'fruit'],
    [57, 'compost'],
  ])('turns a sprout on %i tiles of belt into %s', (tiles, item) => {
    open('forest', [`s${'>'.repeat(tiles)}O`], { s: source('sprout') });
    bench.run(70);
    expect(Object.keys(bench.state.stock)).toEqual([item]);
  });

  it('has a machine dig in what rotted on its way', () => {
    open('forest', [`s${'>'.repeat(57)}R#>O`], {
      s: source('sprout'),
      R: ['press', { recipe: 'amber' }],
    });
    bench.run(70);
    const { rotted } = bench.state.failures;
    expect(rotted).toBeGreaterThan(20);
    expect(production(bench.state)).toContainEqual({
      item: 'compost',
      made: rotted,
      used: rotted,
      delivered: 0,
    });
  });

  function overgrow() {
    bench = new Workbench({ proving: 'F03' });
    bench.draw(SITES.forest, ['s>P#>O#'], { s: source('seed'), P: ['planter'] });
    bench.run(400);
    expect(bench.codeOf('planter')).toBe('overgrown');
    return bench.stock('sprout');
  }

  it('keeps a machine overgrown, however long it rests, until it is pruned', () => {
    const before = overgrow();
    act('planter', 'prune');
    bench.run(21.5);
    expect(bench.stock('sprout')).toBe(before + 10);
  });

  it('has a warden prune and rest it, and compost keep it at full pace', () => {
    overgrow();
    bench.draw(at('forest', 2, 4), ['w'], { w: ['warden'] });
    const yieldOf = (seconds) => {
      bench.run(300);
      const before = bench.stock('sprout');
      bench.run(seconds);
      return bench.stock('sprout') - before;
    };
    expect(yieldOf(72)).toBe(20);
    bench.draw(at('forest', 0, 1), ['c>'], { c: source('compost') });
    expect(yieldOf(60)).toBe(30);
  });
});

describe('the Barrows', () => {
  it.each([
    [7, 0, undefined],
    [8, 10, undefined],
    [11, 10, undefined],
    [12, 0, 10],
  ])('has a lantern %i tiles from the grave catch %i souls', (tiles, caught, missed) => {
    open('barrows', [`X#${'>'.repeat(tiles)}!>O`], {}, 'remains');
    bench.run(tiles + 21);
    expect(bench.events.filter(({ type }) => type === 'caught')).toHaveLength(caught);
    expect(bench.state.failures.missed).toBe(missed);
  });

  it('never gives one soul to two lanterns', () => {
    open('barrows', ['X#>>>>>>>>!>!>O'], {}, 'remains');
    bench.run(60);
    expect(
      new Set(bench.events.filter(({ type }) => type === 'caught').map(({ x }) => x)).size,
    ).toBe(1);
  });

  it('withers things in a buffer too, and lets a mill on soul-light reconstitute the dust', () => {
    open(
      'barrows',
      ['X#>>>>>>>>!>O#', '##..........##', 's>u.B#>O#.....'],
      { s: source('remains'), u: ['buffer'], B: ['bone-mill', { recipe: 'reconstitution' }] },
      'remains',
    );
    bench.run(80);
    clear(at('barrows', 0, 2));
    bench.draw(at('barrows', 3, 2), ['>']);
    bench.run(140);
    expect(bench.state.failures.crumbled).toBe(62);
    expect(bench.deliveriesAt(at('barrows', 7, 2))).toEqual(Array(62).fill('remains'));
  });

  it('lets a line that has backed up and spoilt clear itself', () => {
    bench = new Workbench({
      patches: [{ item: 'remains', ...SITES.barrows, width: 2, height: 4 }],
    });
    bench.draw(SITES.barrows, ['X#>>>>>>>>!>O#', '##..........##', 'X#>>>>C#......'], {
      C: ['chandlery', { recipe: 'candle' }],
    });
    bench.run(120);
    bench.draw(at('barrows', 8, 2), ['>O']);
    bench.run(120);
    expect(bench.stock('dust')).toBeGreaterThan(0);
    expect(bench.deliveriesAt(at('barrows', 9, 2)).slice(-30)).toEqual(Array(30).fill('candle'));
  });
});

describe('Ember', () => {
  const legend = {
    c: source('cinnabar'),
    k: source('coal'),
    C: ['crucible'],
    U: ['mould'],
    e: ['exchanger'],
  };

  it('makes an overheated machine cool well below the limit', () => {
    expect(heatLevel({ level: 100, tick: 0, overheated: false }, 600, 2)).toBe(80);
    expect(ticksToCool({ level: 100, tick: 0, overheated: false }, 600, 2)).toBe(0);
    expect(ticksToCool({ level: 100, tick: 0, overheated: true }, 600, 2)).toBe(1200);
  });

  it.each([
    ['bare', ['.......', 'c>C#*U#>O', 'k>##.##..'], true, 40],
    ['with vents', ['..""."".', 'c>C#*U#>O', 'k>##.##..'], false, 147],
    ['with an exchanger', ['.."..".', 'c>C#*U#>O', 'k>##e##..'], false, 184],
  ])('runs a foundry %s', (_name, rows, overheats, redsteel) => {
    open('ember', rows, legend);
    bench.run(300);
    expect('overheated' in bench.state.failures).toBe(overheats);
    expect(bench.stock('redsteel')).toBeCloseTo(redsteel, -1.5);
  });

  it('lets an overheated foundry take up its full pace once it is vented', () => {
    open('ember', ['.......', 'c>C#*U#>O', 'k>##.##..'], legend);
    bench.run(45);
    expect(bench.codeOf('crucible')).toBe('overheated');
    bench.draw(SITES.ember, ['..""."".']);
    bench.run(60);
    const before = bench.stock('redsteel');
    bench.run(60);
    expect(bench.stock('redsteel') - before).toBe(30);
  });

  function letSet() {
    open('ember', ['..""."".', 'c>C#~U#.', 'k>##.##.'], legend);
    bench.run(90);
    bench.draw(at('ember', 7, 1), ['>O']);
    bench.run(30);
    expect(bench.codeOf('mould')).toBe('set');
    return bench.stock('redsteel');
  }

  it.each([
    ['by hand', () => act('duct', 'remelt')],
    ['by a brazier', () => bench.draw(at('ember', 4, 2), ['*'])],
    ['by a brazier dropped on it', () => bench.draw(at('ember', 4, 1), ['*'])],
  ])('sets an idle duct to slag, to be remelted %s', (_name, mend) => {
    const before = letSet();
    mend();
    bench.run(20);
    expect(bench.stock('redsteel')).toBeGreaterThan(before + 5);
  });

  it('gives a removed duct’s melt back as slag, which a crucible melts again', () => {
    letSet();
    clear(at('ember', 4, 1));
    expect(bench.stock('slag')).toBe(4);
    open('ember', ['s>C#~U#>O'], { ...legend, s: source('slag') });
    bench.run(10);
    expect(bench.stock('redsteel')).toBeGreaterThan(0);
  });

  it('keeps fluids off belts', () => {
    open('ember', ['c>C#>O', 'k>##..'], legend);
    bench.run(20);
    expect(bench.codeOf('crucible')).toBe('no-duct');
    expect(bench.state.stock).toEqual({});
  });
});

describe('the Mirror', () => {
  const legend = { s: source('silver'), V: ['silverer'], A: ['identity-anchor'], w: ['waystone'] };

  it('deals each bag evenly between the sides', () => {
    const bag = createFoldBag(createRandom('fold'));
    const bags = Array.from({ length: 20 }, () => Array.from({ length: 8 }, () => drawSide(bag)));
    expect(bags.every((draws) => draws.filter((side) => side === 'north').length === 4)).toBe(true);
    expect(new Set(bags.map(String)).size).toBeGreaterThan(10);
  });

  it('gives the original to the side that the bag shows, and an echo to the other', () => {
    open('mirror', ['s>V#>O#'], legend);
    bench.run(5);
    expect(bench.codeOf('silverer')).toBe('no-twin');
    const draws = [...bench.state.laws.mirror.draws];
    bench.draw(at('mirror', 2, 14), ['V#>O#'], legend);
    bench.run(17.5);
    expect(bench.deliveriesAt(at('mirror', 5, 0))).toEqual(
      draws.map((side) => (side === 'north' ? 'mirror-plate' : 'echo')),
    );
    expect(bench.deliveriesAt(at('mirror', 5, 14))).toEqual(
      draws.map((side) => (side === 'south' ? 'mirror-plate' : 'echo')),
    );
  });

  it.each([
    [5, 'true-echo'],
    [30, 'silver'],
  ])('has an anchor %i tiles down the belt turn echoes into %s', (tiles, item) => {
    open('mirror', [`e${'>'.repeat(tiles)}A#>O`], { ...legend, e: source('echo') });
    bench.draw(at('mirror', tiles + 1, 14), ['A'], legend);
    bench.run(50);
    expect(Object.keys(bench.state.stock)).toEqual([item]);
  });

  it('shatters a loose echo at the border', () => {
    bench = new Workbench();
    bench.draw({ x: 222, y: 100 }, ['O#<w<e'], { ...legend, e: source('echo') });
    bench.run(5);
    expect(Object.keys(bench.state.stock)).toEqual(['shard']);
  });
});
