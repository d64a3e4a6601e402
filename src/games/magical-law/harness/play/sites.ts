import { type Area, FOLD_Y, type LandId, LANDS } from '../../content/lands';
import type { Recipe } from '../../content/recipes';
import { plotOf } from '../../sim/laws/forest/soil';
import { contains, grown, type Point, square, tilesOf } from '../../sim/map/geometry';
import { buildingsIn } from '../../sim/map/grid';
import type { State } from '../../sim/state';
import { Draft } from '../layout/draft';
import { tilesBetween } from '../layout/router';
import { keeps, type Port } from '../layout/stations';
import { landOfRecipe, middleOf } from './origins';

/* Where machines are best set down, by their land's law. */

const FOLD_CLEARANCE_TILES = 4;
const OFF_FOLD_TILES = 16;
const LANE_TILES = 3;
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

/** Echoes must be sorted and used right at the fold, so they get its least crowded stretch. */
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

/** The far end of the least obstructed way from the Forest to Ember. Of those that are alike, the nearest to the Mirror. */
export function clearLaneEast(state: State): Point {
  const draft = new Draft(state);
  const { x, width } = LANDS.get('kingdom').area;
  const ember = LANDS.get('ember').area;
  const ends = tilesOf({ ...grown(ember, -LANE_TILES), x: ember.x, width: 1 });
  const obstaclesOn = ({ y }: Point): number =>
    tilesOf({ x, width, y: y - 1, height: LANE_TILES }).filter(
      (tile) => draft.groundAt(tile.x, tile.y) !== 'clear',
    ).length;
  return cheapest(ends, (end) => obstaclesOn(end) - end.y / CROWD_PER_TILE);
}

/** Near what perishes, if anything does. In the Mirror, the ground by the fold is left to echoes. */
function siteAmong(feeds: readonly Port[], land: LandId): Point {
  const hasty = feeds.filter(({ spoiltTiles }) => spoiltTiles < Infinity);
  const { x, y } = middleOf((hasty.length > 0 ? hasty : feeds).map(({ area }) => area));
  const offFold =
    hasty.length > 0 ? FOLD_CLEARANCE_TILES : Math.max(OFF_FOLD_TILES, Math.abs(y - FOLD_Y));
  return { x, y: land === 'mirror' ? FOLD_Y + (y < FOLD_Y ? -offFold : offFold) : y };
}

/** What perishes must be used close to where it is made, so a row of it goes where there is room for both. */
export function siteFor(
  state: State,
  { item, perMinute }: { item: string; perMinute?: number | undefined },
  land: LandId,
  feeds: readonly Port[],
): Point {
  const site = siteAmong(feeds, land);
  const isFree = feeds.every(({ spoiltTiles }) => spoiltTiles === Infinity);
  return perMinute && isFree && !keeps(item) ? roomyNear(state, land, site) : site;
}

function hasOwnPlot(state: State, area: Area): boolean {
  const plot = plotOf(area);
  return !buildingsIn(state, plot).some(
    (each) => each.type.role === 'machine' && contains(plot, each.x, each.y),
  );
}

/** Whether a machine could follow its recipe on this ground, outside the Barrows. */
export function suits(state: State, recipe: Recipe, area: Area): boolean {
  if (landOfRecipe(recipe) === 'forest') {
    // A crop's planter is the first of three that must share its plot.
    return hasOwnPlot(state, area) && (!recipe.crop || area.x - plotOf(area).x < area.width);
  }
  return !recipe.parted || area.y < FOLD_Y;
}
