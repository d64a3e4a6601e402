import { createTable } from '../../../../core/table';
import { DISTRICT_TERMS } from '../../content/career/estate';
import { ADDITIVES, NEVER_ON_SALE } from '../../content/products/additives';
import { BASES } from '../../content/products/bases';
import { STOCK } from '../../content/tuning';
import { addTally, cannotAfford, earn, spend } from '../career/accounts';
import { hasLuxury } from '../career/perks';
import { lockedUntil } from '../career/ranks';
import type { Handlers } from '../handlers';
import type { Rejection } from '../rejections';
import type { Emit } from '../state/events';
import type { ReadonlyState, State } from '../state/state';
import { isBetweenHours } from '../town/clock';
import { isNear, placeOf } from '../town/places';
import { addPlain, amountOf, batchesOf } from './batches';
import { addSupply, spendSupply, supplyOf } from './supplies';

export interface Item {
  id: string;
  kind: 'base' | 'starter' | 'additive';
  name: string;
  blurb: string;
  price: number;
  rank: number;
  shopId: string;
}

export interface ShelfItem extends Item {
  owned: number;
  locked: Rejection | null;
}

export const ITEMS = createTable<Item>([
  ...BASES.all.flatMap(({ id, name, blurb, tubPrice, rank, shopId, starter }): Item[] => [
    { id, kind: 'base', name, blurb, price: tubPrice, rank, shopId },
    { ...starter, kind: 'starter', shopId },
  ]),
  ...ADDITIVES.all.map(({ id, name, blurb, cost, rank, shopId }): Item => {
    return { id, kind: 'additive', name, blurb, price: cost, rank, shopId };
  }),
]);

const CHARITY = { shopId: 'corner-shop', baseId: 'mumblemoss' };

function ownedOf(state: ReadonlyState, item: Item): number {
  if (item.kind !== 'base') {
    return supplyOf(state, item.id);
  }
  const tubs = batchesOf(state, 'tub');
  return amountOf(tubs.filter((tub) => tub.baseId === item.id && tub.effects.length === 0));
}

export function shopStock(state: ReadonlyState, shopId: string): ShelfItem[] {
  return ITEMS.all
    .filter((item) => item.shopId === shopId)
    .map((item) => ({
      ...item,
      owned: ownedOf(state, item),
      locked: lockedUntil(state, item.rank),
    }));
}

export function shopClosed(state: ReadonlyState, shopId: string): Rejection | null {
  const hours = DISTRICT_TERMS[placeOf(shopId).district].shopHours;
  return hours && !isBetweenHours(state, ...hours)
    ? { code: 'shopClosed', shopId, opensAt: hours[0] }
    : null;
}

export function isOnSale(state: ReadonlyState, itemId: string): boolean {
  return ITEMS.get(itemId).rank <= state.rank;
}

export function notAtCounter(state: ReadonlyState, shopId: string): Rejection | null {
  return isNear(state, shopId)
    ? shopClosed(state, shopId)
    : { code: 'notAtPlace', placeId: shopId };
}

export function deliveredPrice(itemId: string, amount: number): number {
  const price = ITEMS.get(itemId).price * amount;
  return price + Math.ceil(price * STOCK.deliveryMarkup);
}

export function priceOf(itemId: string, amount: number, deliver = false): number {
  return deliver ? deliveredPrice(itemId, amount) : ITEMS.get(itemId).price * amount;
}

function receive(state: State, item: Item, amount: number): void {
  if (item.kind === 'base') {
    addPlain(state, 'tub', { baseId: item.id, quality: STOCK.shopQuality, tubs: amount });
    addTally(state, 'tubsBought', amount);
    return;
  }
  addSupply(state, item.id, amount);
  if (item.kind === 'additive') {
    addTally(state, 'additivesBought', amount);
  }
}

export function purchase(
  state: State,
  itemId: string,
  amount: number,
  deliver: boolean,
  emit: Emit,
): void {
  spend(state, priceOf(itemId, amount, deliver), 'supplies', emit);
  receive(state, ITEMS.get(itemId), amount);
}

export const shopHandlers: Handlers<'buy' | 'refund' | 'scrounge'> = {
  buy(state, { itemId, amount, deliver }) {
    const item = ITEMS.find(itemId);
    if (!item) {
      return { code: 'unknownId', id: itemId };
    }
    if (item.rank === NEVER_ON_SALE) {
      return { code: 'notOnSale', itemId };
    }
    if (deliver && !hasLuxury(state, 'pigeon')) {
      return { code: 'noPigeon' };
    }
    if (ownedOf(state, item) + amount > STOCK.mostOfAnything) {
      return { code: 'tooMuchOf', itemId };
    }
    const price = priceOf(itemId, amount, deliver);
    return (
      lockedUntil(state, item.rank) ??
      (deliver ? null : notAtCounter(state, item.shopId)) ??
      cannotAfford(state, price) ??
      ((emit) => {
        purchase(state, itemId, amount, deliver ?? false, emit);
        emit({ type: 'bought', itemId, amount });
      })
    );
  },

  refund(state, { itemId, amount }) {
    const item = ITEMS.find(itemId);
    if (!item || item.kind === 'base' || item.rank === NEVER_ON_SALE) {
      return { code: 'noReturns' };
    }
    if (supplyOf(state, itemId) < amount) {
      return { code: 'tooLittleOf', itemId };
    }
    return (
      notAtCounter(state, item.shopId) ??
      ((emit) => {
        spendSupply(state, itemId, amount);
        earn(state, Math.floor(item.price * amount * STOCK.refundShare), 'refunds', emit);
      })
    );
  },

  scrounge(state) {
    // Crops that are still fresh don't count: without a rack they can't be sold.
    const hasGoods = state.batches.some((batch) => batch.form !== 'fresh');
    if (hasGoods || state.cash >= ITEMS.get(CHARITY.baseId).price) {
      return { code: 'noPity' };
    }
    return (
      notAtCounter(state, CHARITY.shopId) ??
      ((emit) => {
        receive(state, ITEMS.get(CHARITY.baseId), 1);

        emit({ type: 'bought', itemId: CHARITY.baseId, amount: 1 });
      })
    );
  },
};
