import { BookOpen, ChefHat } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeepReadonly } from '../../../../core/deep-readonly';
import { formatCount, formatCountdown, formatList } from '../../../../core/format';
import { useChallenge } from '../../../../shell/page/challenges';
import { useProjection } from '../../../../shell/session/use-projection';
import { Button } from '../../../../shell/ui/Button';
import type { DishId } from '../../content/menu/dishes';
import { SERVICE } from '../../content/service';
import { isLastTicket, twistOf } from '../../sim/shift/menu';
import type { State } from '../../sim/state';
import { customerOf, isRiddle } from '../../text/customers';
import { briefingOf, describeRun, menuLabel, TWIST_TEXTS } from '../../text/menu/days';
import { DISH_TEXTS, ticketText, type TicketText } from '../../text/menu/tickets';
import { useCardShortcuts } from '../input/shortcuts';
import { Face } from '../service/Face';
import { sendCommand, type PanelProps } from '../session';
import { PaperTicket } from './PaperTicket';

interface Brief {
  label: string;
  title: string;
  brief: string;
  facts: string[];
  tickets: TicketText[];
  /** Those in the queue, by what they will order. */
  regulars: DishId[];
  help: boolean;
  last: boolean;
  service: boolean;
}

function briefingFrom(state: DeepReadonly<State>): Brief {
  const { menu, service, tickets, queue, help, scored } = state.shift;
  const twist = twistOf(menu);
  const facts = [
    twist && `${TWIST_TEXTS[twist].name}. ${TWIST_TEXTS[twist].effect}`,
    service &&
      `The door is open for ${formatCountdown(service.secondsLeft)}, but ${formatCount(SERVICE.walkouts - service.walkouts, 'walkout')} will shut it.`,
    menu.mode === 'endless' &&
      state.bestRun.served > 0 &&
      `Your best: ${describeRun(state.bestRun)}.`,
    !scored && 'You have had your scored go today. This one is for practice.',
    !service &&
      queue.length > 0 &&
      `To follow: ${formatList(queue.map(({ dish }) => DISH_TEXTS[dish as keyof typeof DISH_TEXTS][0].toLowerCase()))}.`,
  ];
  return {
    ...briefingOf(menu),
    label: menuLabel(menu),
    help,
    last: isLastTicket(menu),
    service: service !== null,
    facts: facts.filter((fact) => typeof fact === 'string'),
    tickets: service ? [] : tickets.map((ticket) => ticketText(ticket, state)),
    regulars: service
      ? [...new Set(queue.flatMap(({ dish }) => (dish && isRiddle(dish) ? dish : [])))]
      : [],
  };
}

export function Briefing({ session, onBook }: PanelProps): ReactNode {
  const { label, title, brief, facts, tickets, regulars, help, last, service } = useProjection(
    session,
    briefingFrom,
  );
  const toBeat = useChallenge()?.score;
  const begin = (): void => void sendCommand(session, { type: 'begin' });
  useCardShortcuts(session, { accept: begin });
  return (
    <section className="briefing">
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long ticket scrolls */}
      <div className="briefing-body" tabIndex={0} role="group" aria-label="Tickets">
        <header>
          <p className="eyebrow">{label}</p>
          <h1>{title}</h1>
          <p>{brief}</p>
        </header>
        <ul className="briefing-facts">
          {facts.map((fact) => (
            <li key={fact}>{fact}</li>
          ))}
          {toBeat !== undefined && <li>The mark to beat is {toBeat}.</li>}
        </ul>
        {tickets.map((ticket, index) => (
          <PaperTicket key={index} {...ticket} />
        ))}
        {regulars.length > 0 && (
          <ul className="briefing-queue" aria-label="In the queue">
            {regulars.map((dish) => (
              <li key={dish}>
                <Face dish={dish} note={0} />
                {customerOf({ dish, note: 0 }).name}
              </li>
            ))}
          </ul>
        )}
      </div>
      {!last && (
        <label className="help-choice">
          <input
            type="checkbox"
            checked={help}
            onChange={() => sendCommand(session, { type: 'help', on: !help })}
          />
          <span>
            Talk me through it <small>His top grade, S, needs this off.</small>
          </span>
        </label>
      )}
      <footer>
        <Button icon={BookOpen} onClick={() => onBook(last ? 'notebook' : 'orders')}>
          {last ? 'Notebook' : 'Orders'}
        </Button>
        <Button primary icon={ChefHat} onClick={begin}>
          {service ? 'Open the door' : 'Take the order'}
        </Button>
      </footer>
    </section>
  );
}
