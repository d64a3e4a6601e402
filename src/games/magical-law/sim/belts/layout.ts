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

/** Whether what lands on a building hands on to it. Two belts that meet head on feed nothing. */
export function isFeeder(belt: Building, building: Building): boolean {
  return isBelt(belt) && !(isBelt(building) && belt.direction === opposite(building.direction));
}

/** The belts that hand on to a building. */
export function feedersOf(state: ReadonlyState, building: Building): readonly Building[] {
  const landing = landingOn(state, building);
  return landing.every((each) => isFeeder(each, building))
    ? landing
    : landing.filter((each) => isFeeder(each, building));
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
  const belts: Building[] = [];
  for (const { x, y, outward } of rimOf(footprint(building))) {
    const belt = buildingAt(state, x, y);
    if (belt && isBelt(belt) && belt.direction === outward) {
      belts.push(belt);
    }
  }
  return belts;
}
