import type { Emit } from '../../../../core/simulation';
import { TOOLS, WARES, type ToolId, type WareId } from '../../content/equipment';
import type { Event, Refusal } from '../commands';
import type { Deed } from '../jobs/job';
import { idsOf } from '../parts/ids';
import { modifiersFor } from '../shift/shift';
import type { State } from '../state';

export function buy(state: State, ware: WareId, emit: Emit<Event>): Refusal | Deed {
  const short = WARES[ware].price - state.tips;
  if (state.owned.includes(ware)) {
    return { code: 'owned' };
  }
  if (short > 0) {
    return { code: 'too-dear', short };
  }
  return () => {
    state.tips -= WARES[ware].price;
    state.owned.push(ware);
    emit({ type: 'bought' });
  };
}

/** A tool takes effect with the next shift, or with this one if it has not begun. */
export function setToolUse(state: State, tool: ToolId, on: boolean): Refusal | Deed {
  if (!state.owned.includes(tool)) {
    return { code: 'not-owned' };
  }
  return () => {
    state.inUse = idsOf(TOOLS).filter((id) => (id === tool ? on : state.inUse.includes(id)));
    if (state.shift.phase === 'briefing') {
      state.shift.setup.modifiers = modifiersFor(state.shift.menu, state.inUse);
    }
  };
}
