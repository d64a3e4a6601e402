import { MARKS, withMarks } from '../../content/items';
import type { Behaviour } from '../behaviour';
import { carrierStatus } from '../belts/carriers';
import { type Intake, noteChange, receive, send } from '../belts/flow';
import { observeItem } from '../research/proofs';
import { LAWS } from './laws';

/** An item's clock starts afresh in each land, so one that has withered must leave its soul behind. */
const cross: Intake = (state, building, item, _stamp, from) => {
  const released = LAWS[from.land].release?.(item) ?? item;
  const marks = item.marks | (item.tags.includes('soul') ? MARKS.soulless : 0);
  if (
    !send(
      state,
      building,
      withMarks(released, marks),
      state.tick,
      from,
      ({ land }) => land !== from.land,
    )
  ) {
    return false;
  }
  if (released !== item) {
    noteChange(state, building, item, released);
  }
  observeItem(state, 'crossed', withMarks(released, marks), building);
  return true;
};

/** The only joint between the belts of two lands. */
export const waystone: Behaviour = {
  run: (state, building) => receive(state, building, cross),
  status: carrierStatus,
};
