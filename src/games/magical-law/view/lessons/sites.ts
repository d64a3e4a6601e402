import { boundsOf, moved, type Layout } from '../../sim/blueprints/blueprint';
import type { Placement } from '../../sim/commands';
import { grown, square, tilesOf, type Point } from '../../sim/map/geometry';
import { buildingsIn, whyNotPlace } from '../../sim/queries';
import type { ReadonlyState } from '../../sim/state';

/** A planned spot that is farther than this from its partner is no use to the player. */
const NEAR_TILES = 8;
/** A spot that was not planned leaves this much ground clear all round, for belts. */
const ELBOW_ROOM_TILES = 2;

/** Where the tutor should show a layout, in a factory that may not be the one that it planned. */
export function siteFor(
  state: ReadonlyState,
  layout: Layout,
  planned: readonly Point[],
  partner?: Point,
): Placement[] | undefined {
  const centre = partner ?? planned[0]!;
  const distance = ({ x, y }: Point): number => Math.hypot(x - centre.x, y - centre.y);
  // What the stock can't yet pay for is still the right thing in the right place.
  const unstinted = { ...state, free: true };
  const firstClear = (corners: readonly Point[], margin: number): Placement[] | undefined =>
    corners
      .map(({ x, y }) => moved(layout, x, y))
      .find(
        (site) =>
          buildingsIn(state, grown(boundsOf(site), margin)).length === 0 &&
          site.every((placement) => !whyNotPlace(unstinted, placement)),
      );
  const around = (): Point[] =>
    tilesOf(grown(square(centre, 1), NEAR_TILES)).toSorted((a, b) => distance(a) - distance(b));
  return (
    firstClear(
      planned.filter((spot) => distance(spot) <= NEAR_TILES),
      0,
    ) ??
    firstClear(around(), ELBOW_ROOM_TILES) ??
    firstClear(around(), 0)
  );
}
