import { boxHolds, type Box, type Point } from '../../content/town/shapes';
import { distance } from '../../sim/town/places';
import { isClear } from '../../sim/town/walls';
import { BODY_METRES } from './collision';

/** How wide of a corner the way goes. It must leave room in a doorway. */
const BERTH_METRES = 0.7;

interface Stop extends Point {
  /** 1 at a box's north-west or south-east corner, -1 at the other two, and 0 at either end. */
  slant: number;
  metres: number;
  before?: Stop;
}

function grown({ minX, maxX, minZ, maxZ }: Box, by: number): Box {
  return { minX: minX - by, maxX: maxX + by, minZ: minZ - by, maxZ: maxZ + by };
}

function cornersOf({ minX, maxX, minZ, maxZ }: Box): Stop[] {
  return [
    { x: minX, z: minZ, slant: 1, metres: Infinity },
    { x: maxX, z: maxZ, slant: 1, metres: Infinity },
    { x: minX, z: maxZ, slant: -1, metres: Infinity },
    { x: maxX, z: minZ, slant: -1, metres: Infinity },
  ];
}

/** A shortest way only brushes past a corner, and never heads for the box behind it. */
function brushes(from: Point, corner: Stop): boolean {
  return (corner.x - from.x) * (corner.z - from.z) * corner.slant <= BERTH_METRES ** 2;
}

function wayTo(stop: Stop | undefined): Point[] {
  return stop ? [...wayTo(stop.before), { x: stop.x, z: stop.z }] : [];
}

/**
 * The corners of the shortest walk between two points, with both ends, or none if there is no way.
 * The streets that the neighbours keep to won't do: the player goes down alleys and behind houses.
 */
export function routeAmong(solids: readonly Box[], from: Point, to: Point): Point[] {
  const holdsAnEnd = (box: Box): boolean => boxHolds(box, from) || boxHolds(box, to);
  // A body keeps its distance from a solid, unless it starts or ends nearer than that.
  const blockers = solids.flatMap(
    (box) => [grown(box, BODY_METRES), box].find((each) => !holdsAnEnd(each)) ?? [],
  );
  const goal: Stop = { x: to.x, z: to.z, slant: 0, metres: Infinity };
  const open = new Set([goal, ...solids.flatMap((box) => cornersOf(grown(box, BERTH_METRES)))]);
  let at: Stop | undefined = { x: from.x, z: from.z, slant: 0, metres: 0 };
  while (at && at !== goal) {
    open.delete(at);
    let next: Stop | undefined;
    let least = Infinity;
    for (const stop of open) {
      const metres = at.metres + distance(at, stop);
      if (metres < stop.metres && brushes(at, stop) && isClear(at, stop, blockers)) {
        Object.assign(stop, { metres, before: at });
      }
      const whole = stop.metres + distance(stop, goal);
      if (whole < least) {
        [next, least] = [stop, whole];
      }
    }
    at = next;
  }
  return wayTo(at);
}
