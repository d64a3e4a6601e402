import type { Behaviour } from '../behaviour';
import { carrierStatus } from '../belts/carriers';
import { type Intake, noteChange, receive, send } from '../belts/flow';
import { observe } from '../research/proofs';
import { LAWS } from './laws';

/** An item's clock starts afresh in each land. */
const cross: Intake = (state, building, item, _stamp, from) => {
  const released = LAWS[from.land].release?.(item) ?? item;
  if (!send(state, building, released, state.tick, from, ({ land }) => land !== from.land)) {
    return false;
  }
  if (released !== item) {
    noteChange(state, building, item, released);
  }
  observe(state, 'crossed', released.id, building);
  return true;
};

/** The only joint between the belts of two lands. */
export const waystone: Behaviour = {
  run: (state, building) => receive(state, building, cross),
  status: carrierStatus,
};
