import { ahead, opposite, rimOf } from '../map/geometry';
import { buildingAt, footprint, landingOn } from '../map/grid';
import type { Building, ReadonlyState } from '../state';

/* How belts lie on the map, whatever tracks they have been joined into. */

export function isBelt(building: Building | null | undefined): boolean {
  return building?.type.role === 'belt';
}

export function tilesSpanned(belt: Building): number {
  return belt.settings.span ?? 1;
}

/** The belts that hand on to a building. Two belts that meet head on feed nothing. */
export function feedersOf(state: ReadonlyState, building: Building): Building[] {
  const refused = isBelt(building) ? opposite(building.direction) : null;
  return landingOn(state, building).filter((each) => isBelt(each) && each.direction !== refused);
}

export function buildingBehind(state: ReadonlyState, belt: Building): Building | undefined {
  const { x, y } = ahead(belt, opposite(belt.direction));
  return buildingAt(state, x, y);
}

/** The building that a belt leads away from, where other belts join it from the side. */
export function tappedBy(state: ReadonlyState, belt: Building): Building | null {
  const behind = buildingBehind(state, belt);
  const feeders = behind?.type.givesGoods ? feedersOf(state, belt) : [];
  return feeders.length > 0 && feeders.every(({ direction }) => direction !== belt.direction)
    ? behind!
    : null;
}

/** The belts that point straight away from a building. */
export function beltsLeaving(state: ReadonlyState, building: Building): Building[] {
  return rimOf(footprint(building)).flatMap(({ x, y, outward }) => {
    const belt = buildingAt(state, x, y);
    return belt && isBelt(belt) && belt.direction === outward ? belt : [];
  });
}
