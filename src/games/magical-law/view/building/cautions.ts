import { formatList } from '../../../../core/format';
import { BUILDINGS } from '../../content/buildings';
import { FREQUENCIES } from '../../content/runes';
import type { Placement } from '../../sim/commands';
import { rimOf, square, type Point } from '../../sim/map/geometry';
import { buildingAt, costOf, pipeView } from '../../sim/queries';
import type { ReadonlyState } from '../../sim/state';
import { itemName } from '../../text/names';
import type { Ghost } from './ghost';

/** Arches are left out, since nothing joins their sides. */
function frequenciesAround(state: ReadonlyState, corner: Point, size: number): string[] {
  return rimOf(square(corner, size)).flatMap(({ x, y }) => {
    const building = buildingAt(state, x, y);
    const joins = building?.type.medium === 'mana' && building.type.reach === 1;
    return (joins && pipeView(state, building).frequency) || [];
  });
}

/** Warns of a pipe or a well that would bring two frequencies together. */
export function mixingCaution(
  state: ReadonlyState,
  placements: readonly Placement[],
): string | null {
  const met = placements.flatMap((placement) => {
    const { medium, reach, effect, size } = BUILDINGS.get(placement.type);
    return medium === 'mana' && reach === 1 && !effect
      ? [placement.settings?.frequency, ...frequenciesAround(state, placement, size)]
      : [];
  });
  const joined = FREQUENCIES.filter((frequency) => met.includes(frequency));
  return joined.length > 1
    ? `This joins ${formatList(joined)} mana, and a mixed pipe stops.`
    : null;
}

export function shortfall(state: ReadonlyState, ghosts: readonly Ghost[]): string | null {
  const cost = costOf(
    state,
    ghosts
      .filter(
        ({ placement, refusal }) =>
          !refusal &&
          buildingAt(state, placement.x, placement.y)?.type !== BUILDINGS.get(placement.type),
      )
      .map(({ placement }) => placement),
  );
  const lacking = Object.entries(cost)
    .map(([item, count]) => ({ item, count: count - (state.stock[item] ?? 0) }))
    .filter(({ count }) => count > 0)
    .map(({ item, count }) => `${count} ${itemName(item)}`);
  return state.free || lacking.length === 0
    ? null
    : `Short of ${formatList(lacking)}: what can’t be paid for will wait, and build itself.`;
}
