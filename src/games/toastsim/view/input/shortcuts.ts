import { useEffect } from 'react';
import { trackKeys } from '../../../../shell/input/keys';
import type { Command } from '../../sim/commands';
import { routeOf } from '../../sim/shift/route';
import type { Shift } from '../../sim/state';
import { sendCommand, type KitchenSession } from '../render/controller';
import { goTo, nextMove, turnTo } from '../hud/progress';

function commandFor(code: string, shift: Shift): Command | null {
  if (code === 'KeyR' && shift.phase !== 'briefing') {
    return { type: 'retry' };
  }
  if (shift.phase !== 'cooking') {
    const onward =
      shift.phase === 'briefing' ? 'begin' : shift.menu.mode === 'day' ? 'next' : 'retry';
    return code === 'Enter' ? { type: onward } : null;
  }
  if (code === 'Enter') {
    return nextMove(shift).command;
  }
  if (code === 'KeyT' && shift.tickets.length > 1) {
    return turnTo(shift, (shift.place.ticket + 1) % shift.tickets.length);
  }
  const stop =
    /^Digit\d$/.test(code) && routeOf(shift, shift.place.ticket)[Number(code.at(-1)) - 1];
  return stop ? goTo(stop) : null;
}

export function useShortcuts(session: KitchenSession): void {
  useEffect(() => {
    const keys = trackKeys(({ code, target, ctrlKey, metaKey, altKey }) => {
      const owner = code === 'Enter' ? 'dialog, button, a, summary' : 'dialog';
      const taken =
        ctrlKey || metaKey || altKey || (target instanceof Element && target.closest(owner));
      const command =
        !taken && !session.paused && !session.spectating && commandFor(code, session.state.shift);
      if (command) {
        sendCommand(session, command);
      }
    });
    return keys.stop;
  }, [session]);
}
