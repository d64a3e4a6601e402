import type { Script } from '../../../../core/bots';
import { DISTRICT_TERMS } from '../../content/career/estate';
import { BASES } from '../../content/products/bases';
import { STOCK } from '../../content/tuning';
import { hasLuxury } from '../../sim/career/perks';
import { costOf, shoppingList } from '../../sim/mixing/products';
import { tubsWaiting } from '../../sim/people/jobs';
import { makeableBases } from '../../sim/production/stations';
import { amountOf, bagCapacity, unitsIn } from '../../sim/stock/batches';
import { ITEMS, priceOf, shopClosed } from '../../sim/stock/shops';
import { shortfall, supplyOf } from '../../sim/stock/supplies';
import { PAUSES, sendAndWait, type Actor } from './actor';
import { menuOf, recipeInTurn } from './menu';
import { specialsToMake } from './specials';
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
    if (base && !state.standingOrder && supplyOf(state, base.starter.id) < stations) {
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

/** The recipes that it means to mix next, and for how many tubs. With money to spare it stocks up. */
function plannedMixes(actor: Actor, tubs: number): [steps: string[], tubs: number][] {
  const { state } = actor;
  const perMix = costOf(recipeInTurn(actor)) * TUBS_PER_MIX;
  const spare = Math.min(MIXES_AHEAD, Math.floor((state.cash * STOCKING_UP_SHARE) / perMix));
  const needed = Math.min(tubs, MIXES_AHEAD * TUBS_PER_MIX);
  const plan = (count: number): Map<string[], number> => {
    const mixes = new Map<string[], number>();
    for (let tub = 0; tub < count; tub++) {
      const steps = recipeInTurn(actor, Math.floor(tub / TUBS_PER_MIX));
      mixes.set(steps, (mixes.get(steps) ?? 0) + 1);
    }
    return mixes;
  };
  const lacking = [...plan(needed)].some(
    ([steps, count]) => shortfall(state, shoppingList(steps, count)).length > 0,
  );
  return lacking ? [...plan(Math.max(needed, spare * TUBS_PER_MIX * 2))] : [];
}

function* buy(actor: Actor, itemId: string, amount: number): Script {
  const deliver = hasLuxury(actor.state, 'pigeon');
  const affordable = Math.min(amount, Math.floor(actor.state.cash / priceOf(itemId, 1, deliver)));
  if (affordable > 0) {
    yield* sendAndWait(actor, { type: 'buy', itemId, amount: affordable, deliver });
  }
}

/** In one action if the journal has the recipe, and otherwise a jar at a time. */
function* stockUp(actor: Actor, shopId: string, steps: string[], tubs: number): Script {
  const { state } = actor;
  const recipe = state.recipes.find((each) => each.steps.join() === steps.join());
  if (
    !recipe ||
    !(yield* sendAndWait(actor, { type: 'restock', recipeId: recipe.id, tubs, deliver: false }))
  ) {
    for (const [id, amount] of shortfall(state, shoppingList(steps, tubs))) {
      if (ITEMS.get(id).shopId === shopId) {
        yield* buy(actor, id, tubs === 1 ? amount * TUBS_PER_MIX : amount);
      }
    }
  }
}

export function* goShopping(actor: Actor): Script {
  const { state } = actor;
  const deliver = hasLuxury(state, 'pigeon');
  const list: List = new Map();
  starters(actor, list);
  const tubs = readyMade(actor, list) + amountOf(tubsWaiting(state, false));
  const specials = specialsToMake(actor);
  if (tubs < specials.length) {
    list.set('mumblemoss', specials.length);
  }
  // With the pigeon, making something orders whatever it lacks.
  const mixes =
    deliver || menuOf(actor).length === 0
      ? []
      : [
          ...plannedMixes(actor, tubs),
          ...specials.map(({ steps }): [string[], number] => [steps, 1]),
        ];
  for (const { shopId } of Object.values(DISTRICT_TERMS).toReversed()) {
    const soldHere = ([id, amount]: [string, number]): boolean =>
      amount > 0 && ITEMS.get(id).shopId === shopId;
    const items = [...list].filter(soldHere);
    const lacking = mixes.filter(([steps, count]) =>
      shortfall(state, shoppingList(steps, count)).some(soldHere),
    );
    if (
      items.length + lacking.length > 0 &&
      (deliver || (!shopClosed(state, shopId) && (yield* walkTo(actor, shopId))))
    ) {
      for (const [id, amount] of items) {
        yield* buy(actor, id, amount);
      }
      for (const [steps, count] of lacking) {
        yield* stockUp(actor, shopId, steps, count);
      }
    }
  }
  const penniless = state.cash < BASES.get('mumblemoss').tubPrice + costOf(recipeInTurn(actor));
  if (penniless && state.batches.every(({ form }) => form === 'fresh')) {
    yield* walkTo(actor, 'corner-shop');
    yield* sendAndWait(actor, { type: 'buy', itemId: 'mumblemoss', amount: 1 });
    yield* sendAndWait(actor, { type: 'scrounge' }, PAUSES.panel);
  }
}
