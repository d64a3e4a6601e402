import type { ReactNode } from 'react';
import { formatMoney } from '../../../../../core/format';
import { CUSTOMERS } from '../../../content/people/customers';
import { EFFECTS } from '../../../content/products/effects';
import { districtAt } from '../../../content/town/town';
import { belowStandard, unitPriceFor } from '../../../sim/people/offers';
import type { Goods } from '../../../sim/people/pricing';
import { EffectChip } from '../../art/EffectChip';
import { Portrait } from '../../art/Portrait';
import { useGame, useProfile } from '../../store';

function Craving({ id, price, goods }: { id: string; price: number; goods: Goods }): ReactNode {
  const profile = useProfile(id);
  const { name, likes, hates, standard } = profile;
  const has = (effectId: string): boolean => goods.effects.includes(effectId);
  const expression = has(hates) ? 'cross' : likes.some(has) ? 'delighted' : 'plain';
  return (
    <div className="media craving" role="group" aria-label={name}>
      <span key={expression} className="craving-face">
        <Portrait id={id} expression={expression} size={38} />
      </span>
      <div className="grow">
        <p>
          <span>{name}</span>
          <b>{belowStandard(profile, goods) ? `Quality ${standard}+` : formatMoney(price)}</b>
        </p>
        <span className="chips">
          {likes.map((effectId) => (
            <span key={effectId} data-missing={has(effectId) ? undefined : ''}>
              <EffectChip id={effectId} />
            </span>
          ))}
          {has(hates) && (
            <span className="chip bad craving-hate">Hates {EFFECTS.get(hates).name}</span>
          )}
        </span>
      </div>
    </div>
  );
}

/** What the customers nearest to hand love, and what each would pay for a unit of the mix. */
export function Cravings({ goods }: { goods: Goods }): ReactNode {
  const buyers = useGame((state) =>
    state.customers
      .filter(
        ({ id, standing }) =>
          standing !== 'stranger' && CUSTOMERS.get(id).district === districtAt(state.player),
      )
      .map((customer) => ({ id: customer.id, price: unitPriceFor(state, customer, goods) })),
  );
  return (
    buyers.length > 0 && (
      <div className="cravings">
        <h3>Who would pay what</h3>
        {buyers.map(({ id, price }) => (
          <Craving key={id} id={id} price={price} goods={goods} />
        ))}
      </div>
    )
  );
}
