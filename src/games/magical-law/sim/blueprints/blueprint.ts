import { BUILDINGS } from '../../content/buildings';
import type { Area } from '../../content/lands';
import { shifted } from '../../content/sketch';
import type { Direction, Placement } from '../commands';
import { ahead } from '../map/geometry';
import { buildingsIn, placementOf } from '../map/grid';
import type { Building, ReadonlyState } from '../state';

/** A layout whose top left corner is at 0, 0, in reading order, so equal layouts are equal lists. */
export type Layout = readonly Placement[];

export interface Blueprint {
  name: string;
  layout: Layout;
}

function sizeOf(placement: Placement): number {
  return BUILDINGS.get(placement.type).size;
}

export function boundsOf(placements: readonly Placement[]): Area {
  if (placements.length === 0) {
    return { x: 0, y: 0, width: 0, height: 0 };
  }
  let [west, north, east, south] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const placement of placements) {
    west = Math.min(west, placement.x);
    north = Math.min(north, placement.y);
    east = Math.max(east, placement.x + sizeOf(placement));
    south = Math.max(south, placement.y + sizeOf(placement));
  }
  return { x: west, y: north, width: east - west, height: south - north };
}

export function moved(placements: readonly Placement[], x: number, y: number): Placement[] {
  return shifted(placements, { x, y });
}

export function toLayout(placements: readonly Placement[]): Layout {
  const { x, y } = boundsOf(placements);
  return moved(placements, -x, -y).sort((a, b) => a.y - b.y || a.x - b.x);
}

/** Whatever touches the area, but for what belongs to the map. */
export function buildingsTouching(state: ReadonlyState, area: Area): Building[] {
  return buildingsIn(state, area).filter(({ type }) => !type.fixed);
}

export function capture(state: ReadonlyState, area: Area): Layout {
  return toLayout(buildingsTouching(state, area).map(placementOf));
}

/** Turns all that has a direction in a placement, given where the map's east and south go. */
function turned(placement: Placement, turn: (direction: Direction) => Direction): Placement {
  const { direction, settings } = placement;
  const aimed = {
    ...placement,
    direction: BUILDINGS.get(placement.type).rotatable ? turn(direction) : direction,
  };
  if (!settings) {
    return aimed;
  }
  const { priority, overflow, tie } = settings;
  const far = tie && ahead(ahead({ x: 0, y: 0 }, turn(0), tie[0]), turn(1), tie[1]);
  return {
    ...aimed,
    settings: {
      ...settings,
      ...(typeof priority === 'number' && { priority: turn(priority) }),
      ...(typeof overflow === 'number' && { overflow: turn(overflow) }),
      ...(far && { tie: [far.x, far.y] }),
    },
  };
}

/** A quarter turn clockwise. */
export function rotated(layout: Layout): Layout {
  return toLayout(
    layout.map((placement) => ({
      ...turned(placement, (direction) => ((direction + 1) % 4) as Direction),
      x: -placement.y - sizeOf(placement),
      y: placement.x,
    })),
  );
}

/** East and west change places. */
export function mirrored(layout: Layout): Layout {
  return toLayout(
    layout.map((placement) => ({
      ...turned(placement, (direction) => ((6 - direction) % 4) as Direction),
      x: -placement.x - sizeOf(placement),
    })),
  );
}

/** North and south change places, as they do across the Mirror's fold. */
export function flipped(layout: Layout): Layout {
  return rotated(rotated(mirrored(layout)));
}
