import type { DeepReadonly } from '../../../../core/deep-readonly';
import { hashData } from '../../../../core/hash';
import { today } from '../../../../shell/records/calendar';
import { confirmLoss } from '../../../../shell/ui/questions';
import { placeIn } from '../../sim/record/modes';
import { firstDayDue, lockOn } from '../../sim/record/record';
import { pack } from '../../sim/saves/saves';
import { isFailed } from '../../sim/service/service';
import { modeOf, type Menu } from '../../sim/shift/menu';
import type { Shift } from '../../sim/state';
import { lossOf, sendCommand, type KitchenSession } from '../session';

/** Where the player has asked to go: a menu, or back to wherever the campaign was left. */
export type Destination = Menu | 'campaign';

export const NEW_RUN: Menu = { mode: 'endless', morning: 1 };

export function todaysOrder(): Extract<Menu, { mode: 'daily' }> {
  return { mode: 'daily', date: today() };
}

/** True if going there means going on with that shift. */
function continues(shift: DeepReadonly<Shift>, menu: Menu): boolean {
  if (menu.mode === 'endless') {
    return shift.service !== null && !isFailed(shift.service);
  }
  // A daily order's verdict is worth going back to, for its card.
  return (
    (shift.phase !== 'verdict' || menu.mode === 'daily') &&
    hashData(pack(shift.menu)) === hashData(pack(menu))
  );
}

/** Goes there within the one record. It asks first if that would replace something unfinished. */
export async function enter(session: KitchenSession, destination: Destination): Promise<boolean> {
  const { state } = session;
  const menu: Menu =
    destination === 'campaign' ? { mode: 'day', id: firstDayDue(state) } : destination;
  const mode = modeOf(menu);
  const place = placeIn(state, mode);
  if (place && (destination === 'campaign' || continues(place, menu))) {
    return place === state.shift || sendCommand(session, { type: 'resume', mode });
  }
  const loss = !lockOn(state, menu) && mode !== 'practice' && lossOf(place);
  return (!loss || (await confirmLoss(loss))) && sendCommand(session, { type: 'open', menu });
}
