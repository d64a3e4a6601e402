import { BookOpen, LifeBuoy, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeepReadonly } from '../../../../core/deep-readonly';
import { KeyHint } from '../../../../shell/input/KeyHint';
import { useHints } from '../../../../shell/input/use-actions';
import { useProjection } from '../../../../shell/session/use-projection';
import { Button } from '../../../../shell/ui/Button';
import { isLastTicket } from '../../sim/shift/menu';
import type { State } from '../../sim/state';
import { isRiddle } from '../../text/customers';
import { guideOf } from '../../text/guide';
import { menuLabel } from '../../text/menu/days';
import { ticketText } from '../../text/menu/tickets';
import type { BookPage } from '../book/OrderBook';
import { controls } from '../controls';
import { useCookingShortcuts } from '../input/shortcuts';
import { JudgeAside } from '../judge/JudgeAside';
import { Pegs } from '../service/Pegs';
import { Tally } from '../service/Tally';
import { restart, sendCommand, type PanelProps } from '../session';
import { Dock } from './Dock';
import { HintBubble } from './HintBubble';
import { PaperTicket } from './PaperTicket';
import { Route } from './Route';
import { Senses } from './Senses';
import { Stubs } from './Stubs';

function PadTip({
  action,
  label,
}: {
  action: 'nextTicket' | 'help' | 'book';
  label: string;
}): ReactNode {
  return (
    <li>
      <KeyHint controls={controls} action={action} /> {label}
    </li>
  );
}

/** The page of the book that has to do with what is being cooked. */
function pageAtHand({ shift: { menu, tickets, place } }: DeepReadonly<State>): BookPage {
  if (isLastTicket(menu)) {
    return 'notebook';
  }
  return isRiddle(tickets[place.ticket]!.dish) ? 'regulars' : 'orders';
}

function Rail({ session, onBook }: PanelProps): ReactNode {
  const { label, spoilt, help, last, service, ticket, active } = useProjection(session, (state) => {
    const { shift } = state;
    const { menu, place, tickets, queue } = shift;
    return {
      // The rail has no room for the date.
      label:
        menu.mode === 'daily'
          ? `Course ${tickets.length} of ${tickets.length + queue.length}`
          : menuLabel(menu),
      spoilt: guideOf(shift).hint.anchor === 'retry',
      help: shift.help,
      last: isLastTicket(menu),
      service: shift.service !== null,
      active: place.ticket,
      ticket: ticketText(tickets[place.ticket]!, state),
    };
  });
  const pad = useHints() === 'gamepad';
  return (
    <div className="rail">
      <header>
        <h1>{service ? <Tally session={session} /> : label}</h1>
        {!last && (
          <Button
            icon={LifeBuoy}
            aria-label="Help"
            aria-pressed={help}
            onClick={() => sendCommand(session, { type: 'help', on: !help })}
          />
        )}
        <Button
          icon={BookOpen}
          aria-label="Order book"
          onClick={() => onBook(pageAtHand(session.state))}
        />
        {!service && (
          <Button
            destructive
            icon={RotateCcw}
            aria-label="Start again"
            data-wanted={spoilt || undefined}
            onClick={() => void restart(session)}
          />
        )}
      </header>
      {service && <Pegs session={session} />}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long ticket scrolls */}
      <div className="rail-ticket" tabIndex={0} role="group" aria-label="The ticket">
        <PaperTicket key={`${active} ${ticket.title}`} {...ticket} />
      </div>
      {!service && <Stubs session={session} />}
      {pad && (
        <ul className="rail-pad" aria-hidden>
          {service && <PadTip action="nextTicket" label="Next ticket" />}
          {!last && <PadTip action="help" label="Help" />}
          <PadTip action="book" label={last ? 'Notebook' : 'Book'} />
        </ul>
      )}
    </div>
  );
}

export function CookingHud({ session, onBook }: PanelProps): ReactNode {
  useCookingShortcuts(session, () => onBook(pageAtHand(session.state)));
  return (
    <>
      <Rail session={session} onBook={onBook} />
      <Route session={session} />
      <HintBubble session={session} />
      <Senses session={session} />
      <JudgeAside session={session} />
      <Dock session={session} />
      <span className="key-cursor" data-pin="cursor" />
    </>
  );
}
