import { BUILDINGS } from '../../content/buildings';
import { type Goods, ITEM_BY_CODE, ITEMS } from '../../content/items';
import { turnsOf } from '../belts/track';
import { NO_SETTINGS } from '../building/settings';
import { saveChart } from '../goods/charts';
import { goodsIn } from '../machines/hopper';
import type { Building, Change, State, Track } from '../state';
import { inWakingOrder } from '../time/schedule';
import type { Details, SaveData } from './schema';
import { namer, TableWriter } from './tables';

type Tables = 'buildings' | 'loads' | 'riders' | 'changed';
type Draft = Omit<SaveData, Tables> & Record<Tables, Int32Array>;

interface Load {
  x: number;
  y: number;
  link: number;
  track: Track;
}

/** Asked of every building three times, so it makes no list of the keys. */
function hasKeys(record: object): boolean {
  for (const _key in record) {
    return true;
  }
  return false;
}

function toGoods(counts: Float64Array): Goods {
  return Object.fromEntries(
    ITEMS.all.filter(({ index }) => counts[index]).map(({ id, index }) => [id, counts[index]!]),
  );
}

function detailsOf(state: State, building: Building): Details {
  const { settings, tray, job } = building;
  const stored = goodsIn(building);
  const network = building.networks[0];
  const details: Details = {};
  if (hasKeys(settings)) {
    details.settings = settings;
  }
  const turns =
    building.inputs.length > 1 || building.outputs.length > 1 ? turnsOf(building) : null;
  if (turns && turns[0] + turns[1] > 0) {
    details.turns = turns;
  }
  if (hasKeys(stored)) {
    details.stored = stored;
  }
  if (tray.length > 0) {
    details.tray = tray.map(({ item, stamp }) =>
      item.marks ? [item.id, stamp, item.marks] : [item.id, stamp],
    );
  }
  if (job) {
    details.job = job;
  }
  if (building.holding && state.grid[building.holding.cell] === building.holding) {
    details.holding = true;
  }
  if (network?.members[0] === building) {
    const { frequencies, spentUntilTick, fluid, fluidCount, stirredTick, set } = network;
    details.network = {
      frequencies,
      spentUntilTick,
      fluid: fluid?.id ?? null,
      fluidCount,
      stirredTick,
      set,
    };
  }
  return details;
}

type Namer = ReturnType<typeof namer>;

function saveBuildings(
  state: State,
  nameType: Namer,
  nameItem: Namer,
): Pick<Draft, 'buildings' | 'details' | 'loads' | 'riders'> {
  const table = new TableWriter(state.buildings.size);
  const details: SaveData['details'] = [];
  const loaded: Load[] = [];
  for (const building of state.buildings.values()) {
    const { type, x, y, direction, settings, track } = building;
    const row = table.rows;
    table.add(nameType(type), x, y, direction);
    const isFirst = track !== null && track.belts[0] === building;
    // Most of any factory is plain belts in the middle of a track.
    if (track !== null && !isFirst && settings === NO_SETTINGS) {
      continue;
    }
    const own = detailsOf(state, building);
    if (hasKeys(own)) {
      details.push([row, own]);
    }
    if (isFirst && track.count > 0) {
      loaded.push({ x, y, link: 0, track });
    }
    let link = 0;
    for (const each of building.links) {
      link++;
      if (each.count > 0) {
        loaded.push({ x, y, link, track: each });
      }
    }
  }
  return { buildings: table.cells, details, ...saveLoads(state, loaded, nameItem) };
}

function saveLoads(
  { tick }: State,
  loaded: readonly Load[],
  nameItem: Namer,
): Pick<Draft, 'loads' | 'riders'> {
  const loads = new TableWriter(loaded.length);
  const riders = new TableWriter(loaded.reduce((sum, { track }) => sum + track.count, 0));
  for (const { x, y, link, track } of loaded) {
    loads.add(x, y, link, track.count);
    for (let index = 0; index < track.count; index++) {
      const item = ITEM_BY_CODE[track.itemAt(index)]!;
      riders.add(
        nameItem(item),
        item.marks,
        track.unitsToGo(index, tick),
        tick - track.stampAt(index),
      );
    }
  }
  return { loads: loads.cells, riders: riders.cells };
}

function saveHistory({ history }: State, nameType: Namer): Pick<Draft, 'history' | 'changed'> {
  const lists = [...history.undo, ...history.redo].flatMap(({ before, after }) => [before, after]);
  const table = new TableWriter(lists.reduce((sum, { length }) => sum + length, 0));
  const settings: SaveData['history']['settings'] = [];
  for (const list of lists) {
    for (const placement of list) {
      if (placement.settings) {
        settings.push([table.rows, placement.settings]);
      }
      table.add(
        nameType(BUILDINGS.get(placement.type)),
        placement.x,
        placement.y,
        placement.direction,
      );
    }
  }
  const sizesOf = ({ before, after }: Change): [number, number] => [before.length, after.length];
  return {
    history: {
      undo: history.undo.map(sizesOf),
      redo: history.redo.map(sizesOf),
      undos: history.undos,
      settings,
    },
    changed: table.cells,
  };
}

export function draftState(state: State): Draft {
  const names: string[] = [];
  const nameType = namer(names);
  const { ledger, research, laws } = state;
  const { factors: _factors, ...contracts } = state.contracts;
  return {
    options: { mode: state.mode, seed: state.seed },
    tick: state.tick,
    patches: [...state.map.patches],
    pools: [...state.map.pools],
    stock: state.stock,
    ledger: {
      gained: ledger.gained,
      spent: ledger.spent,
      made: toGoods(ledger.made),
      used: toGoods(ledger.used),
      delivered: toGoods(ledger.delivered),
    },
    names,
    ...saveBuildings(state, nameType, namer(names)),
    ghosts: [...state.ghosts.values()],
    charts: state.charts.map(saveChart),
    alarms: inWakingOrder(state.schedule).map(({ cell, wakeTick }) => [cell, wakeTick]),
    research: {
      done: [...research.done],
      open: [...research.open].map(([id, { progress }]) => [id, progress]),
      goal: research.goal,
    },
    plots: [...laws.forest.plots],
    overgrown: [...laws.forest.overgrown],
    souls: [...laws.barrows.souls],
    heat: [...laws.ember.heat],
    fold: laws.mirror,
    gate: state.gate,
    exchange: state.exchange,
    contracts,
    ...saveHistory(state, nameType),
    failures: state.failures,
    score: state.score,
    ...(state.mode === 'portal' && { filled: state.filled }),
    result: state.result,
    victoryTick: state.victoryTick,
    achievements: state.achievements,
  };
}
