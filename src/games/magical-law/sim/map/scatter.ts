import { createRandom, nextFloat, nextInteger, type Random } from '../../../../core/random';
import {
  type Area,
  FOLD_Y,
  GATE_SITE,
  HOME_DEPOSITS,
  KEEP_SITE,
  type Land,
  LANDS,
  LEY_FIELD,
  LEY_SPRINGS,
  SCATTER,
  SPRING_TILES,
} from '../../content/lands';
import { grown, overlaps, square, tilesOf } from './geometry';
import type { Patch } from './terrain';

/** Room for belts between any two things that are scattered. */
const MARGIN_TILES = 3;
const POOL_TRIES = 6;
const CLEARINGS = [
  grown(square(KEEP_SITE, 5), 18),
  grown(square(GATE_SITE, 9), 8),
  LEY_FIELD,
  ...LEY_SPRINGS.map((spring) => grown(square(spring, SPRING_TILES), MARGIN_TILES)),
];
/** The first proofs are built on dry ground, and so are the twins nearest the fold. */
const DRY_GROUND = [
  ...CLEARINGS,
  grown(square(KEEP_SITE, 5), 30),
  { ...LANDS.get('mirror').area, y: FOLD_Y - 10, height: 20 },
];

interface Square extends Area {
  column: number;
  row: number;
}

function squaresOf({ area }: Land): Square[] {
  const columns = Math.round(area.width / SCATTER.spacing);
  const rows = Math.round(area.height / SCATTER.spacing);
  const [width, height] = [Math.floor(area.width / columns), Math.floor(area.height / rows)];
  return tilesOf({ x: 0, y: 0, width: columns, height: rows }).map(({ x: column, y: row }) => ({
    column,
    row,
    x: area.x + column * width,
    y: area.y + row * height,
    width,
    height,
  }));
}

function somewhereIn(random: Random, within: Area, width: number, height: number): Area {
  return {
    x: within.x + nextInteger(random, MARGIN_TILES, within.width - MARGIN_TILES - width),
    y: within.y + nextInteger(random, MARGIN_TILES, within.height - MARGIN_TILES - height),
    width,
    height,
  };
}

function isClearOf(areas: readonly Area[], area: Area): boolean {
  return !areas.some((each) => overlaps(each, area));
}

/** Kinds are dealt in turn, so that no seed leaves a corner of a land without one of them. */
function patchesOf(land: Land, seed: string): Patch[] {
  const { id, deposits } = land;
  const { least, most } = SCATTER.depositTiles;
  const random = createRandom(seed, 'deposits', id);
  const firstKind = nextInteger(random, 0, deposits.length - 1);
  const side = (): number => nextInteger(random, least, most);
  return squaresOf(land).map((each) => ({
    item: deposits[(firstKind + each.column + 2 * each.row) % deposits.length]!,
    ...somewhereIn(random, each, side(), side()),
  }));
}

export function scatterPatches(seed: string): Patch[] {
  const scattered = LANDS.all.flatMap((land) => patchesOf(land, seed));
  return [...HOME_DEPOSITS, ...scattered.filter((patch) => isClearOf(CLEARINGS, patch))];
}

/** No pool comes near another, a border or anything in `taken`, so there is always a way round. */
export function scatterPools(seed: string, taken: readonly Area[]): Area[] {
  const random = createRandom(seed, 'pools');
  const spared = [...DRY_GROUND, ...taken.map((area) => grown(area, MARGIN_TILES))];
  return LANDS.all
    .flatMap(squaresOf)
    .filter(() => nextFloat(random) < SCATTER.poolShare)
    .flatMap((each) => {
      const tries = Array.from({ length: POOL_TRIES }, () => {
        const { width, height } = SCATTER.pools[nextInteger(random, 0, SCATTER.pools.length - 1)]!;
        return somewhereIn(random, each, width, height);
      });
      return tries.find((pool) => isClearOf(spared, pool)) ?? [];
    });
}
