import { BUILDINGS } from '../../content/buildings';
import type { Area } from '../../content/lands';
import type { Placement } from '../commands';
import type { Building, ReadonlyState } from '../state';
import { ahead, contains, grown, type Point, rimOf, square, tilesOf } from './geometry';
import { cellIn } from './terrain';

/** One empty list for all, since most buildings have nothing in most of their lists. */
export const NONE: readonly never[] = [];

export function cellOf(state: ReadonlyState, { x, y }: Point): number {
  return cellIn(state.map, x, y);
}

export function buildingAt(state: ReadonlyState, x: number, y: number): Building | undefined {
  return contains(state.map, x, y) ? state.grid[cellIn(state.map, x, y)] : undefined;
}

export function keepOf({ works }: ReadonlyState): Building | undefined {
  return [...works].find(({ type }) => type.effect === 'holds-hatches');
}

export function footprint(building: Building): Area {
  return square(building, building.type.size);
}

export function areaOf(placement: Placement): Area {
  return square(placement, BUILDINGS.get(placement.type).size);
}

export function placementOf({ type, x, y, direction, settings }: Building): Placement {
  return Object.keys(settings).length > 0
    ? { type: type.id, x, y, direction, settings: { ...settings } }
    : { type: type.id, x, y, direction };
}

/** Each building that has a tile in the area, once, in reading order. */
export function buildingsIn(state: ReadonlyState, area: Area): Building[] {
  const found: Building[] = [];
  const { map } = state;
  const left = Math.max(area.x, map.x);
  const top = Math.max(area.y, map.y);
  const right = Math.min(area.x + area.width, map.x + map.width);
  const bottom = Math.min(area.y + area.height, map.y + map.height);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const building = state.grid[cellIn(map, x, y)];
      // It is counted at its first tile within the area.
      if (building && x === Math.max(building.x, left) && y === Math.max(building.y, top)) {
        found.push(building);
      }
    }
  }
  return found;
}

export function buildingsNear(state: ReadonlyState, building: Building, tiles: number): Building[] {
  return buildingsIn(state, grown(footprint(building), tiles));
}

/** Whether two buildings share an edge. */
export function areTouching(first: Building, second: Building): boolean {
  const across = Math.max(
    first.x - second.x - second.type.size,
    second.x - first.x - first.type.size,
  );
  const down = Math.max(
    first.y - second.y - second.type.size,
    second.y - first.y - first.type.size,
  );
  return Math.max(across, down) === 0 && Math.min(across, down) < 0;
}

/** The buildings that share an edge with this one. */
export function touching(state: ReadonlyState, building: Building): Building[] {
  const found: Building[] = [];
  for (const { x, y } of rimOf(footprint(building))) {
    const other = buildingAt(state, x, y);
    if (other && !found.includes(other)) {
      found.push(other);
    }
  }
  return found;
}

/** The tile that a belt, bridge or arch hands on to. */
export function landingOf(building: Building): Point {
  return ahead(building, building.direction, building.settings.span ?? 1);
}

/** The belts, bridges and arches that hand on to any tile of this building, in reading order. */
export function landingOn(state: ReadonlyState, building: Building): readonly Building[] {
  if (building.type.size === 1) {
    return state.landings[building.cell] ?? NONE;
  }
  const found: Building[] = [];
  for (const tile of tilesOf(footprint(building))) {
    found.push(...(state.landings[cellOf(state, tile)] ?? NONE));
  }
  return found.sort(byCell);
}

export function byCell(first: Building, second: Building): number {
  return first.cell - second.cell;
}
