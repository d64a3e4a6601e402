import { useEffect, useState, type ReactNode } from 'react';
import { formatCount } from '../../../../core/format';
import { useProjection } from '../../../../shell/session/use-projection';
import { PAGES_AT } from '../../content/judge';
import { goodPlates, pagesEarned } from '../../sim/record/record';
import { NOTEBOOK_PAGES } from '../../text/story';
import type { KitchenSession } from '../session';

function reveal(page: HTMLElement | null): void {
  page?.scrollIntoView({ block: 'nearest' });
}

/** The pages that he has left on the table. */
export function Notebook({ session }: { session: KitchenSession }): ReactNode {
  const { earned, good } = useProjection(session, (state) => ({
    earned: pagesEarned(state),
    good: goodPlates(state),
  }));
  const [firstNew] = useState(session.state.pagesRead);
  const needed = PAGES_AT[earned];
  useEffect(() => void session.send({ type: 'read' }), [session]);
  return (
    <div className="notebook">
      {NOTEBOOK_PAGES.slice(0, earned).map(({ date, text }, index) => (
        <article
          key={date}
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that a gamepad can turn to it
          tabIndex={0}
          aria-label={date}
          data-new={index >= firstNew || undefined}
          ref={index === firstNew ? reveal : undefined}
        >
          <h3>{date}</h3>
          <p>{text}</p>
        </article>
      ))}
      <p className="shell-aside">
        {needed === undefined
          ? 'The rest of the pages are blank.'
          : `He leaves a page behind when he has eaten well. The next takes a B or better on ${formatCount(needed - good, 'more day or service', 'more days or services')}.`}
      </p>
    </div>
  );
}
