import { BookOpen, Check, Flame, Lock, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useProjection } from '../../../../shell/session/use-projection';
import { Button } from '../../../../shell/ui/Button';
import { menuLabel } from '../../sim/shift/menu';
import { routeOf, samePlace, stopAt } from '../../sim/shift/route';
import { JudgeAside } from '../judge/JudgeAside';
import { sendCommand, type KitchenSession } from '../render/controller';
import { Dock } from './Dock';
import { HintBubble } from './HintBubble';
import { Smells } from './Smells';
import { PaperTicket, ticketText } from './PaperTicket';
import { PlateAhead } from './PlateAhead';
import { goTo, turnTo } from './progress';

interface Props {
  session: KitchenSession;
}

function Rail({ session, onBook }: Props & { onBook(): void }): ReactNode {
  const { label, active, spoilt, tickets } = useProjection(session, ({ shift }) => ({
    // The rail has no room for the date.
    label: shift.menu.mode === 'daily' ? 'Daily order' : menuLabel(shift.menu),
    active: shift.place.ticket,
    spoilt: stopAt(shift, shift.place)?.hint.anchor === 'retry',
    tickets: shift.tickets.map((ticket, index) => ({
      ...ticketText(ticket),
      turn: ticket.verdict || index === shift.place.ticket ? null : turnTo(shift, index),
    })),
  }));
  const ticket = tickets[active];
  return (
    <div className="rail">
      <header>
        <h1>{label}</h1>
        <Button icon={BookOpen} aria-label="Order book" onClick={onBook} />
        <Button
          icon={RotateCcw}
          aria-label="Start again"
          data-wanted={spoilt || undefined}
          onClick={() => sendCommand(session, { type: 'retry' })}
        >
          {spoilt && 'Again'}
        </Button>
      </header>
      {ticket && <PaperTicket key={active} {...ticket} />}
      {tickets.map(
        ({ title, turn }, index) =>
          turn && (
            <Button key={index} className="ticket-stub" onClick={() => sendCommand(session, turn)}>
              Also waiting: {title}
            </Button>
          ),
      )}
      <PlateAhead session={session} />
    </div>
  );
}

function Route({ session }: Props): ReactNode {
  const stops = useProjection(session, ({ shift }) =>
    routeOf(shift, shift.place.ticket).map((stop) => {
      const standing = stop.busy
        ? 'busy'
        : stop.done && !stop.rough
          ? 'done'
          : stop.locked
            ? 'locked'
            : 'open';
      return {
        label: stop.label,
        standing,
        here: samePlace(stop, shift.place),
        command: goTo(stop),
      } as const;
    }),
  );
  const icons = { busy: Flame, done: Check, locked: Lock, open: undefined };
  return (
    <nav className="route" aria-label="Steps">
      {stops.map(({ label, standing, here, command }, index) => (
        <Button
          key={index}
          className="route-stop"
          icon={icons[standing]}
          data-standing={standing}
          aria-current={here ? 'step' : undefined}
          ref={here ? reveal : undefined}
          onClick={() => sendCommand(session, command)}
        >
          {label}
          {standing !== 'open' && <span className="visually-hidden">, {standing}</span>}
        </Button>
      ))}
    </nav>
  );
}

function reveal(tab: HTMLElement | null): void {
  tab?.scrollIntoView({ inline: 'center', block: 'nearest' });
}

export function CookingHud({ session, onBook }: Props & { onBook(): void }): ReactNode {
  return (
    <>
      <Rail session={session} onBook={onBook} />
      <Route session={session} />
      <HintBubble session={session} />
      <Smells session={session} />
      <JudgeAside session={session} />
      <Dock session={session} />
      <span className="key-cursor" data-pin="cursor" />
    </>
  );
}
