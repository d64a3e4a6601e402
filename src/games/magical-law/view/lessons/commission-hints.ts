import { formatList } from '../../../../core/format';
import { PORTAL } from '../../content/tuning';
import { commissionView, portalView } from '../../sim/queries';
import type { ReadonlyState } from '../../sim/state';
import { ticksIn } from '../../sim/time/ticks';
import { itemName } from '../../text/names';
import { anyOf } from './landmarks';
import { remark, type Hint } from './steps';

/** A hint that a good player may choose to ignore stays for this long into a commission. */
const PASSING_TICKS = ticksIn(40);

const portal = anyOf('portal');

/** Speaks up when the portal aims at what neither this commission nor the next one wants. */
export function aimHint(state: ReadonlyState): Hint | null {
  const { present, next } = commissionView(state);
  const { target } = portalView(state)!;
  if ([...present.wants, ...(next?.wants ?? [])].includes(target)) {
    return null;
  }
  const bias = PORTAL.strays.includes(present.wants[0]!)
    ? 'Common goods come fastest on throughput.'
    : 'A rare good comes fastest on stable.';
  const wanted = formatList(present.wants.map(itemName), 'or');
  return remark(portal, `Choose ${wanted} as the target, on the score card. ${bias}`)(state);
}

/** Suggests what to do with a refused good, until a filter picks it out. */
export function refusalHint(state: ReadonlyState): Hint | null {
  const { all, index, present } = commissionView(state);
  const { refuses, startTick } = present;
  const picker = anyOf('filter', ({ settings }) => settings.item === refuses);
  if (refuses === null || state.tick > startTick + PASSING_TICKS || picker(state)) {
    return null;
  }
  const remedy = all.slice(index).some(({ wants }) => wants.includes(refuses))
    ? 'It will be wanted later: filter it into a buffer, and belt that to the Keep when it is.'
    : 'Filter it out, and belt it back into the portal.';
  return remark(portal, `The Crown refuses ${itemName(refuses)}. ${remedy}`)(state);
}

/** Suggests working ahead, once a commission is filled with time to spare. */
export function spareTimeHint(state: ReadonlyState): Hint | null {
  const { present, next, filled, closing } = commissionView(state);
  if (
    !next ||
    closing ||
    filled < present.quota ||
    next.wants.includes(portalView(state)!.target)
  ) {
    return null;
  }
  const wanted = formatList(next.wants.map(itemName), 'or');
  return remark(portal, `Filled, with time to spare. Aim at ${wanted} now, and buffer it.`)(state);
}

/** Points out a buffer with no way out, when what it holds is wanted. */
export function hoardHint(state: ReadonlyState): Hint | null {
  const { wants } = commissionView(state).present;
  const hoard = anyOf(
    'buffer',
    ({ outputs, tray }) => outputs.length === 0 && tray.some(({ item }) => wants.includes(item.id)),
  );
  return remark(hoard, 'The Crown wants what this buffer holds. Belt it to the Keep.')(state);
}
