import { Timer } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCountdown, formatMoney } from '../../../../../core/format';
import { CUSTOMERS } from '../../../content/people/customers';
import { ORDERS } from '../../../content/tuning';
import { unfitFor } from '../../../sim/people/orders';
import type { Message } from '../../../sim/state/messages';
import type { Order, ReadonlyState } from '../../../sim/state/state';
import { batchesOf } from '../../../sim/stock/batches';
import { messageText } from '../../../text/messages';
import { batchName, customerName, placeName } from '../../../text/names';
import { EffectChip } from '../../art/EffectChip';
import { Portrait } from '../../art/Portrait';
import { useGame } from '../../store';
import { CommandButton } from '../kit/CommandButton';
import { ShowMe } from '../kit/ShowMe';

function readiness(state: ReadonlyState, order: Order): { ready: boolean; text: string } {
  for (const form of ['bag', 'stash'] as const) {
    const fit = batchesOf(state, form).find(
      (batch) => batch.amount >= order.units && !unfitFor(order, batch),
    );
    if (fit) {
      return { ready: true, text: `${batchName(state, fit)} in your ${form} will do.` };
    }
  }
  return { ready: false, text: `You have no batch of ${order.units} that will do, yet.` };
}

interface Props {
  order: Order;
  /** What they said to a counter-offer, if it has just been made. */
  reply?: Message;
  onHaggled(): void;
}

const CALLING_OFF = {
  title: 'Call it off?',
  message: 'The order is lost, and a little loyalty with it.',
  action: 'Call it off',
};

function Answers({ order, onHaggled }: Props): ReactNode {
  const { id: orderId, status } = order;
  const counters = ORDERS.counterOffers.map((factor) => Math.ceil(order.unitPrice * factor));
  return (
    <div className="row">
      {status !== 'agreed' && (
        <CommandButton primary command={{ type: 'acceptOrder', orderId }}>
          Accept
        </CommandButton>
      )}
      {status === 'agreed' && <ShowMe placeId={order.placeId}>Show the way</ShowMe>}
      {status === 'asked' &&
        [...new Set(counters)].map((unitPrice) => (
          <CommandButton
            key={unitPrice}
            command={{ type: 'counterOrder', orderId, unitPrice }}
            onDone={onHaggled}
          >
            Ask {formatMoney(unitPrice)}
          </CommandButton>
        ))}
      <CommandButton
        destructive
        confirm={status === 'agreed' ? CALLING_OFF : undefined}
        command={{ type: 'declineOrder', orderId }}
      >
        {status === 'agreed' ? 'Call it off' : 'Decline'}
      </CommandButton>
    </div>
  );
}

const NOTES = {
  asked: 'Ask for a little more and they may agree. Ask for a lot and they may hang up.',
  countered: 'That is their last offer.',
  agreed: 'Agreed. They will wait for you there.',
};
const EXPRESSIONS = { asked: 'happy', countered: 'cross', agreed: 'delighted' } as const;

function Reply({ tone, body }: Message): ReactNode {
  return (
    <p className={`speech ${tone}`} role="status">
      {messageText({ body }).text}
    </p>
  );
}

/** Stands in for an order that a greedy counter-offer has ended. */
export function LostOrderCard({ order, reply }: { order: Order; reply: Message }): ReactNode {
  return (
    <article className="card stack">
      <div className="media">
        <Portrait id={order.customerId} expression="cross" size={52} />
        <h3>{customerName(order.customerId)} has hung up</h3>
      </div>
      <Reply {...reply} />
    </article>
  );
}

export function OrderCard({ order, reply, onHaggled }: Props): ReactNode {
  const { name, standard } = CUSTOMERS.get(order.customerId);
  const { ready, text } = useGame((state) => readiness(state, order));
  return (
    <article
      className="card stack"
      aria-label={`Order from ${name}`}
      data-matter={order.status === 'agreed' ? 'meeting' : 'call'}
    >
      <div className="media">
        <Portrait id={order.customerId} expression={EXPRESSIONS[order.status]} size={52} />
        <div className="grow">
          <h3>{name}</h3>
          <p className="aside tab-inline">
            <Timer aria-hidden size={15} /> {formatCountdown(order.secondsLeft)} ·{' '}
            {placeName(order.placeId)}
          </p>
        </div>
        <p className="figure good">{formatMoney(order.units * order.unitPrice)}</p>
      </div>
      <p className="speech">
        {order.units} of something {order.effectId && <EffectChip id={order.effectId} />} worth{' '}
        {formatMoney(order.leastValue)} or more{standard > 0 && `, quality ${standard} or better`}.
        I will pay {formatMoney(order.unitPrice)} each.
      </p>
      <p className={ready ? 'good' : 'bad'}>{text}</p>
      {reply && <Reply {...reply} />}
      <Answers order={order} onHaggled={onHaggled} />
      <p className="aside">{NOTES[order.status]}</p>
    </article>
  );
}
