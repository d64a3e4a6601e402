import type { ReactNode } from 'react';
import type { DeepReadonly } from '../../../../core/deep-readonly';
import { formatCountdown } from '../../../../core/format';
import { KeyHint } from '../../../../shell/input/KeyHint';
import { useProjection } from '../../../../shell/session/use-projection';
import { Button } from '../../../../shell/ui/Button';
import { TOGETHER } from '../../content/judge';
import { plateAhead } from '../../sim/judge/house-rows';
import { isOpen } from '../../sim/shift/ticket';
import type { State } from '../../sim/state';
import { ticketText } from '../../text/menu/tickets';
import { controls } from '../controls';
import { sendCommand, type KitchenSession } from '../session';
import { turnTo } from './progress';

interface Clock {
  title: string;
  text: string;
  late: boolean;
}

/** The clock that is running on this plate: the other plate's, or else his own. */
function clockOf(state: DeepReadonly<State>): Clock | null {
  const { shift } = state;
  const ahead = plateAhead(shift, shift.place.ticket);
  const { dueSeconds, ageSeconds } = shift.tickets[shift.place.ticket]!;
  if (ahead) {
    const left = Math.ceil(TOGETHER.band.high - ahead.standingSeconds);
    return {
      title: `Served: ${ticketText(ahead, state).title}`,
      text: left > 0 ? `${left} s for this one` : 'This one is late',
      late: left <= 0,
    };
  }
  const late = ageSeconds > (dueSeconds ?? 0);
  return dueSeconds === null || shift.setup.untimed
    ? null
    : {
        title: 'He is waiting',
        text: late ? 'It is late' : formatCountdown(dueSeconds - ageSeconds),
        late,
      };
}

/** Under the ticket: the table's other ticket, and any clock. */
export function Stubs({ session }: { session: KitchenSession }): ReactNode {
  const { others, clock } = useProjection(session, (state) => ({
    clock: clockOf(state),
    others: state.shift.tickets.flatMap((ticket, index) =>
      isOpen(ticket) && index !== state.shift.place.ticket
        ? { title: ticketText(ticket, state).title, turn: turnTo(state.shift, index) }
        : [],
    ),
  }));
  return (
    <>
      {others.map(({ title, turn }) => (
        <Button key={title} className="ticket-stub" onClick={() => sendCommand(session, turn)}>
          Also waiting: {title} <KeyHint controls={controls} action="nextTicket" />
        </Button>
      ))}
      {clock && (
        <p className="ticket-stub plate-ahead" role="timer" data-late={clock.late || undefined}>
          {clock.title} <b>{clock.text}</b>
        </p>
      )}
    </>
  );
}
