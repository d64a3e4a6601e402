import { describe, expect, it } from 'vitest';
import { Runner } from '../../../../core/runner';
import { GREAT_WORKS } from '../../content/great-works';
import { FOLD_Y } from '../../content/lands';
import { shifted } from '../../content/sketch';
import { runTicks } from '../../harness/experiments/test-maps';
import { checkInvariants } from '../../harness/invariants';
import { Workbench } from '../../harness/workbench';
import { stepNeeds } from '../../text/planning';
import { placementProblem } from '../../text/refusals';
import { describeAlerts } from '../../text/status';
import { boundsOf } from '../blueprints/blueprint';
import { pipeView } from '../inspection/overlays';
import { tilesOf } from '../map/geometry';
import { surveyArea } from '../planning/area-survey';
import { planProduction } from '../planning/production-plan';
import { createResearch } from '../research/unlocks';
import { simulation } from '../simulation';

const SITES = {
  kingdom: { x: 162, y: -15 },
  forest: { x: -18, y: -12 },
  barrows: { x: 10, y: 100 },
  ember: { x: 240, y: 10 },
  mirror: { x: 270, y: FOLD_Y - 3 },
};
const pipes = (x, y, width, height) =>
  tilesOf({ x, y, width, height }).map((tile) => ({ type: 'pipe', ...tile, direction: 0 }));
const tap = (x, y, frequency) => ({ type: 'ley-tap', x, y, direction: 0, settings: { frequency } });
const TRUNKS = [
  [tap(160, -28, 'star'), ...pipes(161, -26, 1, 14), ...pipes(162, -13, 2, 1)],
  [tap(134, -12, 'sun'), ...pipes(136, -11, 28, 1)],
  [tap(186, -4, 'moon'), ...pipes(181, -5, 6, 1)],
].flat();

function placementsOf(land) {
  const own = shifted(GREAT_WORKS[land], SITES[land]).filter(({ type }) => type !== 'ley-tap');
  return [...own, ...(land === 'kingdom' ? TRUNKS : [])];
}

/** A land's great work, with whatever `alter` does to each of its buildings, and no perks. */
function built(land, alter = (placement) => placement) {
  const bench = new Workbench();
  const { state } = bench;
  const { unlocked } = createResearch(
    'sandbox',
    new Map([
      ['F04', 0],
      ['E08', 0],
      ['F09', 0],
    ]),
  );
  for (const kind of ['recipes', 'buildings']) {
    unlocked[kind].forEach((id) => state.research.unlocked[kind].add(id));
  }
  const placements = placementsOf(land).flatMap(alter);
  bench.build(placements);
  return Object.assign(bench, { area: boundsOf(placements) });
}

function perMinute(bench, item) {
  bench.run(90);
  const before = bench.stock(item);
  bench.run(120);
  checkInvariants(bench.state);
  return (bench.stock(item) - before) / 2;
}

const adviceOf = ({ state }) =>
  describeAlerts(state)
    .map(({ reason }) => reason)
    .join(' ');
const without = (test) => (placement) => (test(placement) ? [] : placement);

describe.each([
  ['kingdom', 'leystone', 20],
  ['forest', 'linen', 10],
  ['barrows', 'soul-jar', 15],
  ['ember', 'blued-steel', 12],
  ['ember', 'vermilion', 24],
  ['mirror', 'janus-glass', 15],
])('the great work of the %s', (land, item, rate) => {
  it(`makes ${rate} ${item} a minute, as its survey says, and has no alert`, () => {
    const bench = built(land);
    expect(perMinute(bench, item)).toBeCloseTo(rate, -0.1);
    expect(surveyArea(bench.state, bench.area).makes[item]).toBeCloseTo(rate, 0);
    expect(adviceOf(bench)).toBe('');
  });

  it('has the machines that a plan for that rate asks for', () => {
    const { state } = built(land);
    const { way, machines, toBuild } = planProduction(state, item, rate).steps.find(
      (step) => step.item === item,
    );
    const standing = [...state.works].filter(({ recipe }) => recipe?.id === way.id);
    expect(toBuild).toBe(standing.length);
    // The press waits for one plot's flax and the mould for one alembic. Parted twins share each batch.
    const share = { linen: 0.5, vermilion: 0.5, 'janus-glass': 0.5 }[item] ?? 1;
    expect(machines / standing.length / share).toBeCloseTo(1, 1.3);
  });

  it('goes on alike from a save', () => {
    const runner = new Runner(simulation, { options: { mode: 'sandbox', seed: 'great' } });
    runner.send({ type: 'build', placements: placementsOf(land) });
    runTicks(runner.state, 2530);
    const loaded = new Runner(simulation, { save: runner.save() });
    [runner, loaded].forEach(({ state }) => runTicks(state, 1200));
    expect(loaded.state.stock[item]).toBeGreaterThan(0);
    expect(loaded.hash()).toBe(runner.hash());
  });
});

describe('ley springs', () => {
  it('can’t be stood in for by a well, and the circle says which it lacks', () => {
    const bench = built('kingdom', (each) =>
      each.settings?.frequency === 'moon' ? { ...each, type: 'deep-well' } : each,
    );
    expect(perMinute(bench, 'leystone')).toBe(0);
    expect(adviceOf(bench)).toContain('It needs moon mana from a ley spring');
  });

  it('take a tap only squarely, and of their own frequency', () => {
    const { state } = new Workbench();
    expect(placementProblem(state, tap(135, -12, 'sun'))).toContain('must stand on a spring');
    expect(placementProblem(state, tap(134, -12, 'moon'))).toContain('gives only sun mana');
  });
});

describe('rotation', () => {
  it('stops when a crop is sown on another plot, and names it', () => {
    const bench = built('forest', (each) => ({ ...each, y: each.y + 2 }));
    expect(perMinute(bench, 'linen')).toBe(0);
    expect(adviceOf(bench)).toContain('This plot must bear beans next');
  });

  it('stops when one harvest has nowhere to go, and points to that', () => {
    const bench = built(
      'forest',
      without(({ x, y }) => x === SITES.forest.x + 6 && y === SITES.forest.y + 4),
    );
    expect(perMinute(bench, 'linen')).toBe(0);
    expect(
      describeAlerts(bench.state).map(({ building, code }) => [building.recipe?.id, code]),
    ).toContainEqual(['beans', 'no-exit']);
  });

  it('is planned whole, with the other harvests left over', () => {
    const { steps, byProducts } = planProduction(new Workbench().state, 'linen', 20);
    expect(byProducts).toEqual({ barley: expect.closeTo(60), beans: expect.closeTo(60) });
    expect(stepNeeds(steps.find(({ item }) => item === 'flax'))).toEqual([
      '2 plots, each with a planter of all three crops.',
    ]);
  });
});

describe('shared heat', () => {
  it('is robbed by vents', () => {
    const bench = built('ember');
    const { x, y } = SITES.ember;
    bench.build([2, 5].map((along) => ({ type: 'vent', x: x + along, y, direction: 0 })));
    expect(perMinute(bench, 'blued-steel')).toBeLessThan(8);
    expect(surveyArea(bench.state, bench.area).limits.map(({ kind }) => kind)).toContain('warmth');
  });

  it('goes out when the oven is its neighbours’ only outlet', () => {
    const bench = built(
      'ember',
      without(({ x, y }) => x === SITES.ember.x + 8 && y === SITES.ember.y + 1),
    );
    bench.run(300);
    expect(perMinute(bench, 'blued-steel')).toBe(0);
    expect(adviceOf(bench)).toContain('Give what they make a second way out');
  });
});

describe('reflux', () => {
  const isReturn = ({ type, y }) => type === 'duct' && y === SITES.ember.y + 9;

  it('can’t go back up the fume’s duct, and the condenser says what it lacks', () => {
    const bench = built('ember', without(isReturn));
    expect(perMinute(bench, 'vermilion')).toBe(0);
    expect(adviceOf(bench)).toContain('Lay a duct from here back to the one that the crucible');
  });

  it('shows in each duct what runs through it, however fast that is drawn off', () => {
    const bench = built('ember');
    bench.run(60);
    const ducts = [...bench.state.buildings.values()].filter(({ type }) => type.medium === 'fluid');
    const fluids = new Map(ducts.map((duct) => [duct.networks[0], new Set()]));
    for (let glance = 0; glance < 20; glance++) {
      bench.run(0.3);
      ducts.forEach((duct) => fluids.get(duct.networks[0]).add(pipeView(bench.state, duct).fluid));
    }
    const shown = [...fluids.values()].map((seen) => [...seen].filter(Boolean).join());
    expect(new Set(shown)).toEqual(new Set(['melt', 'fume', 'tincture']));
  });

  it('starts again after its outlet was blocked until every duct was full', () => {
    const isOutlet = ({ type, x }) => type === 'outpost' && x === SITES.ember.x + 14;
    const bench = built('ember', without(isOutlet));
    bench.run(300);
    bench.build(placementsOf('ember').filter(isOutlet));
    expect(perMinute(bench, 'vermilion')).toBeCloseTo(24, -0.1);
  });
});

describe('parted twins', () => {
  it('refuse each other’s ingredient', () => {
    const bench = built('mirror', (each) =>
      each.type === 'filter' ? { ...each, settings: { item: 'echo' } } : each,
    );
    expect(perMinute(bench, 'janus-glass')).toBe(0);
    expect(adviceOf(bench)).toContain('Mirror plate belongs to its twin');
  });

  it('must both be set to the recipe', () => {
    const bench = built('mirror', (each) =>
      each.type === 'folding-table' && each.y === FOLD_Y
        ? { ...each, settings: { recipe: 'likeness' } }
        : each,
    );
    expect(perMinute(bench, 'janus-glass')).toBe(0);
    expect(adviceOf(bench)).toContain('Set its twin across the fold to Janus glass too');
  });

  it('jam, and say why, when echoes shatter in a queue and plates are left over', () => {
    const bench = built(
      'mirror',
      without(({ type, x }) => type === 'outpost' && x === SITES.mirror.x + 10),
    );
    bench.run(300);
    expect(perMinute(bench, 'janus-glass')).toBe(0);
    expect(adviceOf(bench)).toContain('Lead the surplus off');
  });
});

it.each([
  ['belt', 0],
  ['swift-belt', 4],
])('lets a graft cross the Kingdom by %s %i times a second', (type, rate) => {
  const bench = new Workbench();
  const road = tilesOf({ x: 98, y: 20, width: 125, height: 1 });
  bench.build([
    { type: 'source', x: 97, y: 20, direction: 0, settings: { item: 'graft' } },
    ...road.map((tile) => ({ type, ...tile, direction: 0 })),
    { type: 'outpost', x: 223, y: 20, direction: 0 },
  ]);
  expect(perMinute(bench, 'graft')).toBe(60 * rate);
});

it('digs in spare compost from a splitter, though the recipe takes compost too', () => {
  const bench = new Workbench();
  bench.draw({ x: 12, y: 12 }, ['s>P#>O#', '..##.##', 'c>p'], {
    s: ['source', { item: 'heirloom-seed' }],
    c: ['source', { item: 'compost' }],
    p: ['splitter'],
    P: ['planter', { recipe: 'sapling' }],
  });
  bench.run(240);
  expect(perMinute(bench, 'sapling')).toBe(30);
});

it('lets waste out of the last splitter of a row, through its machine', () => {
  const bench = new Workbench();
  bench.draw({ x: 110, y: 110 }, ['s>>>p>>p', '..^.K#.K#', '..d.##.##', '....v..v.', '....O#.O#'], {
    s: ['source', { item: 'stone' }],
    d: ['source', { item: 'dust' }],
    p: ['splitter'],
    K: ['kiln', { recipe: 'brick' }],
  });
  expect(perMinute(bench, 'brick')).toBe(30);
  expect(bench.stock('dust')).toBeGreaterThan(100);
});
