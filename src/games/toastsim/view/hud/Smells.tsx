import type { ReactNode } from 'react';
import { useProjection } from '../../../../shell/session/use-projection';
import { DARKNESS, SMELLS } from '../../content/jobs/toast/toaster';
import { worksOf } from '../../sim/jobs/job';
import { smellOf } from '../../sim/jobs/toast/toaster';
import type { ToastWork } from '../../sim/jobs/toast/work';
import type { KitchenSession } from '../render/controller';

/** What the toaster smells of, wherever the cook is standing. */
export function Smells({ session }: { session: KitchenSession }): ReactNode {
  const smells = useProjection(session, ({ shift }) =>
    shift.tickets
      .flatMap((ticket) => worksOf<ToastWork>(ticket, 'toast'))
      .filter(({ stage }) => stage === 'toasting')
      .map(({ toaster, darkness, bread }) => ({
        bread,
        now: smellOf(toaster.aroma).name,
        wanted: DARKNESS[darkness].smell,
      })),
  );
  return (
    <div className="noses" role="status">
      {smells.map(({ bread, now, wanted }, slot) => (
        <p key={slot} className="nose" data-ready={now === wanted || undefined}>
          <span>{smells.length > 1 ? `The ${bread} smells` : 'It smells'}</span>
          <b key={now}>{now}</b>
          <span className="nose-scale" aria-hidden>
            {SMELLS.slice(1).map(({ name }) => (
              <i
                key={name}
                data-now={name === now || undefined}
                data-wanted={name === wanted || undefined}
              />
            ))}
          </span>
        </p>
      ))}
    </div>
  );
}
