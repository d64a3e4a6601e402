import { formatMoney } from '../../../../../core/format';
import { CUSTOMERS } from '../../../content/people/customers';
import { solves, valueOf } from '../../../sim/mixing/products';
import { findCustomer } from '../../../sim/people/customers';
import { riddleFrom } from '../../../sim/people/favours';
import { appetiteOf, offerFor } from '../../../sim/people/offers';
import { agreedOrder } from '../../../sim/people/orders';
import type { Command } from '../../../sim/state/commands';
import type { Batch, ReadonlyState } from '../../../sim/state/state';
import { batchesOf } from '../../../sim/stock/batches';
import { purposesOf } from '../../../sim/stock/purposes';
import { purposeName } from '../../../text/favours';
import { whyNot } from '../../../text/rejections';
import { factorLabel } from '../../../text/selling';

/** What offering one batch to a customer would come to: a sale, a sample or a delivery. */
export interface Deal {
  batch: Batch;
  command: Command;
  action: string;
  /** What a sale adds. It goes on the button, since a full bag pushes the receipt out of view. */
  heat?: number;
  total: number;
  figure: string;
  /** How the price was reached. */
  lines: [label: string, figure: string][];
  possible: boolean;
  /** What it would leave the bag with nothing for. */
  savedFor: string | null;
}

type Terms = Omit<Deal, 'batch' | 'possible' | 'savedFor'>;

function percentOf(factor: number): string {
  return `${factor > 1 ? '+' : '−'}${Math.round(Math.abs(factor - 1) * 100)}%`;
}

function saleOf(state: ReadonlyState, customerId: string, batch: Batch): Terms {
  const { units, unitPrice, total, heat, factors, refusal } = offerFor(state, customerId, batch);
  return {
    command: { type: 'sell', customerId, batchId: batch.id },
    heat: refusal ? undefined : Math.round(heat),
    action: refusal ? 'Sell' : `Sell ${units} for ${formatMoney(total)}`,
    total,
    figure: formatMoney(total),
    lines: [
      ['Worth', formatMoney(valueOf(batch))],
      ...factors.map((each): [string, string] => [
        factorLabel(each, batch),
        percentOf(each.factor),
      ]),
      ['Their offer', `${formatMoney(unitPrice)} each`],
    ],
  };
}

function termsOf(state: ReadonlyState, customerId: string, batch: Batch): Terms {
  if (findCustomer(state, customerId)?.standing === 'referred') {
    const command = { type: 'sample', customerId, batchId: batch.id } as const;
    return { command, action: 'Give a sample', total: -valueOf(batch), figure: 'Free', lines: [] };
  }
  const riddle = riddleFrom(state, findCustomer(state, customerId)!);
  if (riddle && solves(riddle, batch.effects)) {
    // It comes before any sale.
    return {
      command: { type: 'doFavour', customerId, batchId: batch.id },
      action: 'Do the favour',
      total: Number.MAX_SAFE_INTEGER,
      figure: 'Favour',
      lines: [],
    };
  }
  const order = agreedOrder(state, customerId);
  if (!order) {
    return saleOf(state, customerId, batch);
  }
  const total = order.units * order.unitPrice;
  return {
    command: { type: 'deliver', orderId: order.id, batchId: batch.id },
    action: `Deliver ${order.units} for ${formatMoney(total)}`,
    total,
    figure: formatMoney(total),
    lines: [['As agreed on the phone', `${formatMoney(order.unitPrice)} each`]],
  };
}

/** The purpose for which this sale would take the last thing in the bag that suits. */
function lastFor(state: ReadonlyState, customerId: string, batch: Batch): string | null {
  const others = batchesOf(state, 'bag').filter((each) => each !== batch);
  const purpose =
    batch.amount <= appetiteOf(state, CUSTOMERS.get(customerId)) &&
    purposesOf(state).find(
      ({ suits }) => suits(batch.effects) && !others.some(({ effects }) => suits(effects)),
    );
  return purpose ? purposeName(purpose.id) : null;
}

/** The best first, but what is wanted for something else last. */
export function dealsWith(state: ReadonlyState, customerId: string): Deal[] {
  return batchesOf(state, 'bag')
    .map((batch) => {
      const terms = termsOf(state, customerId, batch);
      const savedFor = terms.command.type === 'sell' ? lastFor(state, customerId, batch) : null;
      return { ...terms, batch, savedFor, possible: whyNot(state, terms.command) === null };
    })
    .toSorted(
      (first, second) =>
        Number(second.possible) - Number(first.possible) ||
        Number(first.savedFor !== null) - Number(second.savedFor !== null) ||
        second.total - first.total,
    );
}
