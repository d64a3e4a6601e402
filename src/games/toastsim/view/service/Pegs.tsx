import { Beef, Flame } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import type { DeepReadonly } from '../../../../core/deep-readonly';
import { useProjection } from '../../../../shell/session/use-projection';
import { Button } from '../../../../shell/ui/Button';
import { SPREADS } from '../../content/jobs/toast/spreads';
import type { DarknessId } from '../../content/jobs/toast/toaster';
import { SERVICE } from '../../content/service';
import type { Command } from '../../sim/commands';
import { worksOf } from '../../sim/jobs/job';
import type { ToastWork } from '../../sim/jobs/toast/work';
import { patienceLeft } from '../../sim/service/service';
import { routeOf } from '../../sim/shift/route';
import { isOpen, type Ticket } from '../../sim/shift/ticket';
import type { State } from '../../sim/state';
import { isRiddle } from '../../text/customers';
import { tabOf } from '../../text/guide';
import { textOf } from '../../text/jobs/registry';
import { ticketText } from '../../text/menu/tickets';
import { turnTo } from '../hud/progress';
import { SPREAD_LOOKS } from '../jobs/toast/spread-looks';
import { sendCommand, type KitchenSession } from '../session';
import { Face } from './Face';
import './service.css';

const HURRY_SHARE = 0.25;
const KNIFEFULS = { scrape: 0, thin: 1, regular: 2, thick: 3 };

interface Peg {
  customer: Pick<DeepReadonly<Ticket>, 'dish' | 'note'>;
  name: string;
  /** In whole percent, so that a card is not drawn again for less. */
  patience: number;
  /** Its next step, or how it smells or looks while it is on the heat. */
  stage: string;
  busy: boolean;
  here: boolean;
  turn: Command;
  /** Left out while a riddle keeps it. */
  toast?: { shade: DarknessId; spread: string; knifefuls: number };
}

function pegOf(state: DeepReadonly<State>, index: number): Peg | null {
  const { shift } = state;
  const ticket = shift.tickets[index];
  if (!ticket || !isOpen(ticket)) {
    return null;
  }
  const route = routeOf(shift, index);
  const stop =
    route.find(({ busy }) => busy) ?? route.find(({ done, optional }) => !done && !optional);
  const onHeat = stop?.busy ? ticket.works[stop.job] : undefined;
  const sense = onHeat && textOf(onHeat).sense?.(onHeat);
  const { title, lines } = ticketText(ticket, state);
  const [work] = lines.some(({ shade }) => shade) ? worksOf<ToastWork>(ticket, 'toast') : [];
  return {
    customer: { dish: ticket.dish, note: ticket.note },
    name: title,
    patience: Math.ceil(100 * patienceLeft(ticket)),
    stage: sense?.now ?? (stop ? tabOf(shift, stop) : 'Serve'),
    busy: Boolean(stop?.busy),
    here: index === shift.place.ticket,
    turn: turnTo(shift, index),
    toast: work?.topping
      ? {
          shade: work.darkness,
          spread: SPREAD_LOOKS[SPREADS[work.topping.spread].pot].body,
          knifefuls: KNIFEFULS[work.topping.amount],
        }
      : undefined,
  };
}

/** The rail of a service: who is waiting, for what, how far on it is, and how long they will stay. */
export function Pegs({ session }: { session: KitchenSession }): ReactNode {
  const pegs = useProjection(session, (state) =>
    Array.from({ length: SERVICE.rail }, (_, index) => pegOf(state, index)),
  );
  return (
    <ul className="pegs" aria-label="The rail">
      {pegs.map((peg, index) => (
        <li key={index}>
          {peg && (
            <Button
              key={peg.name}
              className="peg"
              aria-label={`${peg.name}: ${peg.stage}, ${peg.patience}% of their patience left`}
              aria-current={peg.here || undefined}
              data-busy={peg.busy || undefined}
              data-hurry={peg.patience < 100 * HURRY_SHARE || undefined}
              onClick={() => sendCommand(session, peg.turn)}
            >
              <span className="peg-name">{peg.name}</span>
              <Face
                {...peg.customer}
                mood={
                  peg.patience < 100 * HURRY_SHARE ? 'cross' : peg.patience < 55 ? 'flat' : 'glad'
                }
              />
              <span className="peg-order dab" data-shade={peg.toast?.shade}>
                {peg.toast ? (
                  Array.from({ length: Math.max(1, peg.toast.knifefuls) }, (_, stripe) => (
                    <i key={stripe} style={{ background: peg.toast?.spread }} />
                  ))
                ) : isRiddle(peg.customer.dish) ? (
                  '?'
                ) : (
                  <Beef size="100%" />
                )}
              </span>
              <b>
                {peg.busy && <Flame size={15} />}
                {peg.stage}
              </b>
              <span
                className="peg-patience"
                style={{ '--left': `${peg.patience}%` } as CSSProperties}
              />
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}
