import { STAFF, STOCK } from '../../content/tuning';
import { cannotAfford, needsPractice } from '../career/accounts';
import { hasLuxury } from '../career/perks';
import type { Handlers } from '../handlers';
import { findRecipe } from '../mixing/journal';
import { sameEffects, shoppingList } from '../mixing/products';
import { mixByHand, tubsToMix } from '../mixing/workbench';
import { unfitFor } from '../people/orders';
import { goingRate } from '../people/pricing';
import { notAtStation } from '../production/stations';
import type { Batch, ReadonlyState, State } from '../state/state';
import { homeAround } from '../town/places';
import { amountOf, bagCapacity, bagRoom, batchesOf, isOneOff, moveUnits, unitsIn } from './batches';
import { packableTubs, packByHand } from './packing';
import { purposesOf } from './purposes';
import { isOnSale, ITEMS, notAtCounter, priceOf, purchase } from './shops';
import { shortfall } from './supplies';

/* Chores that take one action, once they have been done often enough by hand. */

/** The last few small batches in the bag were made for some purpose, and are not put back. */
const KEPT_BATCHES = 3;

/** What a recipe lacks for so many tubs, of the things that can be bought here or by pigeon. */
export function basketFor(
  state: ReadonlyState,
  steps: readonly string[],
  tubs: number,
  deliver: boolean,
): { items: [string, number][]; price: number } {
  const items = shortfall(state, shoppingList(steps, tubs)).filter(
    ([id]) =>
      isOnSale(state, id) &&
      (deliver ? hasLuxury(state, 'pigeon') : !notAtCounter(state, ITEMS.get(id).shopId)),
  );
  return {
    items,
    price: items.reduce((sum, [id, amount]) => sum + priceOf(id, amount, deliver), 0),
  };
}

/** Puts back what has not sold. Then it takes what was ordered or asked for, and a spread of what sells best today. */
export function fillBag(state: State): void {
  const stash = (): Batch[] =>
    batchesOf(state, 'stash')
      .map((batch) => ({ batch, rate: goingRate(state, batch) }))
      .sort((a, b) => b.rate - a.rate)
      .map(({ batch }) => batch);
  const take = (batch: Batch | undefined, most: number): void =>
    batch && moveUnits(state, batch, Math.min(batch.amount, bagRoom(state), most));
  const kept = batchesOf(state, 'bag').filter(isOneOff).slice(-KEPT_BATCHES);
  for (const batch of batchesOf(state, 'bag').filter((each) => !kept.includes(each))) {
    moveUnits(state, batch, batch.amount);
  }
  for (const order of state.orders) {
    take(
      stash().find((batch) => !unfitFor(order, batch) && batch.amount >= order.units),
      order.units,
    );
  }
  for (const { suits } of purposesOf(state)) {
    take(
      stash().find(({ effects }) => suits(effects)),
      1,
    );
  }
  // One recipe may lie in several batches, of other bases and qualities, and they have one share.
  const share = Math.ceil(bagCapacity(state) / STAFF.mostRecipes) + STOCK.unitsPerTub;
  for (const batch of stash()) {
    const alike = batchesOf(state, 'bag').filter(({ effects }) =>
      sameEffects(effects, batch.effects),
    );
    take(batch, Math.max(0, share - amountOf(alike)));
  }
  stash().forEach((batch) => take(batch, Infinity));
}

export const routineHandlers: Handlers<'restock' | 'make' | 'fillBag' | 'setFillAtDoor'> = {
  setFillAtDoor: (state, { on }) =>
    needsPractice(state, 'sales') ?? (() => void (state.fillsBagAtDoor = on)),

  restock(state, { recipeId, tubs, deliver }) {
    const recipe = findRecipe(state, recipeId);
    if (!recipe) {
      return { code: 'noSuchRecipe' };
    }
    const { items, price } = basketFor(state, recipe.steps, tubs, deliver);
    if (items.length === 0) {
      return { code: 'nothingToRestock' };
    }
    return (
      cannotAfford(state, price) ??
      ((emit) => {
        for (const [itemId, amount] of items) {
          purchase(state, itemId, amount, deliver, emit);
          emit({ type: 'bought', itemId, amount });
        }
      })
    );
  },

  make(state, command) {
    const { additiveIds, tubs } = command;
    const batch = tubsToMix(state, command);
    if ('code' in batch) {
      return batch;
    }
    const { items, price } = basketFor(state, additiveIds, tubs, true);
    const lack = shortfall(state, shoppingList(additiveIds, tubs)).find(
      ([id]) => !items.some(([bought]) => bought === id),
    );
    const room = packableTubs(state, batch);
    return (
      needsPractice(state, 'mixes') ??
      notAtStation(state, 'mixer') ??
      notAtStation(state, 'packer') ??
      (lack ? { code: 'lacks', itemId: lack[0], missing: lack[1] } : null) ??
      (tubs > room ? { code: 'noRoomToPack', tubs: room } : null) ??
      cannotAfford(state, price) ??
      ((emit) => {
        items.forEach(([itemId, amount]) => purchase(state, itemId, amount, true, emit));
        packByHand(state, mixByHand(state, batch, additiveIds, tubs, emit), tubs, emit);
      })
    );
  },

  fillBag(state) {
    if (!homeAround(state)) {
      return { code: 'stashIndoors' };
    }
    return (
      needsPractice(state, 'sales') ??
      (unitsIn(state, 'stash') === 0 ? { code: 'stashEmpty' } : () => fillBag(state))
    );
  },
};
