import { nextBetween, nextChance, pick } from '../../../../core/random';
import { CUSTOMERS } from '../../content/people/customers';
import { HEAT, LOYALTY, ORDERS } from '../../content/tuning';
import { addTally, sendMessage, takeId } from '../career/accounts';
import { hasFeature } from '../career/ranks';
import type { Handlers } from '../handlers';
import { valueOf } from '../mixing/products';
import { profileOf } from '../new-town/tables';
import type { Rejection } from '../rejections';
import type { Emit } from '../state/events';
import type { Batch, Customer, Order, ReadonlyState, State } from '../state/state';
import { bagCapacity } from '../stock/batches';
import { heatDrawn, isOnStrike } from '../trouble/custody';
import { addLoyalty, customerIsOut, findCustomer, routinePlace } from './customers';
import { trySaying } from './lines';
import { appetiteOf, belowStandard, budgetOf, heatOfSale } from './offers';
import { applyFactors, budgetFactor, qualityFactor, type Goods } from './pricing';
import { handOver, meet, type Meeting, type Terms } from './selling';

const NO_ORDER: Rejection = { code: 'orderClosed' };

export function agreedOrder(state: ReadonlyState, customerId: string): Order | undefined {
  return state.orders.find((order) => order.customerId === customerId && order.status === 'agreed');
}

/** Why these goods won't do for an order, however many there are. */
export function unfitFor(order: Order, goods: Goods): Rejection | null {
  if (order.effectId && !goods.effects.includes(order.effectId)) {
    return { code: 'orderNeedsEffect', effectId: order.effectId };
  }
  if (valueOf(goods) < order.leastValue) {
    return { code: 'orderNeedsValue', worth: order.leastValue };
  }
  return belowStandard(CUSTOMERS.get(order.customerId), goods);
}

/** Mostly a thing that the player has. Now and then a favourite that they would have to make. */
function chooseWish(state: State, customer: Customer, stock: Batch): Goods & { special: boolean } {
  const { likes } = profileOf(state, customer.id);
  const favourites = state.recipes.filter(({ effects }) =>
    effects.some((id) => likes.includes(id)),
  );
  if (favourites.length > 0 && nextChance(state.random, ORDERS.specialChance)) {
    return { ...stock, effects: pick(state.random, favourites).effects, special: true };
  }
  return { ...stock, special: false };
}

function draftOrder(state: State, customer: Customer, stock: Batch): Order {
  const { random } = state;
  const profile = profileOf(state, customer.id);
  const wish = chooseWish(state, customer, stock);
  const liked = wish.effects.find((id) => profile.likes.includes(id));
  const fair = applyFactors(valueOf(wish), [
    budgetFactor(valueOf(wish), budgetOf(customer)),
    qualityFactor(wish.quality),
  ]);
  const premium =
    nextBetween(random, ...ORDERS.premium) * (wish.special ? ORDERS.specialPremium : 1);
  const unitPrice = Math.max(1, Math.round(fair * premium));
  const units = Math.round(appetiteOf(state, profile) * nextBetween(random, ...ORDERS.appetites));
  return {
    id: takeId(state),
    customerId: customer.id,
    status: 'asked',
    effectId: liked ?? wish.effects.find((id) => id !== profile.hates) ?? null,
    leastValue: Math.floor(valueOf(wish) * ORDERS.leastValueShare),
    units: Math.min(units, bagCapacity(state)),
    unitPrice,
    ceiling: Math.round(unitPrice * nextBetween(random, ...ORDERS.headroom)),
    placeId: pick(random, profile.haunts),
    secondsLeft: ORDERS.answerSeconds,
  };
}

function mayRing(state: State, customer: Customer): boolean {
  const profile = CUSTOMERS.get(customer.id);
  return (
    customer.standing === 'regular' &&
    customerIsOut(state, customer) &&
    !isOnStrike(state, customer.id) &&
    routinePlace(state, profile) !== profile.homeId &&
    !state.orders.some((order) => order.customerId === customer.id)
  );
}

function ring(state: State, emit: Emit): void {
  const callers = state.customers.filter((customer) => mayRing(state, customer));
  if (callers.length === 0 || state.orders.length >= ORDERS.mostOpen) {
    return;
  }
  const customer = pick(state.random, callers);
  const { standard } = CUSTOMERS.get(customer.id);
  const stock = state.batches.filter(
    (batch) => batch.form !== 'fresh' && batch.effects.length > 0 && batch.quality >= standard,
  );
  if (stock.length > 0) {
    const order = draftOrder(state, customer, pick(state.random, stock));
    state.orders.push(order);
    state.secondsToNextOrder = Math.round(nextBetween(state.random, ...ORDERS.secondsBetween));
    emit({ type: 'orderAsked', orderId: order.id });
  }
}

function close(state: State, order: Order, loyalty: number, emit: Emit): void {
  state.orders = state.orders.filter((other) => other !== order);
  addLoyalty(state, findCustomer(state, order.customerId) as Customer, loyalty, emit);
}

export function passOrderSecond(state: State, emit: Emit): void {
  if (!hasFeature(state, 'orders')) {
    return;
  }
  for (const order of state.orders) {
    order.secondsLeft = Math.max(0, order.secondsLeft - 1);
    if (order.secondsLeft === 0 && order.status === 'agreed') {
      const { customerId, placeId } = order;
      sendMessage(state, { code: 'stoodUp', customerId, placeId }, 'bad', emit);
      close(state, order, LOYALTY.missedOrder, emit);
    } else if (order.secondsLeft === 0) {
      close(state, order, 0, emit);
    }
  }
  state.secondsToNextOrder = Math.max(0, state.secondsToNextOrder - 1);
  if (state.secondsToNextOrder === 0) {
    ring(state, emit);
  }
}

function findOrder(state: State, orderId: number): Order | undefined {
  return state.orders.find((order) => order.id === orderId);
}

function agree(order: Order): void {
  order.status = 'agreed';
  order.secondsLeft = ORDERS.meetingSeconds;
}

/** A little too much brings their last offer. Far too much, and they hang up. */
function haggle(state: State, order: Order, unitPrice: number, emit: Emit): void {
  const { customerId, placeId } = order;
  const reply = (answer: 'givesIn' | 'standsFirm' | 'hangsUp', price: number): void =>
    sendMessage(
      state,
      {
        code: 'haggled',
        customerId,
        answer,
        price,
        placeId,
        quips: trySaying(state, `${customerId}:${answer}`),
      },
      answer === 'givesIn' ? 'good' : 'bad',
      emit,
    );
  if (unitPrice <= order.ceiling) {
    order.unitPrice = unitPrice;
    agree(order);
    addTally(state, 'countersWon');
    reply('givesIn', unitPrice);
  } else if (unitPrice <= order.ceiling * ORDERS.insultingAbove) {
    order.status = 'countered';
    reply('standsFirm', order.unitPrice);
  } else {
    reply('hangsUp', unitPrice);
    close(state, order, LOYALTY.refusedCounter, emit);
  }
}

export function cannotFill(order: Order, batch: Batch): Rejection | null {
  const { units } = order;
  return (
    unfitFor(order, batch) ?? (batch.amount < units ? { code: 'orderNeedsUnits', units } : null)
  );
}

export function termsOfOrder(state: ReadonlyState, { customerId, units, unitPrice }: Order): Terms {
  const { district } = CUSTOMERS.get(customerId);
  const heat = heatDrawn(state, district, heatOfSale(units) * HEAT.orderShare);
  return { units, total: units * unitPrice, heat };
}

export function fillOrder(state: State, order: Order, meeting: Meeting, emit: Emit): void {
  handOver(state, meeting, termsOfOrder(state, order), 'orders', emit);
  addTally(state, 'ordersDelivered');
  close(state, order, LOYALTY.perOrder, emit);
}

export const orderHandlers: Handlers<
  'acceptOrder' | 'counterOrder' | 'declineOrder' | 'deliver' | 'readMessages'
> = {
  acceptOrder(state, { orderId }) {
    const order = findOrder(state, orderId);
    return order && order.status !== 'agreed' ? () => agree(order) : NO_ORDER;
  },

  counterOrder(state, { orderId, unitPrice }) {
    const order = findOrder(state, orderId);
    if (order?.status !== 'asked') {
      return order ? { code: 'haggledAlready' } : NO_ORDER;
    }
    if (unitPrice <= order.unitPrice) {
      return { code: 'askForMore' };
    }
    return (emit) => haggle(state, order, unitPrice, emit);
  },

  declineOrder(state, { orderId }) {
    const order = findOrder(state, orderId);
    const loyalty = order?.status === 'agreed' ? LOYALTY.refusedCounter : 0;
    return order ? (emit) => close(state, order, loyalty, emit) : NO_ORDER;
  },

  deliver(state, { orderId, batchId }) {
    const order = findOrder(state, orderId);
    if (order?.status !== 'agreed') {
      return order ? { code: 'orderNotAgreed' } : NO_ORDER;
    }
    const meeting = meet(state, order.customerId, batchId);
    if ('code' in meeting) {
      return meeting;
    }
    if (state.police.wanted > 0) {
      return { code: 'losePolice' };
    }
    return cannotFill(order, meeting.batch) ?? ((emit) => fillOrder(state, order, meeting, emit));
  },

  readMessages: (state) => () => {
    state.lastReadMessageId = state.messages.at(-1)?.id ?? 0;
  },
};
