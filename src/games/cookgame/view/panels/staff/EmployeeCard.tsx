import type { ReactNode } from 'react';
import { formatMoney } from '../../../../../core/format';
import { ROLES, type EmployeeProfile } from '../../../content/people/staff';
import { WORKPLACES } from '../../../sim/people/jobs';
import { secondsPerJob } from '../../../sim/people/staff';
import { stationsIn } from '../../../sim/production/stations';
import type { ReadonlyState } from '../../../sim/state/state';
import { idleText } from '../../../text/staff';
import { Portrait } from '../../art/Portrait';
import { useGame } from '../../store';
import { CommandButton } from '../kit/CommandButton';
import { Duties } from './Duties';
import { LetGo } from './LetGo';

/** The property with the most of their kind of station, less those that a colleague has already. */
function bestWorkplace(state: ReadonlyState, { role }: EmployeeProfile): string {
  const need = (propertyId: string): number => {
    const stations = stationsIn(state, propertyId, WORKPLACES[role]).length;
    const hands = state.employees.filter((employee) => employee.propertyId === propertyId).length;
    return stations / (hands + 1);
  };
  const ids = state.properties.map(({ id }) => id);
  return ids.reduce((best, id) => (need(id) > need(best) ? id : best));
}

export function EmployeeCard({ profile }: { profile: EmployeeProfile }): ReactNode {
  const { id: employeeId, name, role, wage } = profile;
  const { job, propertyId, seconds, locked } = useGame((state) => {
    const employee = state.employees.find(({ id }) => id === employeeId);
    return {
      job: employee && {
        duties: {
          propertyId: employee.propertyId,
          baseId: employee.baseId,
          recipeIds: employee.recipeIds,
        },
        idleReason: idleText(employee.idleReason),
        stuck: employee.stuck,
      },
      propertyId: bestWorkplace(state, profile),
      seconds: secondsPerJob(state, employeeId),
      locked: state.rank < profile.rank,
    };
  });
  const duty = `${ROLES[role].duty} A job takes ${seconds} seconds.`;
  return (
    <li className="card stack" aria-label={name} data-locked={locked || undefined}>
      <div className="media">
        <Portrait id={employeeId} size={52} expression={job?.stuck ? 'cross' : 'happy'} />
        <div className="grow">
          <h3>{name}</h3>
          <p className="aside">
            {ROLES[role].name} · {formatMoney(wage)} a day
          </p>
        </div>
        {job && <LetGo name={name} command={{ type: 'dismiss', employeeId }} />}
      </div>
      {job ? (
        <>
          <p
            className="tab-status"
            data-tone={job.stuck ? 'bad' : job.idleReason ? 'plain' : 'good'}
          >
            {job.idleReason ?? `Hard at work at the ${WORKPLACES[role]}.`}
          </p>
          <Duties employeeId={employeeId} duties={job.duties} />
          <p className="aside">{duty}</p>
        </>
      ) : (
        <>
          <p>{duty}</p>
          <p className="aside">{profile.blurb}</p>
          <CommandButton primary explain command={{ type: 'hire', employeeId, propertyId }}>
            Hire, {formatMoney(wage)}
          </CommandButton>
        </>
      )}
    </li>
  );
}
