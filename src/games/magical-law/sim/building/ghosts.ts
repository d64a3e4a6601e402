import { BUILDINGS } from '../../content/buildings';
import type { Area } from '../../content/lands';
import type { Placement } from '../commands';
import { overlaps, tilesOf } from '../map/geometry';
import { areaOf, buildingsIn, cellOf, placementOf } from '../map/grid';
import { onMap } from '../map/terrain';
import { isUnlocked } from '../research/unlocks';
import type { ReadonlyState, State } from '../state';
import { settingsFor } from './settings';

const LARGEST_SIZE = Math.max(
  ...BUILDINGS.all.filter(({ fixed }) => !fixed).map(({ size }) => size),
);

/** The ghosts that have a tile in an area. */
export function ghostsIn(state: ReadonlyState, area: Area): Placement[] {
  const reach = LARGEST_SIZE - 1;
  const corners = {
    x: area.x - reach,
    y: area.y - reach,
    width: area.width + reach,
    height: area.height + reach,
  };
  const near =
    state.ghosts.size < corners.width * corners.height
      ? [...state.ghosts.values()]
      : tilesOf(corners).flatMap(
          (tile) => (onMap(state.map, tile) && state.ghosts.get(cellOf(state, tile))) || [],
        );
  return near.filter((ghost) => overlaps(areaOf(ghost), area));
}

export function removeGhostsIn(state: State, area: Area): Placement[] {
  const ghosts = state.ghosts.size > 0 ? ghostsIn(state, area) : [];
  ghosts.forEach((ghost) => state.ghosts.delete(cellOf(state, ghost)));
  return ghosts;
}

export function addGhost(
  state: State,
  { type, x, y, direction, settings: given }: Placement,
): Placement {
  const settings = settingsFor(BUILDINGS.get(type), given);
  const ghost = { type, x, y, direction, ...(Object.keys(settings).length > 0 && { settings }) };
  state.ghosts.set(cellOf(state, ghost), ghost);
  return ghost;
}

/** The next tier of whatever in an area has one that is known, to be sent as a `build`. */
export function upgradesIn(state: ReadonlyState, area: Area): Placement[] {
  return buildingsIn(state, area).flatMap((building) => {
    const type = building.type.upgradesTo;
    return type && isUnlocked(state, 'buildings', type) ? { ...placementOf(building), type } : [];
  });
}
