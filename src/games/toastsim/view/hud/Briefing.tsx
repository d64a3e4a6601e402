import { BookOpen, ChefHat } from 'lucide-react';
import type { ReactNode } from 'react';
import { useProjection } from '../../../../shell/session/use-projection';
import { Button } from '../../../../shell/ui/Button';
import { menuLabel, readMenu } from '../../sim/shift/menu';
import { sendCommand, type KitchenSession } from '../render/controller';
import { PaperTicket, ticketText } from './PaperTicket';

export function Briefing({
  session,
  onBook,
}: {
  session: KitchenSession;
  onBook(): void;
}): ReactNode {
  const { label, title, brief, tickets } = useProjection(session, ({ shift, seed }) => ({
    ...readMenu(shift.menu, seed),
    label: menuLabel(shift.menu),
    tickets: shift.tickets.map(ticketText),
  }));
  return (
    <section className="briefing">
      <header>
        <p className="eyebrow">{label}</p>
        <h1>{title}</h1>
        <p>{brief}</p>
      </header>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long ticket scrolls */}
      <div className="briefing-tickets" tabIndex={0} role="group" aria-label="Tickets">
        {tickets.map((ticket, index) => (
          <PaperTicket key={index} {...ticket} />
        ))}
      </div>
      <footer>
        <Button icon={BookOpen} onClick={onBook}>
          Orders
        </Button>
        <Button primary icon={ChefHat} onClick={() => sendCommand(session, { type: 'begin' })}>
          Take the order
        </Button>
      </footer>
    </section>
  );
}
