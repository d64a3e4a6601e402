import { Footprints, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCountdown } from '../../../../core/format';
import { useProjection } from '../../../../shell/session/use-projection';
import { SERVICE } from '../../content/service';
import { pence } from '../../text/format';
import type { KitchenSession } from '../session';

/** The door's clock, the tips and the walkouts. */
export function Tally({ session }: { session: KitchenSession }): ReactNode {
  const { secondsLeft, tips, walkouts } = useProjection(session, ({ shift: { service } }) => ({
    secondsLeft: Math.ceil(service?.secondsLeft ?? 0),
    tips: service?.tips ?? 0,
    walkouts: service?.walkouts ?? 0,
  }));
  return (
    <span className="tally">
      <span role="timer">{secondsLeft > 0 ? formatCountdown(secondsLeft) : 'Shut'}</span>
      <small>
        <span key={tips} className="tally-tips">
          {pence(tips)}
        </span>
        <span
          className="tally-walkouts"
          role="img"
          aria-label={`${walkouts} of ${SERVICE.walkouts} walkouts`}
        >
          {Array.from({ length: SERVICE.walkouts }, (_, index) =>
            index < walkouts ? <X key={index} data-gone /> : <Footprints key={index} />,
          )}
        </span>
      </small>
    </span>
  );
}
