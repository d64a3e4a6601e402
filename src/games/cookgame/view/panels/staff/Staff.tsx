import { Bird } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMoney } from '../../../../../core/format';
import { DEALERS, EMPLOYEES } from '../../../content/people/staff';
import { hasLuxury } from '../../../sim/career/perks';
import { useGame } from '../../store';
import { CommandButton } from '../kit/CommandButton';
import { DealerCard } from './DealerCard';
import { EmployeeCard } from './EmployeeCard';
import { Pipeline } from './Pipeline';
import './staff.css';

function Overview(): ReactNode {
  const view = useGame((state) => ({
    wages: state.employees.reduce((sum, { id }) => sum + EMPLOYEES.get(id).wage, 0),

    hasPigeon: hasLuxury(state, 'pigeon'),
    on: state.standingOrder,
  }));
  return (
    <div className="row tab-spread">
      <h3>Employees, {formatMoney(view.wages)} a day</h3>

      {view.hasPigeon ? (
        <CommandButton
          icon={Bird}
          aria-pressed={view.on}
          command={{ type: 'setStandingOrder', on: !view.on }}
        >
          Staff reorder supplies: {view.on ? 'on' : 'off'}
        </CommandButton>
      ) : (
        <p className="aside">
          Staff use your supplies. With a delivery pigeon they reorder for you.
        </p>
      )}
    </div>
  );
}

/** Shows who can be hired now, and who comes with the next rank. */
export function Staff(): ReactNode {
  const rank = useGame((state) => state.rank);
  const inSight = (profile: { rank: number }): boolean => profile.rank <= rank + 1;
  return (
    <>
      <Pipeline />
      <Overview />

      <ul className="cards tab-three-up">
        {EMPLOYEES.all.filter(inSight).map((profile) => (
          <EmployeeCard key={profile.id} profile={profile} />
        ))}
      </ul>
      <h3>Dealers</h3>
      <ul className="cards tab-three-up">
        {DEALERS.all.filter(inSight).map((profile) => (
          <DealerCard key={profile.id} profile={profile} />
        ))}
      </ul>
    </>
  );
}
