import type { DeepReadonly } from '../../../../core/deep-readonly';
import { createRandom, nextInteger } from '../../../../core/random';
import { ITEMS } from '../../content/items';
import {
  type Area,
  DEPOSIT_SPACING,
  GATE_SITE,
  HOME_DEPOSITS,
  KEEP_SITE,
  type Land,
  type LandId,
  LANDS,
  MAP_HEIGHT,
  MAP_WIDTH,
} from '../../content/lands';
import { contains, grown, type Point, square, tilesOf } from './geometry';

export type Patch = Area & { item: string };

export interface Terrain {
  width: number;
  height: number;
  zones: readonly { id: LandId; area: Area }[];
  patches: readonly Patch[];
  /** One more than the index of each tile's deposit, or 0. */
  deposits: Uint8Array;
}

const PATCH_MARGIN = 3;
const SMALLEST_PATCH = 3;
const LARGEST_PATCH = 5;
const CLEARINGS = [grown(square(KEEP_SITE, 5), 20), grown(square(GATE_SITE, 9), 10)];

export function createTerrain(
  patches: readonly Patch[],
  { width, height, zones }: Omit<Terrain, 'patches' | 'deposits'> = {
    width: MAP_WIDTH,
    height: MAP_HEIGHT,
    zones: LANDS.all,
  },
): Terrain {
  const deposits = new Uint8Array(width * height);
  for (const patch of patches) {
    for (const { x, y } of tilesOf(patch)) {
      deposits[y * width + x] = ITEMS.get(patch.item).index + 1;
    }
  }
  return { width, height, zones, patches, deposits };
}

export function scatterPatches(seed: string): Patch[] {
  return [...HOME_DEPOSITS, ...LANDS.all.flatMap((land) => scatterOver(land, seed))];
}

/** Kinds are dealt in turn, so that no seed leaves a corner of a land without one of them. */
function scatterOver({ id, area, deposits }: Land, seed: string): Patch[] {
  const random = createRandom(seed, 'deposits', id);
  const firstKind = nextInteger(random, 0, deposits.length - 1);
  const squares = tilesOf({
    x: 0,
    y: 0,
    width: Math.floor(area.width / DEPOSIT_SPACING),
    height: Math.floor(area.height / DEPOSIT_SPACING),
  });
  const place = (start: number, index: number, size: number): number =>
    start +
    index * DEPOSIT_SPACING +
    nextInteger(random, PATCH_MARGIN, DEPOSIT_SPACING - PATCH_MARGIN - size);
  return squares
    .map(({ x: column, y: row }) => {
      const width = nextInteger(random, SMALLEST_PATCH, LARGEST_PATCH);
      const height = nextInteger(random, SMALLEST_PATCH, LARGEST_PATCH);
      const item = deposits[(firstKind + column + 2 * row) % deposits.length]!;
      return {
        item,
        x: place(area.x, column, width),
        y: place(area.y, row, height),
        width,
        height,
      };
    })
    .filter(({ x, y }) => !CLEARINGS.some((clearing) => contains(clearing, x, y)));
}

export function onMap(map: DeepReadonly<Terrain>, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < map.width && y < map.height;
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

export function depositAt(
  { map }: { map: DeepReadonly<Terrain> },
  x: number,
  y: number,
): string | null {
  const code = onMap(map, { x, y }) ? map.deposits[y * map.width + x]! : 0;
  return code === 0 ? null : ITEMS.all[code - 1]!.id;
}

/** The first deposit under an area, reading it like a page. */
export function depositUnder(state: { map: DeepReadonly<Terrain> }, area: Area): string | null {
  return tilesOf(area)
    .map(({ x, y }) => depositAt(state, x, y))
    .reduce((first, next) => first ?? next, null);
}
