import { canCatch, supplyOf } from '../inspection/supply';
import { byCell } from '../map/grid';
import { factorFor } from '../research/unlocks';
import type { Building, ReadonlyState } from '../state';
import { beltPerMinute } from './batches';

/** The lanterns that a machine draws on, and those of all that share one with it, in reading order. */
export function lanternsSharedBy(machine: Building): Building[] {
  const reached = new Set([machine]);
  for (const { neighbours } of reached) {
    neighbours.forEach((each) => reached.add(each));
  }
  return [...reached].filter(({ type }) => type.role === 'lantern').sort(byCell);
}

/**
 * The most souls a minute that a lantern could catch: one for each thing that its belts can bring in
 * time. `paceOf` says how many things a minute a building can give.
 */
export function catchOf(
  state: ReadonlyState,
  lantern: Building,
  paceOf: (giver: Building) => number,
): number {
  if (!canCatch(state, lantern)) {
    return 0;
  }
  const given = [...new Set(supplyOf(state, lantern).givers)].reduce(
    (sum, giver) => sum + paceOf(giver),
    0,
  );
  const carried = lantern.inputs.reduce(
    (sum, { belts }) => sum + (belts[0] ? beltPerMinute(belts[0].type.speed) : Infinity),
    0,
  );
  return Math.min(given, carried) * factorFor(state, 'souls');
}
