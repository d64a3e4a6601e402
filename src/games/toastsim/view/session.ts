import type { DeepReadonly } from '../../../core/deep-readonly';
import type { Session } from '../../../shell/session/session';
import { notify } from '../../../shell/ui/messages';
import { confirmLoss, type Loss } from '../../../shell/ui/questions';
import type { Command, Event } from '../sim/commands';
import { isFailed } from '../sim/service/service';
import type { Ticket } from '../sim/shift/ticket';
import type { Shift, State } from '../sim/state';
import { menuLabel } from '../text/menu/days';
import type { BookPage } from './book/OrderBook';

export type KitchenSession = Session<State, Command, Event>;

/** Sends a command, and tells the player why if it is refused. */
export function sendCommand(session: KitchenSession, command: Command): boolean {
  const refusal = session.send(command);
  if (refusal) {
    notify(refusal.reason);
  }
  return !refusal;
}

/** The plates that stand before the judge when a shift is over. */
export function platesOf({ service, tickets }: DeepReadonly<Shift>): DeepReadonly<Ticket[]> {
  return service ? [service.inspected].filter((plate) => plate !== null) : tickets;
}

/** What would be lost if this shift were replaced, or undefined if nothing would. */
export function lossOf(shift: DeepReadonly<DeepReadonly<Shift> | undefined>): Loss | undefined {
  if (
    shift?.menu.mode === 'endless' &&
    shift.service &&
    !isFailed(shift.service) &&
    (shift.menu.morning > 1 || shift.phase !== 'briefing')
  ) {
    return {
      title: 'Give up this run?',
      message: 'The next one starts from its first morning.',
      action: 'Give it up',
    };
  }
  if (shift?.phase !== 'cooking') {
    return undefined;
  }
  if (shift.service) {
    return {
      title: 'Give up this service?',
      message: 'Everyone who is waiting goes home, and it gets no mark.',
      action: 'Give it up',
    };
  }
  const message =
    shift.menu.mode === 'daily' && shift.scored
      ? 'This is your one scored go. It will stand as it is now.'
      : `${menuLabel(shift.menu)}: what you have cooked so far goes in the bin.`;
  return { title: 'Bin this order?', message, action: 'Bin it' };
}

export async function restart(session: KitchenSession): Promise<void> {
  const loss = lossOf(session.state.shift);
  if (!loss || (await confirmLoss(loss))) {
    sendCommand(session, { type: 'retry' });
  }
}

/** What each of the three screens of a shift is given. */
export interface PanelProps {
  session: KitchenSession;
  onBook(page?: BookPage): void;
}
