import type { DeepReadonly } from '../../../../core/deep-readonly';
import { ITEMS } from '../../content/items';
import { type Area, type LandId, LANDS, MAP_AREA } from '../../content/lands';
import { contains, type Point, tilesOf } from './geometry';

export type Patch = Area & { item: string };

export interface Terrain extends Area {
  zones: readonly { id: LandId; area: Area }[];
  patches: readonly Patch[];
  /** Each fills the oval within its area. Nothing stands in one, but bridges and arches cross it. */
  pools: readonly Area[];
  /** By cell: one more than the index of the tile's deposit, or `POOL`, or 0. */
  ground: Uint8Array;
}

const POOL = 255;

export function cellIn(map: Area, x: number, y: number): number {
  return (y - map.y) * map.width + x - map.x;
}

export function tilesOfPool(pool: Area): Point[] {
  return tilesOf(pool).filter(({ x, y }) => {
    const across = (2 * (x - pool.x) + 1) / pool.width - 1;
    const down = (2 * (y - pool.y) + 1) / pool.height - 1;
    return across * across + down * down <= 1;
  });
}

export function createTerrain(
  patches: readonly Patch[],
  more: Partial<Omit<Terrain, 'patches' | 'ground'>> = {},
): Terrain {
  const { x, y, width, height, zones, pools } = {
    ...MAP_AREA,
    zones: LANDS.all,
    pools: [],
    ...more,
  };
  const ground = new Uint8Array(width * height);
  const map = { x, y, width, height, zones, patches, pools, ground };
  for (const tile of pools.flatMap(tilesOfPool)) {
    ground[cellIn(map, tile.x, tile.y)] = POOL;
  }
  for (const patch of patches) {
    for (const tile of tilesOf(patch)) {
      ground[cellIn(map, tile.x, tile.y)] = ITEMS.get(patch.item).index + 1;
    }
  }
  return map;
}

export function onMap(map: Area, { x, y }: Point): boolean {
  return contains(map, x, y);
}

/** Null on a border, and off the map. */
export function landAt(
  { map }: { map: DeepReadonly<Terrain> },
  x: number,
  y: number,
): LandId | null {
  for (const { id, area } of map.zones) {
    if (contains(area, x, y)) {
      return id;
    }
  }
  return null;
}

function groundAt(map: DeepReadonly<Terrain>, x: number, y: number): number {
  return contains(map, x, y) ? map.ground[cellIn(map, x, y)]! : 0;
}

export function isPoolAt({ map }: { map: DeepReadonly<Terrain> }, x: number, y: number): boolean {
  return groundAt(map, x, y) === POOL;
}

export function isPoolIn(state: { map: DeepReadonly<Terrain> }, area: Area): boolean {
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      if (isPoolAt(state, x, y)) {
        return true;
      }
    }
  }
  return false;
}

export function depositAt(
  { map }: { map: DeepReadonly<Terrain> },
  x: number,
  y: number,
): string | null {
  const code = groundAt(map, x, y);
  return code === 0 || code === POOL ? null : ITEMS.all[code - 1]!.id;
}

/** The first deposit under an area, reading it like a page. */
export function depositUnder(state: { map: DeepReadonly<Terrain> }, area: Area): string | null {
  return tilesOf(area)
    .map(({ x, y }) => depositAt(state, x, y))
    .reduce((first, next) => first ?? next, null);
}
