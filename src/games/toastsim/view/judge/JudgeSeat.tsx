import type { ReactNode } from 'react';
import type { Grade } from '../../content/judge';
import { Judge } from './Judge';

/** Mr Grist behind his table, and what he is saying. */
export function JudgeSeat({ grade, remark }: { grade: Grade; remark?: string }): ReactNode {
  return (
    <div className="judge-seat" data-pin="seat">
      <Judge grade={grade} />
      <figure className="remark" key={remark} hidden={!remark} aria-live="polite">
        <blockquote>{remark}</blockquote>
        <figcaption>Mr Grist</figcaption>
      </figure>
    </div>
  );
}
