import { type Goods, ITEM_BY_CODE, ITEMS } from '../../content/items';
import { turnsOf } from '../belts/track';
import { saveChart } from '../goods/charts';
import { goodsIn } from '../machines/hopper';
import type { Building, State, Track } from '../state';
import { inWakingOrder } from '../time/schedule';
import type { Details, SaveData } from './schema';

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

function ridersOf(state: State, track: Track): NonNullable<Details['riders']> {
  const riders = new Array<[string, number, number, number?]>(track.count);
  for (let index = 0; index < track.count; index++) {
    const { id, marks } = ITEM_BY_CODE[track.itemAt(index)]!;
    const units = track.unitsToGo(index, state.tick);
    const stamp = track.stampAt(index);
    riders[index] = marks ? [id, units, stamp, marks] : [id, units, stamp];
  }
  return riders;
}

function detailsOf(state: State, building: Building): Details {
  const { settings, tray, job, track } = building;
  const stored = goodsIn(building);
  const network = building.networks[0];
  const turns = turnsOf(building);
  const details: Details = {};
  if (hasKeys(settings)) {
    details.settings = settings;
  }
  if (turns[0] + turns[1] > 0) {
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
  if (track?.belts[0] === building && track.count > 0) {
    details.riders = ridersOf(state, track);
  }
  if (building.links.some(({ count }) => count > 0)) {
    details.links = building.links.map((link) => ridersOf(state, link));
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

function saveBuilding(state: State, building: Building): SaveData['buildings'][number] {
  const { type, x, y, direction } = building;
  const details = detailsOf(state, building);
  return hasKeys(details) ? [type.id, x, y, direction, details] : [type.id, x, y, direction];
}

export function saveState(state: State): SaveData {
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
    buildings: [...state.buildings.values()].map((building) => saveBuilding(state, building)),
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
    history: state.history,
    failures: state.failures,
    score: state.score,
    ...(state.mode === 'portal' && { filled: state.filled }),
    result: state.result,
    victoryTick: state.victoryTick,
    achievements: state.achievements,
  };
}
