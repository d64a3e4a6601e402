import type { Script } from '../../../../core/bots';
import { BASES } from '../../content/products/bases';
import { STOCK } from '../../content/tuning';
import { hasLuxury } from '../../sim/career/perks';
import { costOf } from '../../sim/mixing/products';
import { makeableBases } from '../../sim/production/stations';
import { amountOf, bagCapacity, batchesOf, unitsIn } from '../../sim/stock/batches';
import { ITEMS, shopClosed } from '../../sim/stock/shops';
import { supplyOf } from '../../sim/stock/supplies';
import { sendAndWait, PAUSES, type Actor } from './actor';
import { menuOf, recipeInTurn } from './menu';
import { walkTo } from './walking';

export const TUBS_PER_MIX = 4;
const STARTERS_PER_STATION = 3;
const UNITS_PER_DEALER = 30;
/** With money to spare it stocks up for this many mixes, to save trips. */
const MIXES_AHEAD = 6;
const STOCKING_UP_SHARE = 0.3;

type List = Map<string, number>;

function starters({ state, style }: Actor, list: List): void {
  for (const kind of style.produces ? (['plot', 'cooker'] as const) : []) {
    const [base] = makeableBases(state, kind);
    const stations = state.stations.filter((station) => station.kind === kind).length;
    if (base && supplyOf(state, base.starter.id) < stations) {
      const affordable = Math.floor((state.cash * STOCKING_UP_SHARE) / base.starter.price);
      list.set(base.starter.id, Math.min(affordable, stations * STARTERS_PER_STATION));
    }
  }
}

/** Ready-made tubs fill the gap between what is in the works and what can be sold. */
function readyMade(actor: Actor, list: List): number {
  const { state, style } = actor;
  const packed = (unitsIn(state, 'bag') + unitsIn(state, 'stash')) / STOCK.unitsPerTub;
  const coming = state.stations.reduce((sum, { load }) => sum + (load?.tubs ?? 0), 0);
  const owned = packed + coming + unitsIn(state, 'tub') + unitsIn(state, 'fresh');
  const wanted = bagCapacity(state) + state.dealers.length * UNITS_PER_DEALER;
  const missing = Math.floor(wanted / STOCK.unitsPerTub - owned);
  const each = costOf(recipeInTurn(actor));
  const base = BASES.all.findLast(
    ({ rank, shopId, tubPrice }) =>
      rank <= (style.mixes ? state.rank : 0) &&
      !shopClosed(state, shopId) &&
      tubPrice + each <= state.cash,
  );
  const tubs = base ? Math.min(missing, Math.floor(state.cash / (base.tubPrice + each))) : 0;
  if (base && tubs > 0) {
    list.set(base.id, tubs);
  }
  return Math.max(0, tubs);
}

function additives(actor: Actor, list: List, tubs: number): void {
  const { state } = actor;
  const perMix = costOf(recipeInTurn(actor)) * TUBS_PER_MIX;
  const spare = Math.min(MIXES_AHEAD, Math.floor((state.cash * STOCKING_UP_SHARE) / perMix));
  const needs = (count: number): List => {
    const needed: List = new Map();
    for (let tub = 0; tub < count; tub++) {
      for (const id of recipeInTurn(actor, Math.floor(tub / TUBS_PER_MIX))) {
        needed.set(id, (needed.get(id) ?? -supplyOf(state, id)) + 1);
      }
    }
    return needed;
  };
  if (list.size > 0 || [...needs(tubs).values()].some((missing) => missing > 0)) {
    needs(Math.max(tubs, spare * TUBS_PER_MIX)).forEach((missing, id) => list.set(id, missing));
  }
}

function writeList(actor: Actor): [itemId: string, amount: number][] {
  const list: List = new Map();
  starters(actor, list);
  const plain = batchesOf(actor.state, 'tub').filter((tub) => tub.effects.length === 0);
  const tubs = readyMade(actor, list) + amountOf(plain);
  if (menuOf(actor).length > 0) {
    additives(actor, list, Math.min(tubs, MIXES_AHEAD * TUBS_PER_MIX));
  }
  return [...list].filter(([, amount]) => amount > 0);
}

export function* goShopping(actor: Actor): Script {
  const { state } = actor;
  const deliver = hasLuxury(state, 'pigeon');
  const list = writeList(actor).map(([id, amount]) => ({ ...ITEMS.get(id), amount }));
  list.sort((first, second) => (first.shopId < second.shopId ? 1 : -1));
  for (const { id, shopId, price, amount } of list) {
    const affordable = Math.min(amount, Math.floor(state.cash / price));
    if (
      affordable > 0 &&
      (deliver || (!shopClosed(state, shopId) && (yield* walkTo(actor, shopId))))
    ) {
      yield* sendAndWait(actor, { type: 'buy', itemId: id, amount: affordable, deliver });
    }
  }
  const penniless = state.cash < BASES.get('mumblemoss').tubPrice + costOf(recipeInTurn(actor));
  if (penniless && state.batches.every(({ form }) => form === 'fresh')) {
    yield* walkTo(actor, 'corner-shop');
    yield* sendAndWait(actor, { type: 'buy', itemId: 'mumblemoss', amount: 1 });
    yield* sendAndWait(actor, { type: 'scrounge' }, PAUSES.panel);
  }
}
