import { createRandom } from '../../../core/random';
import { EXAMPLES } from '../content/examples';
import { GATE_SITE, KEEP_SITE, PORTAL_SITE, SCENARIO_DEPOSITS } from '../content/lands';
import { NODES } from '../content/research/catalogue';
import { shifted } from '../content/sketch';
import { CHARTS, COMMISSIONS, STARTING_STOCK } from '../content/tuning';
import { addBuilding, editLayout } from './building/edit';
import type { Mode, Options, Placement } from './commands';
import { createCounts, massOf } from './goods/ledger';
import { createFoldBag } from './laws/mirror/fold';
import { areaOf } from './map/grid';
import { scatterPatches, scatterPools } from './map/scatter';
import { createTerrain, type Terrain } from './map/terrain';
import { createExchange } from './portal/exchange';
import { createResearch } from './research/unlocks';
import type { State } from './state';
import { createSchedule } from './time/schedule';

const KEEP: Placement = { type: 'keep', ...KEEP_SITE, direction: 0 };
const GATE: Placement = { type: 'gate', ...GATE_SITE, direction: 0 };
const PORTAL: Placement = { type: 'portal', ...PORTAL_SITE, direction: 0 };

const EXAMPLE_LINES = Object.values(EXAMPLES).map(({ placements, deposits, site }) => {
  const line = shifted(placements, site);
  const extractors = line.filter(({ type }) => type === 'extractor');
  return {
    line,
    patches: extractors.map((each, index) => ({ item: deposits[index]!, ...areaOf(each) })),
  };
});

/** A game with nothing on its map, not even the Keep. */
export function createBareState({ mode, seed }: Options, map: Terrain): State {
  const free = mode === 'sandbox' || mode === 'portal';
  const stock = free ? {} : { ...STARTING_STOCK };
  const done = new Map(mode === 'sandbox' ? NODES.all.map(({ id }) => [id, 0]) : []);
  return {
    mode,
    seed,
    free,
    map,
    tick: 0,
    stock,
    ledger: { ...createCounts(), gained: massOf(stock), spent: 0 },
    buildings: new Map(),
    ghosts: new Map(),
    charts: CHARTS.map(() => []),
    schedule: createSchedule(1),
    research: createResearch(mode, done),
    laws: {
      forest: { plots: new Map(), overgrown: new Set() },
      barrows: { souls: new Map() },
      ember: { heat: new Map() },
      mirror: createFoldBag(createRandom(seed, 'fold')),
    },
    gate: { segments: 0, litUntilTick: {}, beats: 0, lastBeatTick: 0, walkerStartTick: null },
    exchange: createExchange(createRandom(seed, 'exchange')),
    contracts: {
      filled: 0,
      samples: null,
      bestPerMinute: 0,
      studies: {},
      disturbances: 0,
      concordsOwed: 0,
      factors: new Map(),
    },
    history: { undo: [], redo: [], undos: 0 },
    failures: {},
    score: 0,
    filled: COMMISSIONS.plan.map(() => 0),
    result: null,
    victoryTick: null,
    achievements: [],

    grid: new Array<undefined>(map.width * map.height).fill(undefined),
    landings: new Array<undefined>(map.width * map.height).fill(undefined),
    works: new Set(),
    revision: 0,
    emit: () => {},
  };
}

export const OPENING_LAYOUTS: Record<Mode, Placement[]> = {
  campaign: [KEEP, GATE],
  short: [KEEP, GATE],
  portal: [KEEP, PORTAL],
  sandbox: [KEEP, GATE, PORTAL, ...EXAMPLE_LINES.flatMap(({ line }) => line)],
};

function terrainFor({ mode, seed }: Options): Terrain {
  if (mode === 'portal') {
    return createTerrain(SCENARIO_DEPOSITS);
  }
  const examples = mode === 'sandbox' ? EXAMPLE_LINES.flatMap(({ patches }) => patches) : [];
  const patches = [...scatterPatches(seed), ...examples];
  const pools = scatterPools(seed, [...patches, ...OPENING_LAYOUTS[mode].map(areaOf)]);
  return createTerrain(patches, { pools });
}

export function createState(options: Options): State {
  const state = createBareState(options, terrainFor(options));
  editLayout(state, (edit) =>
    OPENING_LAYOUTS[options.mode].forEach((each) => addBuilding(state, edit, each)),
  );
  return state;
}
