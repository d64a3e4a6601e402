import type { Command } from '../../sim/commands';
import { placeOf, routeOf, samePlace, unfinishedStop, type Stop } from '../../sim/shift/route';
import type { Shift } from '../../sim/state';

export interface Move {
  label: string;
  command: Command;
  /** The present step is done, so this is the thing to do now. */
  due: boolean;
  /** The present step may be left, though it could be better. */
  offered: boolean;
}

export function goTo(stop: Stop): Command {
  return { type: 'go', ...placeOf(stop) };
}

/** Where the big button leads: on to the next step that wants doing, or to the judge. */
export function nextMove(shift: Shift): Move {
  const route = routeOf(shift, shift.place.ticket);
  const here = route.findIndex((stop) => samePlace(stop, shift.place));
  const offered = Boolean(route[here]?.done || route[here]?.optional || route[here]?.locked);
  const standing = { offered, due: offered && !route[here]?.rough };
  // A move that is not on offer yet is named for where it will lead.
  const skipping = offered && !standing.due;
  const ahead = route.slice(here + 1).filter(({ done }) => !done);
  const behind = route.slice(0, here).filter(({ done, optional }) => !done && !optional);
  // What was left on the heat comes before starting anything new.
  const waiting = [...behind.filter(({ busy }) => busy), ...ahead, ...behind];
  const stop =
    waiting.find(({ locked }) => !locked) ??
    (unfinishedStop(shift, shift.place.ticket) && waiting[0]);
  return stop
    ? {
        label: skipping ? `Skip to ${stop.label.toLowerCase()}` : `Next: ${stop.label}`,
        command: goTo(stop),
        ...standing,
      }
    : { label: skipping ? 'Serve as it is' : 'Serve', command: { type: 'serve' }, ...standing };
}

/** Where to stand on turning to a ticket: at whatever is on the heat, or else at its next step. */
export function turnTo(shift: Shift, ticket: number): Command | null {
  const open = routeOf(shift, ticket).filter(({ locked }) => !locked);
  const stop = open.find(({ busy }) => busy) ?? open.find(({ done }) => !done) ?? open.at(-1);
  return stop ? goTo(stop) : null;
}
