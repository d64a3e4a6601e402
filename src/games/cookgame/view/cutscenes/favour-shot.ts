import { boxAround, type Point } from '../../content/town/shapes';
import { SIGHT_BLOCKERS } from '../../content/town/town';
import { isClear } from '../../sim/town/walls';
import type { Footprint } from '../meshes/mesh-builder';
import { STAGE_BOX } from '../props/fete';
import { keepsakeSpot } from '../props/keepsakes';

/** Metres across from a keepsake, and out from it. */
type Offset = [across: number, out: number];

// prettier-ignore
const EYES: Offset[] = [
  [0.4, 6.4], [2.6, 5.6], [-3.4, 5.6], [3.6, 4], [-4.6, 4], [0.4, 4.4], [3.4, 2.8], [-4.4, 2.8],
  [-6.2, 1.8], [4.6, 1.8], [-5.4, 1], [5.4, 1], [-4.4, 1], [4.4, 1],
];
const EAVES_METRES = 0.7;
const SHOULDER_METRES = 0.6;
/** A lamp post hides nobody, but a parked car does. */
const STOUT_METRES = 0.5;

interface FavourShot {
  eye: Point;
  middle: Point;
  /** Where the neighbour stands. */
  spot: Point;
}

/** The best view of a neighbour beside their keepsake that no house or car spoils. */
export function favourShot(customerId: string, posts: readonly Footprint[]): FavourShot {
  const { x, z, facing } = keepsakeSpot(customerId);
  const blockers = [
    ...SIGHT_BLOCKERS,
    STAGE_BOX,
    ...posts
      .filter(({ radius }) => radius > STOUT_METRES)
      .map((post) => boxAround(post, 2 * post.radius, 2 * post.radius)),
  ];
  const at = (across: number, out: number): Point => ({
    x: x + facing.z * across + facing.x * out,
    z: z - facing.x * across + facing.z * out,
  });
  const shots = EYES.map(([across, out]) => {
    // The neighbour stands beside the keepsake as the camera sees it, on the side away from the wall.
    const side = (across < -out ? -1 : 1) / Math.hypot(across, out);
    const beside = (metres: number): Point =>
      at(-out * side * metres, across * side * metres + 0.3);
    const eye = at(across, out);
    // At a corner, straight out from the door is inside the next house.
    const sightlines = [
      ...[-EAVES_METRES, EAVES_METRES].map((aside) => [
        at(0, 1),
        at(across + aside, out + EAVES_METRES),
      ]),
      ...[0, 1.6, 1.6 + SHOULDER_METRES].map((metres) => [beside(metres), eye]),
    ] as [Point, Point][];
    const spoilt = sightlines.filter((line) => !isClear(...line, blockers)).length;
    return { eye, middle: beside(0.7), spot: beside(1.6), spoilt };
  });
  return shots.toSorted((first, second) => first.spoilt - second.spoilt)[0]!;
}
