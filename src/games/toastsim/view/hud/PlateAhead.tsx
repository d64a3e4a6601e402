import type { ReactNode } from 'react';
import { useProjection } from '../../../../shell/session/use-projection';
import { TOGETHER } from '../../content/judge';
import { plateAhead } from '../../sim/shift/serve';
import type { KitchenSession } from '../render/controller';

/** Once one of two plates has gone out, its stub counts down the time left for the other. */
export function PlateAhead({ session }: { session: KitchenSession }): ReactNode {
  const ahead = useProjection(session, ({ shift }) => {
    const plate = plateAhead(shift, shift.place.ticket);
    return (
      plate && {
        title: plate.title,
        secondsLeft: Math.max(0, Math.ceil(TOGETHER.band.high - plate.standingSeconds)),
      }
    );
  });
  return (
    ahead && (
      <p
        className="ticket-stub plate-ahead"
        role="timer"
        data-late={!ahead.secondsLeft || undefined}
      >
        Served: {ahead.title}
        <b>{ahead.secondsLeft ? `${ahead.secondsLeft} s for this one` : 'This one is late'}</b>
      </p>
    )
  );
}
