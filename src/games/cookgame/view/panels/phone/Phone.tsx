import { useState, type ReactNode } from 'react';
import { RAIDS } from '../../../content/tuning';
import { hasFeature } from '../../../sim/career/ranks';
import type { Message } from '../../../sim/state/messages';
import type { Order } from '../../../sim/state/state';
import { whyLocked } from '../../../text/rejections';
import { useGame, useSession } from '../../store';
import { CommandButton } from '../kit/CommandButton';
import { ContractCard } from './ContractCard';
import { Messages } from './Messages';
import { NightRunCard } from './NightRunCard';
import { LostOrderCard, OrderCard } from './OrderCard';
import './phone.css';

interface Haggle {
  order: Order;
  reply: Message;
  hungUp: boolean;
}

export function Phone(): ReactNode {
  const { orders, lock, contracts, wholesale, shipsSurplus } = useGame((state) => ({
    orders: state.orders,
    lock: whyLocked(state, 'orders'),
    contracts: state.contracts,
    shipsSurplus: state.shipsSurplus,
    wholesale: hasFeature(state, 'contracts'),
  }));
  const session = useSession();
  const [haggles, setHaggles] = useState<Haggle[]>([]);
  // Whoever picks up a ringing phone sees the caller first. The cards then keep their places.
  const [ringing] = useState(orders.some(({ status }) => status !== 'agreed'));
  const noteReply = (order: Order): void => {
    const { messages, orders: open } = session.state;

    const reply = messages.findLast(({ body }) => body.code === 'haggled')!;
    setHaggles([...haggles, { order, reply, hungUp: !open.some(({ id }) => id === order.id) }]);
  };
  // A lost order keeps its place in the list, so that the answer is where the question was.
  const lost = haggles.filter(({ hungUp }) => hungUp).map(({ order }) => order);
  const listed = [
    ...orders.filter(({ id }) => !lost.some((order) => order.id === id)),
    ...lost,
  ].sort((first, second) => first.id - second.id);
  return (
    <div className="tab-columns">
      <section className="stack tab-section">
        {!ringing && <NightRunCard />}
        <h3>Orders</h3>
        {listed.length === 0 && (
          <p className="empty">
            {lock
              ? `Regulars will ring with orders that pay over the odds. ${lock}`
              : 'Nobody is ringing. Regulars call by day, when you have something mixed in stock.'}
          </p>
        )}
        {listed.map((order) => {
          const haggle = haggles.find((each) => each.order.id === order.id);
          return haggle?.hungUp ? (
            <LostOrderCard key={order.id} order={order} reply={haggle.reply} />
          ) : (
            <OrderCard
              key={order.id}
              order={order}
              reply={haggle?.reply}
              onHaggled={() => noteReply(order)}
            />
          );
        })}
        {ringing && <NightRunCard />}
        {wholesale && (
          <>
            <div className="row">
              <h3 className="grow">Wholesale</h3>
              <CommandButton
                aria-pressed={shipsSurplus}
                command={{ type: 'setShipsSurplus', on: !shipsSurplus }}
              >
                Ship what is spare: {shipsSurplus ? 'on' : 'off'}
              </CommandButton>
            </div>
            {shipsSurplus && (
              <p className="aside">
                A van calls on the hour. It leaves you a bagful, and keeps away at{' '}
                {RAIDS.caseOpensAtHeat} heat.
              </p>
            )}
          </>
        )}
        {wholesale && contracts.length === 0 && (
          <p className="empty">Buyers from out of town ring every few hours.</p>
        )}
        {contracts.map((contract) => (
          <ContractCard key={contract.id} contract={contract} />
        ))}
      </section>
      <Messages />
    </div>
  );
}
