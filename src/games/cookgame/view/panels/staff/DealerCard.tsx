import type { ReactNode } from 'react';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { formatMoney } from '../../../../../core/format';
import type { DealerProfile } from '../../../content/people/staff';
import { DISTRICTS } from '../../../content/town/town';
import type { Dealer } from '../../../sim/state/state';
import { amountOf } from '../../../sim/stock/batches';
import { placeName } from '../../../text/names';
import { idleText } from '../../../text/staff';
import { Portrait } from '../../art/Portrait';
import { useGame } from '../../store';
import { CommandButton } from '../kit/CommandButton';
import { Gauge } from '../kit/Gauge';
import { LetGo } from './LetGo';

function doing({ goods, walker }: DeepReadonly<Dealer>): string {
  const place = placeName(walker.goalId);
  if (goods.length === 0) {
    return `Fetching more from the stash at ${place}.`;
  }
  return walker.arrived ? `Selling at ${place}.` : `On the way to ${place}.`;
}

export function DealerCard({ profile }: { profile: DealerProfile }): ReactNode {
  const { id: dealerId, name, satchel } = profile;
  const { beat, locked } = useGame((state) => {
    const dealer = state.dealers.find(({ id }) => id === dealerId);
    return {
      beat: dealer && {
        idle: dealer.idleReason !== null,
        status: idleText(dealer.idleReason) ?? doing(dealer),
        units: amountOf(dealer.goods),
        earned: dealer.earned,
      },
      locked: state.rank < profile.rank,
    };
  });
  const district = DISTRICTS.find(({ id }) => id === profile.district)?.name;
  return (
    <li className="card stack" aria-label={name} data-locked={locked || undefined}>
      <div className="media">
        <Portrait id={dealerId} size={52} expression={beat?.idle ? 'plain' : 'happy'} />
        <div className="grow">
          <h3>{name}</h3>
          <p className="aside">
            {district} · keeps {Math.round(profile.cut * 100)}%
          </p>
        </div>
        {beat && <LetGo name={name} command={{ type: 'dismissDealer', dealerId }} />}
      </div>
      {beat ? (
        <>
          <p className="tab-status" data-tone={beat.idle ? 'bad' : 'good'}>
            {beat.status}
          </p>
          <Gauge
            label="Satchel"
            share={beat.units / satchel}
            reading={`${beat.units} of ${satchel}`}
          />
          <p>
            Has made you <b className="good">{formatMoney(beat.earned)}</b>
          </p>
        </>
      ) : (
        <>
          <p>Sells from your stash to passers-by, day and night.</p>
          <p className="aside">{profile.blurb}</p>
          <CommandButton primary explain command={{ type: 'hireDealer', dealerId }}>
            Sign up, {formatMoney(profile.signingFee)}
          </CommandButton>
        </>
      )}
    </li>
  );
}
