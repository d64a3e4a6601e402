import { DEMAND, HEAT, RAIDS, REACH } from '../../content/tuning';
import { needsPractice } from '../career/accounts';
import type { Handlers } from '../handlers';
import { sameEffects, valueOf } from '../mixing/products';
import type { Batch, Order, ReadonlyState } from '../state/state';
import { batchesOf } from '../stock/batches';
import { forSale } from '../stock/purposes';
import { heatDrawn } from '../trouble/custody';
import { findCustomer } from './customers';
import { flood, marketOf } from './markets';
import { offerFor } from './offers';
import { agreedOrder, cannotFill, fillOrder, termsOfOrder } from './orders';
import { feed, handOver, meet, type Meeting, type Terms } from './selling';

interface Sale {
  meeting: Meeting;
  offer: Terms;
  order?: Order;
}

function unitsTaken(sales: readonly Sale[], batch: Batch): number {
  return sumOf(
    sales.filter(({ meeting }) => meeting.batch === batch),
    'units',
  );
}

/** What was agreed on the phone with anybody nearby, from the cheapest goods that will do. */
function deliveries(state: ReadonlyState): Sale[] {
  const sales: Sale[] = [];
  const bag = batchesOf(state, 'bag').sort((first, second) => valueOf(first) - valueOf(second));
  for (const order of state.orders.filter(({ status }) => status === 'agreed')) {
    const batch = bag.find(
      (each) => !cannotFill(order, { ...each, amount: each.amount - unitsTaken(sales, each) }),
    );
    const meeting = batch && meet(state, order.customerId, batch.id, REACH.crowdMetres);
    if (meeting && !('code' in meeting)) {
      sales.push({ meeting, offer: termsOfOrder(state, order), order });
    }
  }
  return sales;
}

/**
 * A good offer from each neighbour nearby, but for whoever has come for an order. It looks
 * like one deal from the street, so only the first draws a deal's heat, and the others a little.
 */
function oneRound(
  state: ReadonlyState,
  goods: Map<Batch, number>,
  earlier: readonly Sale[],
): Sale[] {
  const sales: Sale[] = [];
  const unsold = (batch: Batch): number =>
    Math.max(0, goods.get(batch)! - unitsTaken([...earlier, ...sales], batch));
  // One thing sold to everybody would go stale at a stroke, so the bag is shared out.
  const appeal = ({ meeting: { batch }, offer }: Sale): number =>
    [
      ...state.customers.map(({ lastBought }) => lastBought),
      ...sales.map(({ meeting }) => meeting.batch.effects),
    ].reduce(
      (worth, had) =>
        had && sameEffects(had, batch.effects) ? worth * DEMAND.appealOfARepeat : worth,
      offer.total,
    );
  for (const { id } of state.customers.filter((each) => !agreedOrder(state, each.id))) {
    const [best] = [...goods.keys()]
      .flatMap((batch) => {
        const meeting = meet(state, id, batch.id, REACH.crowdMetres);
        return 'code' in meeting
          ? []
          : { meeting, offer: offerFor(state, id, { ...batch, amount: unsold(batch) }) };
      })
      .sort((first, second) => appeal(second) - appeal(first));
    if (best && best.offer.units > 0) {
      const { meeting, offer } = best;
      if (earlier.length + sales.length > 0) {
        offer.heat = heatDrawn(state, meeting.profile.district, HEAT.perUnitInACrowd * offer.units);
      }
      sales.push(best);
    }
  }
  return sales;
}

/** The customers and markets as these sales would leave them. */
function afterSales(state: ReadonlyState, sales: readonly Sale[]): ReadonlyState {
  const after = {
    ...state,
    customers: state.customers.map((customer) => ({ ...customer })),
    markets: state.markets.map((market) => ({ ...market, staleness: { ...market.staleness } })),
  };
  for (const { meeting, offer } of sales) {
    const { profile, batch } = meeting;
    feed(after, findCustomer(after, profile.id)!, batch, offer.units);
    flood(marketOf(after, profile.district), batch, offer.units);
  }
  return after;
}

/**
 * Orders are filled and everybody else is served, from all but what was made for a purpose. Then they have second helpings,
 * for as long as that keeps the heat below what would open a case.
 */
export function crowdSales(state: ReadonlyState): Sale[] {
  const goods = forSale(state, 'bag');
  const sales = deliveries(state);
  sales.push(...oneRound(state, goods, sales));
  for (let served = 0; served < sales.length;) {
    served = sales.length;
    for (const { meeting, offer } of oneRound(afterSales(state, sales), goods, sales)) {
      const heat = state.heat + sumOf(sales, 'heat') + offer.heat;
      if (offer.heat === 0 || heat < RAIDS.caseOpensAtHeat) {
        const customer = findCustomer(state, meeting.customer.id)!;
        sales.push({ meeting: { ...meeting, customer }, offer });
      }
    }
  }
  return sales;
}

export function buyersOf(sales: readonly Sale[]): string[] {
  return [...new Set(sales.map(({ meeting }) => meeting.customer.id))];
}

export function sumOf(sales: readonly Sale[], key: keyof Terms): number {
  return sales.reduce((sum, { offer }) => sum + offer[key], 0);
}

export const crowdSaleHandlers: Handlers<'sellToAll'> = {
  sellToAll(state) {
    const sales = crowdSales(state);
    return (
      needsPractice(state, 'sales') ??
      (state.police.wanted > 0 ? { code: 'beingChased' } : null) ??
      (buyersOf(sales).length < 2
        ? { code: 'noCrowd' }
        : (emit) =>
            sales.forEach(({ meeting, offer, order }) =>
              order
                ? fillOrder(state, order, meeting, emit)
                : handOver(state, meeting, offer, 'sales', emit),
            ))
    );
  },
};
