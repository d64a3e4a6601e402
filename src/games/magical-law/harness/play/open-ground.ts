import { FOLD_Y, type LandId, LANDS } from '../../content/lands';
import { contains, grown, type Point, square, tilesOf } from '../../sim/map/geometry';
import type { State } from '../../sim/state';
import { Draft } from '../layout/draft';
import { tilesBetween } from '../layout/router';

/* What perishes must be used close to where it is made, so it is made where there is room for both. */

export const FOLD_CLEARANCE_TILES = 4;
const NEIGHBOURHOOD_TILES = 12;
/** A spot is worth going one tile farther for, if this many fewer tiles around it are taken. */
const CROWD_PER_TILE = 2;

function crowdAround(draft: Draft, land: LandId, spot: Point): number {
  const { area } = LANDS.get(land);
  return tilesOf(grown(square(spot, 1), NEIGHBOURHOOD_TILES)).filter(
    ({ x, y }) =>
      !contains(area, x, y) || draft.groundAt(x, y) !== 'clear' || draft.hasDeposit(x, y),
  ).length;
}

function cheapest(spots: readonly Point[], costOf: (spot: Point) => number): Point {
  const costs = spots.map(costOf);
  return spots[costs.indexOf(Math.min(...costs))]!;
}

export function roomyNear(state: State, land: LandId, near: Point): Point {
  const draft = new Draft(state);
  const spots = tilesOf(grown(square({ x: 0, y: 0 }, 1), 3)).map(({ x, y }) => ({
    x: near.x + x * NEIGHBOURHOOD_TILES,
    y: near.y + y * NEIGHBOURHOOD_TILES,
  }));
  return cheapest(
    spots,
    (spot) =>
      crowdAround(draft, land, spot) +
      CROWD_PER_TILE * tilesBetween(square(spot, 1), square(near, 1)),
  );
}

export function roomyAtFold(state: State): Point {
  const draft = new Draft(state);
  const { x, width } = LANDS.get('mirror').area;
  const spots = Array.from({ length: width / FOLD_CLEARANCE_TILES }, (_, index) => ({
    x: x + index * FOLD_CLEARANCE_TILES,
    y: FOLD_Y,
  }));
  const best = cheapest(spots, (spot) => crowdAround(draft, 'mirror', spot));
  return { x: best.x, y: FOLD_Y - FOLD_CLEARANCE_TILES };
}
