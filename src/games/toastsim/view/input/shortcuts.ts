import { useEffect, useRef } from 'react';
import type { DeepReadonly } from '../../../../core/deep-readonly';
import { useActions } from '../../../../shell/input/use-actions';
import type { Command } from '../../sim/commands';
import { routeOf, samePlace, stopAt } from '../../sim/shift/route';
import { isOpen } from '../../sim/shift/ticket';
import type { Shift } from '../../sim/state';
import { tuneWireless } from '../audio/wireless';
import { controls, STEP_ACTIONS } from '../controls';
import { goTo, nextMove, turnTo } from '../hud/progress';
import { restart, sendCommand, type KitchenSession } from '../session';

/** A second tap of the key that served the plate must not also dismiss its verdict. */
const SETTLING_MILLISECONDS = 700;

function stepCommand(shift: DeepReadonly<Shift>, index: number): Command | undefined {
  const stop = routeOf(shift, shift.place.ticket)[index];
  return stop && goTo(stop);
}

/** The nearest open step in one direction, going round. */
function neighbourCommand(shift: DeepReadonly<Shift>, way: number): Command | undefined {
  const stops = routeOf(shift, shift.place.ticket).filter(
    (stop) => !stop.locked || samePlace(stop, shift.place),
  );
  const stop = stops.at(
    (stops.findIndex((each) => samePlace(each, shift.place)) + way) % stops.length,
  );
  return stop && goTo(stop);
}

function nextTicketCommand(shift: DeepReadonly<Shift>, way: number): Command | undefined {
  const open = [...shift.tickets.keys()].filter((index) => isOpen(shift.tickets[index]));
  return open.length > 1
    ? turnTo(shift, open.at((open.indexOf(shift.place.ticket) + way) % open.length)!)
    : undefined;
}

function actionCommand(shift: DeepReadonly<Shift>): Command | undefined {
  const action = stopAt(shift, shift.place)?.actions?.[0];
  return action ? { type: 'act', action } : undefined;
}

export function useCookingShortcuts(session: KitchenSession, openBook: () => void): void {
  // The panels may be a moment behind the state.
  const isCooking = (): boolean => session.state.shift.phase === 'cooking';
  const sending = (choose: (shift: DeepReadonly<Shift>) => Command | undefined) => (): void => {
    const command = isCooking() && choose(session.state.shift);
    if (command) {
      sendCommand(session, command);
    }
  };
  useActions(
    controls,
    'kitchen',
    {
      ...Object.fromEntries(
        STEP_ACTIONS.map((id, index) => [id, sending((shift) => stepCommand(shift, index))]),
      ),
      onward: sending((shift) => nextMove(shift).command),
      previousStep: sending((shift) => neighbourCommand(shift, -1)),
      nextStep: sending((shift) => neighbourCommand(shift, 1)),
      nextTicket: sending((shift) => nextTicketCommand(shift, 1)),
      previousTicket: sending((shift) => nextTicketCommand(shift, -1)),
      extra: sending(actionCommand),
      help: sending(({ help }) => ({ type: 'help', on: !help })),
      restart: () => void (isCooking() && restart(session)),
      book: openBook,
      wireless: tuneWireless,
    },
    !session.spectating,
  );
}

/** For a briefing or a verdict, whose buttons a gamepad reaches by itself. */
export function useCardShortcuts(
  session: KitchenSession,
  handlers: { accept(): void; again?(): void },
): void {
  // Counted from its first picture, which a slow machine may take a while to draw.
  const shownAt = useRef(Infinity);
  useEffect(
    () => session.onFrame(() => (shownAt.current = Math.min(shownAt.current, performance.now()))),
    [session],
  );
  const settled = (handler?: () => void) => (): void => {
    if (
      performance.now() - shownAt.current > SETTLING_MILLISECONDS ||
      session.state.shift.phase === 'briefing'
    ) {
      handler?.();
    }
  };
  useActions(
    controls,
    'cards',
    { accept: settled(handlers.accept), again: settled(handlers.again) },
    !session.spectating,
  );
}
