import type { DeepReadonly } from '../../../../core/deep-readonly';
import type { Command } from '../../sim/commands';
import {
  entryTo,
  placeOf,
  routeOf,
  samePlace,
  unfinishedStop,
  type Stop,
} from '../../sim/shift/route';
import type { Place, Shift } from '../../sim/state';
import { guideOf, tabOf } from '../../text/guide';

interface Move {
  label: string;
  command: Command;
  /** The present step is done, so this is the thing to do now. */
  due: boolean;
  /** The present step may be left, though it could be better. */
  offered: boolean;
}

export function goTo(stop: Place): Command {
  return { type: 'go', ...placeOf(stop) };
}

/** Where the big button leads: on to the next step that wants doing, or to the judge. */
export function nextMove(shift: DeepReadonly<Shift>): Move {
  const route = routeOf(shift, shift.place.ticket);
  const index = route.findIndex((stop) => samePlace(stop, shift.place));
  const here = route[index]!;
  const offered = Boolean(here.done || here.optional || here.locked);
  // With the help off, the button does not let on whether the step is any good.
  const standing = { offered, due: offered && !(shift.help && here.rough && !here.optional) };
  // A move that is not on offer yet is named for where it will lead.
  const skipping = offered && !standing.due;
  const wanted = ({ done, optional }: Stop): boolean => !done && !(optional && shift.service);
  const ahead = route.slice(index + 1).filter(wanted);
  const behind = route.slice(0, index).filter(({ done, optional }) => !done && !optional);
  // What was left on the heat comes before starting anything new.
  const waiting = [...behind.filter(({ busy }) => busy), ...ahead, ...behind];
  const stop =
    waiting.find(({ locked }) => !locked) ??
    (unfinishedStop(shift, shift.place.ticket) && waiting[0]);
  if (!stop) {
    return {
      label: skipping ? 'Serve as it is' : 'Serve',
      command: { type: 'serve' },
      ...standing,
    };
  }
  const tab = tabOf(shift, stop);
  if (guideOf(shift).hint.anchor === 'onward') {
    return { label: `Next: ${tab}`, command: goTo(stop), offered: true, due: true };
  }
  if (here.busy && !stop.locked && !shift.help) {
    return { label: `Meanwhile: ${tab}`, command: goTo(stop), offered: true, due: false };
  }
  return {
    label: skipping ? `Skip to ${tab.toLowerCase()}` : `Next: ${tab}`,
    command: goTo(stop),
    ...standing,
  };
}

export function turnTo(shift: DeepReadonly<Shift>, ticket: number): Command {
  return goTo(entryTo(shift, ticket) ?? shift.place);
}
