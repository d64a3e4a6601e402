import { BUILDINGS } from '../../content/buildings';
import type { Area } from '../../content/lands';
import type { Placement } from '../commands';
import type { Building, ReadonlyState } from '../state';
import { ahead, grown, type Point, rimOf, square, tilesOf } from './geometry';

export function cellOf(state: ReadonlyState, { x, y }: Point): number {
  return y * state.map.width + x;
}

export function buildingAt(state: ReadonlyState, x: number, y: number): Building | undefined {
  const { width, height } = state.map;
  return x >= 0 && y >= 0 && x < width && y < height ? state.grid[y * width + x] : undefined;
}

export function footprint(building: Building): Area {
  return square(building, building.type.size);
}

export function areaOf(placement: Placement): Area {
  return square(placement, BUILDINGS.get(placement.type).size);
}

export function placementOf({ type, x, y, direction, settings }: Building): Placement {
  const placement: Placement = { type: type.id, x, y, direction };
  return Object.keys(settings).length > 0 ? { ...placement, settings: { ...settings } } : placement;
}

/** Each building that has a tile in the area, once, in reading order. */
export function buildingsIn(state: ReadonlyState, area: Area): Building[] {
  const found = new Set<Building>();
  const right = Math.min(area.x + area.width, state.map.width);
  const bottom = Math.min(area.y + area.height, state.map.height);
  for (let y = Math.max(area.y, 0); y < bottom; y++) {
    for (let x = Math.max(area.x, 0); x < right; x++) {
      const building = state.grid[y * state.map.width + x];
      if (building) {
        found.add(building);
      }
    }
  }
  return [...found];
}

export function buildingsNear(state: ReadonlyState, building: Building, tiles: number): Building[] {
  return buildingsIn(state, grown(footprint(building), tiles));
}

/** The buildings that share an edge with this one. */
export function touching(state: ReadonlyState, building: Building): Building[] {
  const found = rimOf(footprint(building)).flatMap(({ x, y }) => buildingAt(state, x, y) ?? []);
  return [...new Set(found)];
}

/** The tile that a belt, bridge or arch hands on to. */
export function landingOf(building: Building): Point {
  return ahead(building, building.direction, building.settings.span ?? 1);
}

/** The belts, bridges and arches that hand on to any tile of this building, in reading order. */
export function landingOn(state: ReadonlyState, building: Building): Building[] {
  return tilesOf(footprint(building))
    .flatMap((tile) => state.landings.get(cellOf(state, tile)) ?? [])
    .sort(byCell);
}

export function byCell(first: Building, second: Building): number {
  return first.cell - second.cell;
}
