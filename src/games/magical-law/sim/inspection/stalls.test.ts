import { describe, expect, it } from 'vitest';
import { createRandom, nextChance, nextInteger, pick } from '../../../../core/random';
import { Runner } from '../../../../core/runner';
import { BUILDINGS } from '../../content/buildings';
import { ITEMS } from '../../content/items';
import { GATE_SITE } from '../../content/lands';
import { RECIPES } from '../../content/recipes';
import { FREQUENCIES } from '../../content/runes';
import { shifted, sketch } from '../../content/sketch';
import { runTicks } from '../../harness/experiments/test-maps';
import { Workbench } from '../../harness/workbench';
import { describeAlerts } from '../../text/status';
import { waitingOn } from '../belts/flow';
import { queuesFor } from '../belts/track';
import { twinPlacement } from '../laws/mirror/law';
import { statusOf } from '../machines/behaviours';
import { ahead, DIRECTIONS, grown, opposite, rimOf, square, tilesOf } from '../map/geometry';
import { buildingAt, footprint, placementOf } from '../map/grid';
import { simulation } from '../simulation';
import { StallTracer } from './causes';
import { alerts, stallOf } from './reports';

const source = (item) => ['source', { item }];

describe('a stall', () => {
  it('at the gate is traced to the last tier’s goods on its belt, and raises an alert', () => {
    const runner = new Runner(simulation, { options: { mode: 'sandbox', seed: 'jam' } });
    const { state } = runner;
    state.gate.segments = 3;
    const legend = {
      a: source('amber'),
      k: source('keystone'),
      e: source('effigy'),
      p: ['splitter'],
    };
    const corner = { x: GATE_SITE.x, y: GATE_SITE.y - 6 };
    runner.send({
      type: 'build',
      placements: shifted(
        sketch(['a.k.e', 'v.v.v', 'p.v.v', 'v.v.v', 'v.v.v', 'v.v.v'], legend),
        corner,
      ),
    });
    runTicks(state, 1200);
    runner.send({ type: 'configure', ...corner, settings: { item: 'anima' } });
    runTicks(state, 1200);
    expect(describeAlerts(state)).toMatchObject([
      { ...GATE_SITE, reason: expect.stringContaining('Amber is in the way, and it needs anima') },
    ]);
    runner.send({ type: 'act', ...GATE_SITE, action: 'empty' });
    runTicks(state, 1200);
    expect(state.gate.segments).toBeGreaterThan(3);
  });

  it('never comes of a mill or an anchor that is set on a spoilt belt', () => {
    const bench = new Workbench({
      patches: [{ item: 'remains', x: 12, y: 100, width: 2, height: 8 }],
    });
    bench.draw({ x: 12, y: 100 }, [`X#${'>'.repeat(17)}`, '', '', '', 'X#>>>>>>>>!>O']);
    bench.draw({ x: 240, y: 110 }, ['e>>>>>>>>'], { e: source('echo') });
    bench.run(200);
    bench.draw({ x: 31, y: 100 }, ['B#>O'], { B: ['bone-mill'] });
    bench.draw({ x: 249, y: 110 }, ['A#>O'], { A: ['identity-anchor'] });
    bench.draw({ x: 249, y: 130 }, ['A'], { A: ['identity-anchor'] });
    bench.run(200);
    expect([bench.find('bone-mill').recipe.id, bench.find('identity-anchor').recipe.id]).toEqual([
      'bone-meal',
      'true-echo',
    ]);
    expect(Math.min(bench.stock('bone-meal'), bench.stock('true-echo'))).toBeGreaterThan(50);
  });

  it('is never blamed on an idle machine that could not make what is lacking', () => {
    const bench = new Workbench();
    bench.draw({ x: 110, y: 20 }, ['K#>G##'], { K: ['kiln'], G: ['workshop', { recipe: 'gear' }] });
    bench.draw({ x: 113, y: 18 }, ['i', 'v'], { i: source('ingot') });
    bench.run(10);
    expect(stallOf(bench.state, bench.find('workshop')).reason).toEqual({
      code: 'unsupplied',
      item: 'plank',
    });
  });

  it('of an untaught mould is traced up its ducts', () => {
    const bench = new Workbench();
    bench.draw({ x: 240, y: 12 }, ['C#~A#~D#~M#'], {
      C: ['crucible', { recipe: 'molten-glass' }],
      A: ['alembic'],
      D: ['condenser'],
      M: ['mould'],
    });
    expect(new StallTracer(bench.state).whyIdle(bench.find('mould'))).toMatchObject({
      at: { type: { id: 'alembic' } },
      reason: { code: 'dry', item: 'melt' },
    });
  });

  it('is told when an ingredient always spoils on its way', () => {
    const bench = new Workbench();
    bench.draw({ x: 12, y: 100 }, [`r${'>'.repeat(18)}C#>O`, '', '', '......r>>>>>>>>!>O'], {
      r: source('remains'),
      C: ['chandlery', { recipe: 'candle' }],
    });
    bench.run(120);
    expect(describeAlerts(bench.state)).toMatchObject([
      { code: 'spoilt', reason: expect.stringContaining('Husk spoils') },
    ]);
  });

  it('is told when it spoils in one land on its way to another', () => {
    const bench = new Workbench();
    const legend = {
      g: source('graft'),
      p: source('mirror-plate'),
      w: ['waystone'],
      T: ['folding-table', { recipe: 'grafted-frame' }],
    };
    bench.draw({ x: 134, y: 125 }, [`g${'>'.repeat(90)}w>>>T##>O`], legend);
    bench.draw({ x: 227, y: 126 }, ['p>'], legend);
    bench.draw({ x: 229, y: 114 }, ['T##>O'], legend);
    bench.draw({ x: 229, y: 128 }, ['=', 'M']);
    bench.run(120);
    expect(new StallTracer(bench.state).whyIdle(bench.find('folding-table'))).toMatchObject({
      reason: { code: 'spoilt', item: 'graft' },
    });
  });
});

const GOODS = ['stone', 'ore', 'timber', 'plank', 'ingot', 'brick', 'sand'];
const INSCRIBED = ['tablet', 'glass', 'ingot'];
const SITES = [
  { x: 110, y: 20 },
  { x: 110, y: 20 },
  { x: 110, y: 20, lay: layCircle, goods: INSCRIBED },
  { x: 12, y: 12, lay: layCircle, goods: INSCRIBED },
  { x: 240, y: 12, lay: layDucts, goods: ['cinnabar', 'sand', 'slag'] },
  { x: 240, y: 12, lay: layDucts, goods: ['cinnabar', 'coal', 'stone'] },
  { x: 12, y: 12 },
  { x: 12, y: 100 },
  { x: 240, y: 12 },
  { x: 240, y: 96 },
];

const CORNERS = [-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x, y })));

const recipesOf = (type) =>
  RECIPES.all.filter(({ building, byChoice }) => building === type && !byChoice);

/** A small circle, which may lack a rune or have a wrong one, with no well, one, or two on one pipe. Gives its width. */
function layCircle(random, put, x, y) {
  const rune = pick(random, ['sol', 'lun', 'ast']);
  put('belt', x, y);
  put('focus', x + 1, y);
  put('belt', x + 2, y);
  for (const corner of CORNERS.filter(() => nextChance(random, 0.95))) {
    put('rune', x + 1 + corner.x, y + corner.y, 0, {
      rune: nextChance(random, 0.95) ? rune : 'bind',
    });
  }
  const wells = nextInteger(random, 0, 2);
  for (let down = 2; down < 4 * wells; down++) {
    put('pipe', x, y + down);
  }
  for (let well = 0; well < wells; well++) {
    put('well', x - 2, y + 2 + 5 * well, 0, { frequency: pick(random, FREQUENCIES) });
  }
  return 3;
}

/** A crucible and what it may pour into, joined by ducts that may have a gap. Gives their width. */
function layDucts(random, put, west, y) {
  let x = west;
  const stills = nextChance(random, 0.3) ? ['alembic', 'condenser'] : [];
  for (const type of ['crucible', ...stills, 'mould']) {
    for (let tile = type === 'crucible' ? 0 : nextInteger(random, 1, 3); tile > 0; tile--, x++) {
      if (nextChance(random, 0.93)) {
        put('duct', x, y + 1);
      }
    }
    put(type, x, y, 0, nextChance(random, 0.4) ? { recipe: pick(random, recipesOf(type)).id } : {});
    x += 2;
  }
  if (nextChance(random, 0.7)) {
    put('belt', west, y - 1, 1);
    put('source', west, y - 2, 0, { item: 'coal' });
  }
  return x - west;
}

/** A row of anything at all after a source, with side feeds, gaps and wrong turns. */
function randomFactory(random) {
  const bench = new Workbench();
  const { x: west, y, lay, goods = GOODS } = pick(random, SITES);
  const put = (type, x, atY, direction = 0, settings = {}) =>
    bench.runner.send({ type: 'build', placements: [{ type, x, y: atY, direction, settings }] });
  put('source', west, y, 0, { item: pick(random, goods) });
  let x = west + 1;
  if (lay) {
    put('belt', x++, y);
    x += lay(random, put, x, y);
  }
  for (let piece = nextInteger(random, 2, 6) - (lay ? 2 : 0); piece > 0; piece--) {
    const belts = nextInteger(random, 0, 3);
    for (let tile = 0; tile < belts; tile++) {
      put('belt', x++, y, nextChance(random, 0.05) ? pick(random, DIRECTIONS) : 0);
    }
    if (belts > 1 && nextChance(random, 0.3)) {
      put('belt', x - 1, y - 1, 1);
      put('source', x - 1, y - 2, 0, { item: pick(random, GOODS) });
    }
    const type = pick(random, [
      'kiln',
      'workshop',
      'kiln',
      'workshop',
      'splitter',
      'merger',
      'filter',
      'buffer',
    ]);
    const recipe =
      nextChance(random, 0.5) &&
      pick(random, ['brick', 'ingot', 'glass', 'plank', 'gear', 'tablet']);
    put(type, x, y, 0, {
      ...(recipe && RECIPES.get(recipe).building === type && { recipe }),
      ...(nextChance(random, 0.8) && { item: pick(random, GOODS) }),
    });
    x += BUILDINGS.get(type).size + Number(nextChance(random, 0.1));
  }
  if (nextChance(random, 0.6)) {
    put('belt', x, y);
    put('sink', x + 1, y);
  }
  return bench;
}

/** A player who knows nothing but what an alert says, and does just that at the building that it names. */
function advisee(bench: Workbench) {
  const { state, runner } = bench;
  const put = (type, at, direction = 0, settings = {}) =>
    !runner.send({ type: 'build', placements: [{ type, x: at.x, y: at.y, direction, settings }] });
  const clear = ({ x, y }) => runner.send({ type: 'remove', x, y, width: 1, height: 1 });
  const isBare = ({ x, y }) => !buildingAt(state, x, y);
  const doorsOf = (building) =>
    rimOf(footprint(building)).filter((door) => isBare(door) && isBare(ahead(door, door.outward)));
  const leadAway = (building, suits = () => true) => {
    const door = doorsOf(building).find(suits);
    return door && put('belt', door, door.outward) && put('sink', ahead(door, door.outward));
  };
  /** A duct from a building to a new machine that has this recipe. */
  const ductTo = (building, { id, building: type }) =>
    rimOf(footprint(building)).some(
      (door) =>
        isBare(door) &&
        tilesOf(grown(square(door, 1), 2)).some((tile) => {
          const area = square(tile, 2);
          const isBeside = rimOf(area).some(({ x, y }) => x === door.x && y === door.y);
          return (
            isBeside &&
            tilesOf(area).every(isBare) &&
            put(type, tile, 0, { recipe: id }) &&
            put('duct', door)
          );
        }),
    );
  const bring = (building, item) => {
    if (ITEMS.get(item).fluid) {
      return ductTo(building, RECIPES.get(item));
    }
    const door = doorsOf(building).at(-1);
    return (
      door &&
      put('belt', door, opposite(door.outward)) &&
      put('source', ahead(door, door.outward), 0, { item })
    );
  };
  const empty = ({ x, y }) => runner.send({ type: 'act', x, y, action: 'empty' });
  const cutOff = (building, item) => {
    const cut = building.inputs.filter((track) =>
      queuesFor({ inputs: [track] }).some((each) => waitingOn(state, each)?.item.id === item),
    );
    cut.forEach(({ belts, source: giver }) => clear(belts.at(-1) ?? giver));
    empty(building);
  };
  const endBelt = (belt) => {
    clear(belt);
    put('sink', belt);
  };
  const mainOf = (building) =>
    Object.keys((building.recipe ?? recipesOf(building.type.id)[0]).inputs)[0];
  const wayOut = (at, { item }) => {
    const isAhead = at.type.role === 'filter' && item === at.settings.item;
    const suits = ({ outward }) =>
      at.type.role !== 'filter' || (outward === at.direction) === isAhead;
    if (!leadAway(at, suits)) {
      // Something stands where the belt must go.
      const door = rimOf(footprint(at)).find(
        (each) => suits(each) && !at.inputs.some(({ entry }) => entry === opposite(each.outward)),
      );
      [door, ahead(door, door.outward)].forEach(clear);
      leadAway(at, suits);
    }
  };
  return {
    'no-exit': wayOut,
    unwanted: wayOut,
    'crowded-out': (at) => leadAway(at),
    'dead-end': (at) =>
      at.track ? endBelt(at) : at.outputs.forEach(({ belts }) => endBelt(belts.at(-1))),
    unset: ({ x, y }) => runner.send({ type: 'configure', x, y, settings: { item: 'stone' } }),
    unfed: (at, { lacking }) => bring(at, lacking[0]),
    unsupplied: (at, { item }) => bring(at, item ?? mainOf(at)),
    'loose-end': (at, { item = 'stone' }) => {
      if (at.track) {
        clear(at);
        put('source', at, 0, { item });
      } else {
        bring(at, item);
      }
    },
    'wrong-item': (at, { item }) => cutOff(at, item),
    jammed: (at, { item }) => bring(at, item),
    'no-recipe': (at, { item }) => (item ? cutOff(at, item) : bring(at, mainOf(at))),
    'no-mana': (at, { frequency }) => {
      const takesMana = (other) =>
        other && (at.type.id === 'focus' ? other.type.id === 'rune' : other === at);
      const [own] = at.networks
        .flatMap(({ members }) => members)
        .filter(({ type }) => type.role === 'well');
      const isSunk = tilesOf(grown(footprint(at), 3)).some(
        (tile) =>
          rimOf(square(tile, 2)).some(({ x, y }) => takesMana(buildingAt(state, x, y))) &&
          put('well', tile, 0, { frequency }),
      );
      if (!isSunk && own) {
        runner.send({ type: 'configure', x: own.x, y: own.y, settings: { frequency } });
      }
    },
    mixed: ({ x, y, networks }, { drainable }) => {
      if (!drainable) {
        clear(networks[0].members.findLast(({ type }) => type.role === 'well'));
      }
      runner.send({ type: 'act', x, y, action: 'drain' });
    },
    'no-circle': ({ x, y }) =>
      CORNERS.forEach((corner) =>
        put('rune', { x: x + corner.x, y: y + corner.y }, 0, { rune: 'sol' }),
      ),
    set: ({ networks }) => put('brazier', networks.find(({ set }) => set).members[0]),
    'no-duct': (at, { item }) =>
      ductTo(
        at,
        RECIPES.all.find(({ inputs }) => item in inputs),
      ),
    dry: (at, { item }) => bring(at, item),
    'dead-mana': ({ x, y }) =>
      runner.send({ type: 'configure', x, y, settings: { recipe: 'brick' } }),
    overgrown: (at) => tilesOf(grown(footprint(at), 4)).some((tile) => put('warden', tile)),
    overheated: (at) =>
      rimOf(footprint(at))
        .filter(isBare)
        .slice(-2)
        .forEach((tile) => put('vent', tile)),
    'no-lantern': (at) =>
      runner.send({
        type: 'build',
        placements: shifted(sketch(['r>>>>>>>>!>_'], { r: source('remains'), _: ['sink'] }), {
          x: at.x - 9,
          y: at.y + 7 + (at.x % 5),
        }),
      }),
    'no-twin': (at) => put(at.type.id, twinPlacement(placementOf(at))),
  };
}

describe('in a random factory', () => {
  /** Goods have waited at its door for a minute, and it is making nothing. */
  function stalledIn({ state, events }: Workbench) {
    return [...state.works].filter(
      (building) =>
        (building.type.takesGoods || statusOf(state, building).kind !== 'working') &&
        building.inputs.some(
          ({ count, arrivalTick }) => count > 0 && arrivalTick < state.tick - 3600,
        ) &&
        !events.some(
          ({ type, x, y }) => type === 'crafted' && x === building.x && y === building.y,
        ),
    );
  }

  // `STALLS=500` sweeps.
  it.each(Array.from({ length: Number(import.meta.env.STALLS ?? 60) }, (_, seed) => seed))(
    'whatever stalls is traced, and the advice restarts it (%i)',
    (seed) => {
      const bench = randomFactory(createRandom('stalls', seed));
      const advice = advisee(bench);
      const followed = [];
      for (let round = 0; round < 30; round++) {
        bench.run(100);
        bench.events.length = 0;
        bench.run(80);
        const stalled = stalledIn(bench);
        if (stalled.length === 0) {
          break;
        }
        const causes = stalled.map((building) => stallOf(bench.state, building));
        expect(causes, `after ${followed.join()}`).not.toContain(null);
        const [{ at, reason }] = causes;
        expect(alerts(bench.state).map((alert) => alert.at)).toContain(at);
        followed.push(`${reason.code} at ${at.type.id} ${at.x} ${at.y}`);
        expect(Object.keys(advice), followed.join()).toContain(reason.code);
        advice[reason.code](at, reason);
      }
      expect(stalledIn(bench).length, followed.slice(-4).join()).toBe(0);
    },
  );
});
