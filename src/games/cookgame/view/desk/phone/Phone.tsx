import type { ReactNode } from 'react';
import { featureLock, hasFeature } from '../../../sim/career/ranks';
import { useGame } from '../../store';
import { ContractCard } from './ContractCard';
import { Messages } from './Messages';
import { OrderCard } from './OrderCard';
import './phone.css';

export function Phone(): ReactNode {
  const { orders, lock, contracts, wholesale } = useGame((state) => ({
    orders: state.orders,
    lock: featureLock(state, 'orders'),
    contracts: state.contracts,
    wholesale: hasFeature(state, 'contracts'),
  }));
  return (
    <div className="desk-columns">
      <section className="stack desk-section">
        <h3>Orders</h3>
        {orders.length === 0 && (
          <p className="empty">
            {lock
              ? `Regulars will ring with orders that pay over the odds. ${lock}`
              : 'Nobody is ringing. Regulars call by day, when you have something mixed in stock.'}
          </p>
        )}
        {orders.map((order) => (
          <OrderCard key={order.id} order={order} />
        ))}
        {wholesale && <h3>Wholesale</h3>}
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
