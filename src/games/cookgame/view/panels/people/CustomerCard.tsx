import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMoney } from '../../../../../core/format';
import { CUSTOMERS, type CustomerProfile } from '../../../content/people/customers';
import { DEMAND, LOYALTY } from '../../../content/tuning';
import { customerIsOut, findCustomer, isFriend } from '../../../sim/people/customers';
import { riddleFrom } from '../../../sim/people/favours';
import { appetiteOf, budgetOf } from '../../../sim/people/offers';
import type { Customer } from '../../../sim/state/state';
import { placeName } from '../../../text/names';
import { whyLocked } from '../../../text/rejections';
import { EffectChip, EffectChips } from '../../art/EffectChip';
import { Portrait } from '../../art/Portrait';
import { useGame } from '../../store';
import { Gauge } from '../kit/Gauge';
import { ShowMe } from '../kit/ShowMe';
import { RiddleCard } from './RiddleCard';

function Stranger({ profile }: { profile: CustomerProfile }): ReactNode {
  const lock = useGame((state) => whyLocked(state, 'referrals'));
  const friend = CUSTOMERS.find(String(profile.referrer))?.name;
  return (
    <li className="card media" data-locked>
      <UserRound aria-hidden size={44} />
      <div className="grow">
        <h3>{profile.role}</h3>
        <p className="aside">
          {friend} will introduce you at {LOYALTY.referralAt} loyalty. {lock}
        </p>
      </div>
    </li>
  );
}

export function CustomerCard({ profile }: { profile: CustomerProfile }): ReactNode {
  const view = useGame((state) => {
    const customer = findCustomer(state, profile.id) as Customer;
    return {
      standing: customer.standing,
      riddle: riddleFrom(state, customer),
      helped: isFriend(customer),
      loyalty: Math.floor(customer.loyalty),
      hunger: Math.max(0, 1 - customer.fullness / DEMAND.refusesAtFullness),
      placeId: customerIsOut(state, customer) ? customer.walker.goalId : null,
      budget: budgetOf(customer),
      appetite: appetiteOf(state, profile),
    };
  });
  if (view.standing === 'stranger') {
    return <Stranger profile={profile} />;
  }
  return (
    <li className="card stack">
      <div className="media">
        <Portrait id={profile.id} size={52} expression={view.hunger > 0 ? 'happy' : 'plain'} />
        <div className="grow">
          <h3>{profile.name}</h3>
          <p className="aside">{view.placeId ? placeName(view.placeId) : 'At home, asleep'}</p>
        </div>
        {view.placeId && <ShowMe placeId={view.placeId} />}
      </div>
      <dl className="tab-facts">
        <dt>Loves</dt>
        <dd>
          <EffectChips ids={profile.likes} />
        </dd>
        <dt>Hates</dt>
        <dd>
          <EffectChip id={profile.hates} />
        </dd>
        <dt>Buys</dt>
        <dd>
          {view.appetite} at a time, happily up to {formatMoney(view.budget)}
          {profile.standard > 0 && `, quality ${profile.standard}+`}
        </dd>
      </dl>
      {view.riddle && <RiddleCard riddle={view.riddle} />}
      {view.helped && (
        <p className="tab-status" data-tone="good">
          Forever in your debt, and buys in bulk
        </p>
      )}
      {view.standing === 'referred' ? (
        <p className="tab-status" data-tone="good">
          Would try a free sample
        </p>
      ) : (
        <div className="tab-pair">
          <Gauge
            label="Loyalty"
            share={view.loyalty / 100}
            reading={`${view.loyalty}`}
            color="var(--coral)"
          />
          <Gauge label="Appetite" share={view.hunger} />
        </div>
      )}
    </li>
  );
}
