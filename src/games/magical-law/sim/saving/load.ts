import { compile } from 'zod';
import { parseInput } from '../../../../core/errors';
import { BUILDINGS } from '../../content/buildings';
import { type Goods, ITEMS, withMarks } from '../../content/items';
import { setTurns } from '../belts/track';
import { addToNewMap, editLayout } from '../building/edit';
import { addGhost } from '../building/ghosts';
import { whyNotStand } from '../building/siting';
import type { Placement } from '../commands';
import { settleFactors } from '../contracts/terms';
import { createBareState } from '../creation';
import { loadChart } from '../goods/charts';
import { refund } from '../goods/ledger';
import { fillHopper } from '../machines/hopper';
import { holdOff, sensorView } from '../machines/sensor';
import { areaOf, buildingsIn, NONE } from '../map/grid';
import { createTerrain } from '../map/terrain';
import { createResearch } from '../research/unlocks';
import type { Building, State, Track } from '../state';
import { cancel, createSchedule, wake } from '../time/schedule';
import { checkBuilding, checkState, checkTotals, damaged } from './checks';
import { type Details, type SaveData, saveSchema } from './schema';

/** Several times as fast as the schema itself, and made when a save is first read. */
let compiledSchema: typeof saveSchema | undefined;

function toCounts(goods: Goods): Float64Array {
  return Float64Array.from(ITEMS.all, ({ id }) => goods[id] ?? 0);
}

function layOut(state: State, data: SaveData): void {
  const raised: [Building, Details][] = [];
  editLayout(state, (edit) => {
    for (const [type, x, y, direction, details] of data.buildings) {
      const placement: Placement = { type, x, y, direction, settings: details?.settings };
      const overlaps = buildingsIn(state, areaOf(placement)).length > 0;
      const code = overlaps ? 'taken' : whyNotStand(state, placement)?.code;
      if (code) {
        throw damaged(`the ${type} at ${x}, ${y} can’t stand there: ${code.replaceAll('-', ' ')}.`);
      }
      const building = addToNewMap(state, edit, placement);
      if (details) {
        raised.push([building, details]);
      }
    }
  });
  for (const [building, details] of raised) {
    fill(state, building, details);
    checkBuilding(state, building);
  }
  state.buildings.forEach((building) => cancel(state.schedule, building));
  for (const ghost of data.ghosts) {
    if (whyNotStand(state, ghost) || BUILDINGS.get(ghost.type).fixed) {
      throw damaged(`a ${ghost.type} could never be built at ${ghost.x}, ${ghost.y}.`);
    }
    addGhost(state, ghost);
  }
}

function seat(state: State, track: Track, riders: NonNullable<Details['riders']>): void {
  track.seat(
    riders.map(([id, units, stamp, marks = 0]) => ({
      item: withMarks(ITEMS.get(id), marks).code,
      units,
      stamp,
    })),
    state.tick,
  );
}

/** What a machine has no room or use for goes to the stock. */
function store(state: State, building: Building, goods: Goods): void {
  if (building.type.role !== 'machine') {
    building.stored = goods;
    return;
  }
  for (const [id, count] of Object.entries(goods)) {
    const item = ITEMS.get(id);
    refund(state, item, count - fillHopper(building, item, count));
  }
}

function fill(state: State, building: Building, details: Details): void {
  const { track, type, x, y } = building;
  const network = building.networks[0];
  if (details.turns) {
    setTurns(building, details.turns);
  }
  if (details.stored) {
    store(state, building, details.stored);
  }
  building.tray =
    details.tray?.map(([id, stamp, marks = 0]) => ({
      item: withMarks(ITEMS.get(id), marks),
      stamp,
    })) ?? NONE;
  building.job = details.job ?? null;
  if (
    (details.riders && track?.belts[0] !== building) ||
    (details.network && network?.members[0] !== building) ||
    (details.links && details.links.length !== building.links.length)
  ) {
    throw damaged(`the ${type.id} at ${x}, ${y} holds what belongs to another belt or pipe.`);
  }
  if (details.riders && track) {
    seat(state, track, details.riders);
  }
  details.links?.forEach((riders, index) => seat(state, building.links[index]!, riders));
  if (details.holding && type.role === 'sensor') {
    holdOff(state, building, sensorView(state, building).tied);
  }
  if (details.network && network) {
    const { fluid } = details.network;
    Object.assign(network, details.network, { fluid: fluid === null ? null : ITEMS.get(fluid) });
  }
}

function loadResearch(state: State, { done, open, goal }: SaveData['research']): void {
  state.research = createResearch(
    state.mode,
    new Map(done),
    open.map(([id]) => id),
  );
  for (const [id, progress] of open) {
    const watch = state.research.open.get(id);
    const lastStage = Math.max(progress.stage, ...progress.trails.map(({ stage }) => stage));
    if (!watch || lastStage >= watch.node.proof.stages.length) {
      throw damaged(`the progress of proof ${id} does not fit it.`);
    }
    watch.progress = progress;
  }
  if (goal !== null && state.research.open.has(goal)) {
    state.research.goal = goal;
  }
}

function loadAlarms(state: State, alarms: SaveData['alarms']): void {
  state.schedule = createSchedule(state.tick + 1);
  for (const [cell, tick] of alarms) {
    const building = state.buildings.get(cell);
    if (!building) {
      throw damaged('it would wake a building that is not there.');
    }
    wake(state.schedule, building, tick);
  }
}

export function loadState(input: unknown): State {
  const data = parseInput((compiledSchema ??= compile(saveSchema)), input, 'The save');
  const state = createBareState(data.options, createTerrain(data.patches, { pools: data.pools }));
  state.tick = data.tick;
  checkTotals(data);
  state.stock = data.stock;
  layOut(state, data);
  loadResearch(state, data.research);
  loadAlarms(state, data.alarms);
  const { gate, exchange, history, failures, score, victoryTick, achievements, ledger } = data;
  Object.assign(state, {
    gate,
    exchange,
    history,
    failures,
    score,
    victoryTick,
    achievements,
  });
  state.charts = data.charts.map(loadChart);
  state.result = data.result;
  state.contracts = { ...data.contracts, factors: new Map() };
  settleFactors(state);
  state.filled = data.filled ?? state.filled;
  state.ledger = {
    gained: ledger.gained,
    spent: ledger.spent,
    made: toCounts(ledger.made),
    used: toCounts(ledger.used),
    delivered: toCounts(ledger.delivered),
  };
  state.laws = {
    forest: { plots: new Map(data.plots), overgrown: new Set(data.overgrown) },
    barrows: { souls: new Map(data.souls) },
    ember: { heat: new Map(data.heat) },
    mirror: data.fold,
  };
  checkState(state);
  return state;
}
