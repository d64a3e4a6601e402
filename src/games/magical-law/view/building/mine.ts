import { formatCount } from '../../../../core/format';
import { BUILDINGS } from '../../content/buildings';
import { EXTRACTION_SECONDS } from '../../content/recipes';
import type { Direction, Placement } from '../../sim/commands';
import { diggingSpeed } from '../../sim/machines/suppliers';
import { ahead, type Point } from '../../sim/map/geometry';
import { areaOf } from '../../sim/map/grid';
import { depositUnder } from '../../sim/map/terrain';
import { beltPerMinute } from '../../sim/planning/batches';
import { landAt } from '../../sim/queries';
import type { ReadonlyState } from '../../sim/state';
import { itemName } from '../../text/names';
import { turned } from './directions';
import { ghostOf, type Ghost } from './ghost';

/* A mine is a line of mergers and belts, with an extractor on either side of each merger. */

const EXTRACTOR_TILES = BUILDINGS.get('extractor').size;
const BELT_PER_MINUTE = beltPerMinute(BUILDINGS.get('belt').speed);

/** A merger, the belt after it, and the two extractors that flank them. */
export function minePair(merger: Point, direction: Direction): Placement[] {
  const belt = ahead(merger, direction);
  const extractors = [-1, 1].map((side): Placement => {
    const outward = turned(direction, side);
    const [near, far] = [ahead(merger, outward), ahead(belt, outward, EXTRACTOR_TILES)];
    const corner = { x: Math.min(near.x, far.x), y: Math.min(near.y, far.y) };
    return { type: 'extractor', ...corner, direction: 0 };
  });
  return [
    ...extractors,
    { type: 'merger', ...merger, direction },
    { type: 'belt', ...belt, direction },
  ];
}

function yieldOf(
  state: ReadonlyState,
  extractor: Placement,
): { item: string; perMinute: number } | null {
  const item = extractor.type === 'extractor' && depositUnder(state, areaOf(extractor));
  if (!item) {
    return null;
  }
  const speed = diggingSpeed(state, landAt(state, extractor.x, extractor.y), item);
  return { item, perMinute: (60 * speed) / EXTRACTION_SECONDS[item]! };
}

function wayBetween(from: Point, to: Point): Direction {
  const [east, south] = [to.x - from.x, to.y - from.y];
  if (Math.abs(east) >= Math.abs(south)) {
    return east > 0 ? 0 : 2;
  }
  return south > 0 ? 1 : 3;
}

/** As long as the drag. With no drag, it is as long as a plain belt can empty, and is held by its middle. */
export function mineGhosts(state: ReadonlyState, from: Point, to: Point, aim: Direction): Ghost[] {
  const tiles = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const direction = tiles > 1 ? wayBetween(from, to) : aim;
  const each = yieldOf(state, { type: 'extractor', ...from, direction: 0 })?.perMinute ?? Infinity;
  const count =
    tiles > 1
      ? Math.ceil((tiles + 1) / EXTRACTOR_TILES)
      : Math.max(1, Math.floor(BELT_PER_MINUTE / (2 * each)));
  const first = tiles > 1 ? from : ahead(from, direction, 1 - count);
  const pairs = Array.from({ length: count }, (_, index) =>
    minePair(ahead(first, direction, EXTRACTOR_TILES * index), direction).map((placement) =>
      ghostOf(state, placement),
    ),
  );
  const digs = ({ placement, refusal }: Ghost): boolean =>
    placement.type === 'extractor' && !refusal;
  const start = pairs.findIndex((pair) => pair.some(digs));
  if (start < 0) {
    return pairs[0]!.map((ghost) => ({ ...ghost, refusal: pairs[0]![0]!.refusal }));
  }
  const worked = pairs.slice(start, pairs.findLastIndex((pair) => pair.some(digs)) + 1);
  return worked.flat().filter((ghost) => digs(ghost) || ghost.placement.type !== 'extractor');
}

export function mineNote(state: ReadonlyState, ghosts: readonly Ghost[]): string {
  const yields = ghosts.flatMap(({ placement }) => yieldOf(state, placement) ?? []);
  const perMinute = Math.round(yields.reduce((sum, each) => sum + each.perMinute, 0));
  const gives = `${formatCount(yields.length, 'extractor')}: ${perMinute} ${itemName(yields[0]!.item)} a minute`;
  return perMinute > BELT_PER_MINUTE
    ? `${gives}, and a plain belt carries ${BELT_PER_MINUTE}.`
    : `${gives}.`;
}
