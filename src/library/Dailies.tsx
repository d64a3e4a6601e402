import type { ReactNode } from 'react';
import { countStreak, today } from '../shell/records/calendar';
import { readRecords } from '../shell/records/store';
import { JOBS, type Job } from './jobs';

/** Today's dailies, each with its result once it has been played. */
export function Dailies(): ReactNode {
  return (
    <nav className="dailies" aria-label="Today only">
      <strong aria-hidden>Today only</strong>
      {JOBS.map((job) => job.daily && <Daily key={job.id} job={job} />)}
    </nav>
  );
}

function Daily({ job }: { job: Job }): ReactNode {
  const { dailies } = readRecords(job.id);
  const result = dailies[today()];
  const streak = countStreak(Object.keys(dailies), today());
  return (
    <a href={`${job.id}/#daily`} data-done={result && true}>
      {job.daily}
      <small>
        {result?.detail ?? job.title}
        {streak > 1 && ` · ${streak} days running`}
      </small>
    </a>
  );
}
