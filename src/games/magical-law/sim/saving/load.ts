import { compile } from 'zod';
import { parseInput } from '../../../../core/errors';
import { BUILDINGS } from '../../content/buildings';
import { type Goods, ITEMS, withMarks } from '../../content/items';
import type { Rider } from '../belts/line';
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
import { areaOf, buildingAt, buildingsIn, NONE } from '../map/grid';
import { createTerrain } from '../map/terrain';
import { createResearch } from '../research/unlocks';
import type { Building, State } from '../state';
import { cancel, createSchedule, wake } from '../time/schedule';
import { LAST_TICK } from '../time/ticks';
import { checkBuilding, checkState, checkTotals } from './checks';
import { damaged } from './damage';
import { type Details, type SaveData, saveSchema } from './schema';
import { COLUMNS, nameReader, placementReader } from './tables';

/** Several times as fast as the schema itself, and made when a save is first read. */
let compiledSchema: typeof saveSchema | undefined;

function toCounts(goods: Goods): Float64Array {
  return Float64Array.from(ITEMS.all, ({ id }) => goods[id] ?? 0);
}

function layOut(state: State, data: SaveData): void {
  const placementAt = placementReader(data.names, data.buildings);
  const detailsAt = new Map(data.details);
  const raised: [Building, Details][] = [];
  editLayout(state, (edit) => {
    for (let row = 0; row < data.buildings.length / COLUMNS; row++) {
      const details = detailsAt.get(row);
      const { type, x, y, direction } = placementAt(row);
      const placement = { type, x, y, direction, settings: details?.settings };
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
  if (raised.length !== data.details.length) {
    throw damaged('it has details of a building that is not there.');
  }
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

function loadTracks(state: State, { names, loads, riders: cells }: SaveData): void {
  const itemAt = nameReader(names, ITEMS, 'item');
  let next = 0;
  for (let at = 0; at < loads.length; at += COLUMNS) {
    const [x = 0, y = 0, link = 0, count = 0] = loads.slice(at, at + COLUMNS);
    const building = buildingAt(state, x, y);
    const isFirst = building?.track?.belts[0] === building;
    const track = link === 0 && isFirst ? building?.track : building?.links[link - 1];
    if (!track || track.count > 0 || next + count * COLUMNS > cells.length) {
      throw damaged(`the goods at ${x}, ${y} have no belt to be on, or are missing.`);
    }
    const riders: Rider[] = [];
    for (; riders.length < count; next += COLUMNS) {
      const item = withMarks(itemAt(cells[next]!), cells[next + 1]!);
      const stamp = state.tick - cells[next + 3]!;
      if (item.fluid || stamp < -LAST_TICK) {
        throw damaged(`the belt at ${x}, ${y} holds a fluid, or something older than the game.`);
      }
      riders.push({ item: item.code, units: cells[next + 2]!, stamp });
    }
    track.seat(riders, state.tick);
  }
}

function loadHistory({ names, changed, history }: SaveData): State['history'] {
  const rows = changed.length / COLUMNS;
  if ([...history.undo, ...history.redo].flat().reduce((sum, size) => sum + size, 0) !== rows) {
    throw damaged('its changes to undo do not add up.');
  }
  const placementAt = placementReader(names, changed);
  const placements = Array.from({ length: rows }, (_, row) => placementAt(row));
  for (const [row, settings] of history.settings.filter(([row]) => row < rows)) {
    placements[row]!.settings = settings;
  }
  let next = 0;
  const take = (size: number): Placement[] => placements.slice(next, (next += size));
  const [undo = [], redo = []] = [history.undo, history.redo].map((changes) =>
    changes.map(([before, after]) => ({ before: take(before), after: take(after) })),
  );
  return { undo, redo, undos: history.undos };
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
  const { type, x, y } = building;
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
  if (details.network && network?.members[0] !== building) {
    throw damaged(`the ${type.id} at ${x}, ${y} holds what belongs to another pipe.`);
  }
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
  loadTracks(state, data);
  loadResearch(state, data.research);
  loadAlarms(state, data.alarms);
  const { gate, exchange, failures, score, victoryTick, achievements, ledger } = data;
  Object.assign(state, {
    gate,
    exchange,
    history: loadHistory(data),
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
