import { BookOpen, Check, CircleDot, Flame, LifeBuoy, Lock, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { KeyHint } from '../../../../shell/input/KeyHint';
import { useHints } from '../../../../shell/input/use-actions';
import { useProjection } from '../../../../shell/session/use-projection';
import { Button } from '../../../../shell/ui/Button';
import { isLastTicket } from '../../sim/shift/menu';
import { routeOf, samePlace, type Stop } from '../../sim/shift/route';
import { guideOf, tabOf } from '../../text/guide';
import { menuLabel } from '../../text/menu/days';
import { ticketText } from '../../text/menu/tickets';
import { controls } from '../controls';
import { useCookingShortcuts } from '../input/shortcuts';
import { JudgeAside } from '../judge/JudgeAside';
import { Pegs, Tally } from '../service/Pegs';
import { restart, sendCommand, type KitchenSession, type PanelProps } from '../session';
import { Dock } from './Dock';
import { HintBubble } from './HintBubble';
import { PaperTicket } from './PaperTicket';
import { goTo } from './progress';
import { Senses } from './Senses';
import { Stubs } from './Stubs';

const STANDING_ICONS = {
  busy: Flame,
  done: Check,
  worked: CircleDot,
  locked: Lock,
  open: undefined,
};

interface Props {
  session: KitchenSession;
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
      spoilt: !shift.service && guideOf(shift).hint.anchor === 'retry',
      help: shift.help,
      last: isLastTicket(menu),
      service: shift.service !== null,
      active: place.ticket,
      ticket: ticketText(tickets[place.ticket]!, state),
    };
  });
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
          onClick={() => onBook(last ? 'notebook' : 'orders')}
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
    </div>
  );
}

/** With the help off a tick would be a meter, so a step that has been done gets only a dot. */
function standingOf(
  { busy, done, rough, locked }: Stop,
  help: boolean,
): keyof typeof STANDING_ICONS {
  if (busy) {
    return 'busy';
  }
  if (done && !(help && rough)) {
    return help ? 'done' : 'worked';
  }
  return locked ? 'locked' : 'open';
}

function Route({ session }: Props): ReactNode {
  const stops = useProjection(session, ({ shift }) =>
    routeOf(shift, shift.place.ticket).map((stop) => ({
      label: tabOf(shift, stop),
      standing: standingOf(stop, shift.help),
      here: samePlace(stop, shift.place),
      command: goTo(stop),
    })),
  );
  const pad = useHints() === 'gamepad';
  return (
    <nav className="route" aria-label="Steps">
      {pad && <KeyHint controls={controls} action="previousStep" />}
      {stops.map(({ label, standing, here, command }, index) => (
        <Button
          key={index}
          className="route-stop"
          icon={STANDING_ICONS[standing]}
          data-standing={standing}
          aria-current={here ? 'step' : undefined}
          ref={here ? reveal : undefined}
          onClick={() => sendCommand(session, command)}
        >
          {label}
          {standing !== 'open' && <span className="visually-hidden">, {standing}</span>}
        </Button>
      ))}
      {pad && <KeyHint controls={controls} action="nextStep" />}
    </nav>
  );
}

function reveal(tab: HTMLElement | null): void {
  tab?.scrollIntoView({ inline: 'center', block: 'nearest' });
}

export function CookingHud({ session, onBook }: PanelProps): ReactNode {
  useCookingShortcuts(session, () => onBook());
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
