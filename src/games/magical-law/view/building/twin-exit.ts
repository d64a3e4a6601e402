import type { Placement } from '../../sim/commands';
import { placementOf, twinPlacement } from '../../sim/queries';
import type { Building } from '../../sim/state';

/**
 * For a twin with no way out: the reflection of the belts that lead from the other one straight to an
 * outpost. The two may stand far apart, and every pair needs both.
 */
export function reflectedExit(machine: Building): Placement[] {
  const pair = [machine, ...machine.neighbours];
  const exit = pair
    .flatMap(({ outputs }) => outputs)
    .find(({ isLink, target }) => !isLink && target?.type.role === 'store');
  const isLacking = machine.land === 'mirror' && pair.some(({ outputs }) => outputs.length === 0);
  return exit && isLacking
    ? [...exit.belts, exit.target!].map((each) => twinPlacement(placementOf(each)))
    : [];
}
