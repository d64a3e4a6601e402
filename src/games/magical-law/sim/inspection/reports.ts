import { ITEMS } from '../../content/items';
import type { Reason } from '../behaviour';
import { queuesFor } from '../belts/track';
import { statusOf } from '../machines/behaviours';
import type { Building, ReadonlyState } from '../state';
import { type Cause, hasWaitedLong, StallTracer } from './causes';

/** Stalls that the player chose, or can do nothing about yet. */
const UNALARMING: readonly Reason['code'][] = [
  'off',
  'held',
  'done',
  'tier-locked',
  'no-stock',
  'resting',
];

function hasInput({ gives, tray, hopper, stored, inputs }: Building): boolean {
  return (
    gives !== null ||
    tray.length + hopper > 0 ||
    Object.keys(stored).length > 0 ||
    inputs.some(({ count }) => count > 0)
  );
}

/** What holds up a building that has goods to work on, unless that is only a pause. */
export function stallOf(
  state: ReadonlyState,
  building: Building,
  tracer = new StallTracer(state),
): Cause | null {
  const cause = hasInput(building) ? tracer.whyIdle(building) : null;
  return cause?.passing && !queuesFor(building).some((track) => hasWaitedLong(state, track))
    ? null
    : cause;
}

/** Everything that has stopped and needs the player, and whatever idle buildings are traced to. Each is listed once. */
export function alerts(state: ReadonlyState): Cause[] {
  const tracer = new StallTracer(state);
  const found = new Map<Building, Cause>();
  for (const building of state.works) {
    if (building.type.medium && building.networks[0]?.members[0] !== building) {
      continue;
    }
    const reason = statusOf(state, building);
    const cause =
      reason.kind === 'stopped'
        ? { at: building, reason, passing: false }
        : reason.kind === 'idle' && stallOf(state, building, tracer);
    if (cause && !found.has(cause.at) && !UNALARMING.includes(cause.reason.code)) {
      found.set(cause.at, cause);
    }
  }
  return [...found.values()];
}

/** Totals since the game began. */
export function production({
  ledger,
}: ReadonlyState): { item: string; made: number; used: number; delivered: number }[] {
  return ITEMS.all
    .map(({ id, index }) => ({
      item: id,
      made: ledger.made[index]!,
      used: ledger.used[index]!,
      delivered: ledger.delivered[index]!,
    }))
    .filter(({ made, used, delivered }) => made + used + delivered > 0);
}
