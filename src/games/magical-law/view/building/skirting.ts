import type { Area } from '../../content/lands';
import { contains, type Point } from '../../sim/map/geometry';
import { tilesOfPool } from '../../sim/map/terrain';
import { intersection, tilesBetween } from '../camera/areas';

/** The four corners that take a straight leg round a pool, on the nearer side. None if it can be bridged, or the leg ends beside it. */
function wayRound(pool: Area, from: Point, to: Point, longestGap: number): Point[] {
  const leg = tilesBetween(from, to);
  const wet = tilesOfPool(pool).filter(({ x, y }) => contains(leg, x, y));
  const [along, across] = from.y === to.y ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const shores = {
    x: [pool.x - 1, pool.x + pool.width],
    y: [pool.y - 1, pool.y + pool.height],
  };
  const [near, far] = from[along] < to[along] ? shores[along] : shores[along].toReversed();
  const isPassed = (shore: number): boolean => (shore - from[along]) * (to[along] - shore) > 0;
  if (wet.length <= longestGap || !isPassed(near!) || !isPassed(far!)) {
    return [];
  }
  const [side] = shores[across].toSorted(
    (first, second) => Math.abs(first - from[across]) - Math.abs(second - from[across]),
  );
  return [
    { ...from, [along]: near },
    { ...from, [along]: near, [across]: side },
    { ...from, [along]: far, [across]: side },
    { ...from, [along]: far },
  ];
}

/** The same path, with a way round each pool that is too wide to cross. Each corner is in line with the last. */
export function skirting(
  pools: readonly Area[],
  path: readonly Point[],
  longestGap: number,
): Point[] {
  return path.flatMap((to, index) => {
    const from = path[index - 1] ?? to;
    const distance = ([corner]: Point[]): number =>
      Math.abs(corner!.x - from.x) + Math.abs(corner!.y - from.y);
    const ways = pools
      .filter((pool) => intersection(pool, tilesBetween(from, to)))
      .map((pool) => wayRound(pool, from, to, longestGap))
      .filter(({ length }) => length > 0)
      .sort((first, second) => distance(first) - distance(second));
    return [...ways.flat(), to];
  });
}
