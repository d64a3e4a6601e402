import type { FocusEvent, ReactNode } from 'react';
import { currentDevice } from '../shell/input/device';
import type { Slot } from '../shell/saves/slot';
import { describeAge } from '../shell/ui/age';
import './card.css';
import type { Job } from './jobs';

const pictures = import.meta.glob<string>(
  '../../docs/images/{toastsim,ladder,cookgame,magical-law}.jpg',
  {
    eager: true,
    import: 'default',
  },
);

interface Props {
  job: Job;
  /** The slot that was played last in this game. */
  slot: Slot | undefined;
  pinned: boolean;
}

/** Not for a pointer, whose click would miss a card that moved under it. */
function showWhole({ currentTarget }: FocusEvent): void {
  if (currentDevice() === 'gamepad') {
    currentTarget.closest('article')?.scrollIntoView({ block: 'nearest' });
  }
}

export function JobCard({ job, slot, pinned }: Props): ReactNode {
  const progress = slot?.copies[0];
  return (
    <article className="card" aria-labelledby={job.id}>
      <span className={pinned ? 'card-pin' : 'card-tape'} />
      <img
        src={pictures[`../../docs/images/${job.id}.jpg`]}
        alt={job.picture}
        width={1280}
        height={720}
      />
      <div className="card-text">
        <p className="card-wanted">{job.wanted}</p>
        <h2 id={job.id}>
          <a
            href={`${job.id}/`}
            onFocus={showWhole}
            data-first={(pinned && !progress) || undefined}
          >
            {job.title}
          </a>
        </h2>
        <p className="card-pitch">{job.pitch}</p>
        {progress ? (
          <a
            className="card-continue"
            href={`${job.id}/?slot=${slot.id}`}
            onFocus={showWhole}
            data-first={pinned || undefined}
          >
            <strong>Continue</strong>
            <span>
              {progress.summary.headline}, {describeAge(progress.savedAt)}
            </span>
          </a>
        ) : (
          <span className="card-apply" aria-hidden>
            Start today
          </span>
        )}
      </div>
      <ul className="card-tags" aria-label="Tags">
        {job.tags.map((tag) => (
          <li key={tag}>{tag}</li>
        ))}
      </ul>
    </article>
  );
}
