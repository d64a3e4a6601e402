import { DEMAND, HEAT, REACH } from '../../content/tuning';
import { needsPractice } from '../career/accounts';
import type { Handlers } from '../handlers';
import { sameEffects } from '../mixing/products';
import type { Batch, ReadonlyState } from '../state/state';
import { batchesOf, isOneOff } from '../stock/batches';
import { purposesOf } from '../stock/purposes';
import { offerFor, type Offer } from './offers';
import { agreedOrder } from './orders';
import { handOver, meet, type Meeting } from './selling';

interface Sale {
  meeting: Meeting;
  offer: Offer;
}

/**
 * A good offer from each neighbour nearby, leaving alone what was made for a purpose and whoever
 * has come for an order. It looks like one deal from the street, so only the first draws
 * a deal's heat, and the others a little.
 */
export function crowdSales(state: ReadonlyState): Sale[] {
  const purposes = purposesOf(state);
  const goods = batchesOf(state, 'bag').filter(
    (batch) => !(isOneOff(batch) && purposes.some(({ suits }) => suits(batch.effects))),
  );
  const sales: Sale[] = [];
  const unsold = (batch: Batch): number =>
    sales.reduce(
      (left, { meeting, offer }) => left - (meeting.batch === batch ? offer.units : 0),
      batch.amount,
    );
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
    const [best] = goods
      .flatMap((batch) => {
        const meeting = meet(state, id, batch.id, REACH.crowdMetres);
        return 'code' in meeting
          ? []
          : { meeting, offer: offerFor(state, id, { ...batch, amount: unsold(batch) }) };
      })
      .sort((first, second) => appeal(second) - appeal(first));
    if (best && best.offer.units > 0) {
      best.offer.heat =
        sales.length > 0 ? HEAT.perUnitInACrowd * best.offer.units : best.offer.heat;
      sales.push(best);
    }
  }
  return sales;
}

export function sumOf(sales: readonly Sale[], key: 'total' | 'heat'): number {
  return sales.reduce((sum, { offer }) => sum + offer[key], 0);
}

export const crowdSaleHandlers: Handlers<'sellToAll'> = {
  sellToAll(state) {
    const sales = crowdSales(state);
    return (
      needsPractice(state, 'sales') ??
      (sales.length < 2
        ? { code: 'noCrowd' }
        : (emit) =>
            sales.forEach(({ meeting, offer }) => handOver(state, meeting, offer, 'sales', emit)))
    );
  },
};
