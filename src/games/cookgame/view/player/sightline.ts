import { Box3, Ray, Vector3 } from 'three';
import { createTable } from '../../../../core/table';
import type { Box } from '../../content/town/shapes';
import { BORDERS, BUILDINGS, OBSTACLES, propertyAt, TOWN_WALLS } from '../../content/town/town';

/** Something that can come between the camera and the player. */
export interface Occluder {
  id: string;
  /** Everything of it lies within these bounds: eaves, awnings and signs too. */
  box: Box3;
  /** It is low, and shares its mesh with others, as what stands in a square does. */
  freestanding: boolean;
}

const OVERHANG_METRES = { building: 2.1, obstacle: 0.45 };
const HEIGHT_METRES = { building: 30, obstacle: 2.9 };
/** The camera needs to see the player's knees, not only their hat. */
const KNEE_METRES = 0.6;
/** And both their sides. This is less than their distance from a wall that they lean on. */
const SHOULDER_METRES = 0.4;
/** What is this near to the lens fills the view, whether or not it hides the player. */
const LENS_METRES = 2.6;

function occluder({ id, box }: { id: string; box: Box }, kind: 'building' | 'obstacle'): Occluder {
  const bounds = new Box3(
    new Vector3(box.minX, 0, box.minZ),
    new Vector3(box.maxX, HEIGHT_METRES[kind], box.maxZ),
  );
  return {
    id,
    box: bounds.expandByScalar(OVERHANG_METRES[kind]),
    freestanding: kind === 'obstacle',
  };
}

/** Round the town and between its districts. */
export const WALLS = [...TOWN_WALLS, ...BORDERS].map((box, index) => ({
  id: `wall-${index}`,
  box,
}));

const OCCLUDERS = createTable([
  ...BUILDINGS.map((building) => occluder(building, 'building')),
  ...[...OBSTACLES, ...WALLS].map((obstacle) => occluder(obstacle, 'obstacle')),
]);

const [sight, side, hit, core] = [new Ray(), new Vector3(), new Vector3(), new Box3()];

function blocks({ box, freestanding }: Occluder, focus: Vector3, eye: Vector3): boolean {
  // Without its overhang, so that a wall beside the player is not taken for one in front of them.
  core.copy(box).expandByScalar(-OVERHANG_METRES[freestanding ? 'obstacle' : 'building']);
  side.set(eye.z - focus.z, 0, focus.x - eye.x).setLength(SHOULDER_METRES);
  const crossed = [-1, 0, 1].some((share) => {
    sight.origin.set(focus.x, KNEE_METRES, focus.z).addScaledVector(side, share);
    sight.lookAt(eye);
    return (
      sight.intersectBox(core, hit) && hit.distanceTo(sight.origin) < eye.distanceTo(sight.origin)
    );
  });
  return crossed || core.distanceToPoint(eye) < LENS_METRES;
}

export function occludersBetween(focus: Vector3, eye: Vector3): Occluder[] {
  return OCCLUDERS.all.filter((each) => blocks(each, focus, eye));
}

/** Beside a room with no roof, the house next door would be only a wall, so it lies flat as well. */
export function occludersOfRoom(roomId: string, focus: Vector3, eye: Vector3): Occluder[] {
  const room = OCCLUDERS.get(roomId);
  // The roof stays off for a few steps more, and those may be toward the neighbour.
  const inside = propertyAt(focus) !== undefined;
  const isNextDoor = ({ box, freestanding }: Occluder): boolean =>
    inside && !freestanding && box.intersectsBox(room.box);
  return OCCLUDERS.all.filter(
    (each) => each !== room && (isNextDoor(each) || blocks(each, focus, eye)),
  );
}

export function isInTheWay(id: string, focus: Vector3, eye: Vector3): boolean {
  return blocks(OCCLUDERS.get(id), focus, eye);
}
