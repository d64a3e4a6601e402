import { FRONTAGE, type DistrictPlan, type LotPlan, type Side } from './plans';
import type { Box, Building, Fitting, Place, PlaceKind, Point, Property } from './shapes';

export const WALL_THICKNESS = 0.3;
export const DOORWAY_WIDTH = 3.6;
const DOORSTEP = 1.3;
const SLOT_SPACING = 2.4;
const FROM_WALL = 1.1;
const ELBOW_ROOM = 1.5;
const FIRST_SIDE_SLOT_FROM_BACK = 4.4;
const NEAREST_SIDE_SLOT_TO_FRONT = 3.5;

const FACINGS: Record<Side, Point> = {
  north: { x: 0, z: 1 },
  south: { x: 0, z: -1 },
  east: { x: -1, z: 0 },
  west: { x: 1, z: 0 },
};

type Frontage = Pick<Building, 'front' | 'facing'>;

/** A point `across` to the right of a building's door, seen from the street, and `inward` of it. */
function pointIn({ front, facing }: Frontage, across: number, inward: number): Point {
  return {
    x: front.x + facing.z * across - facing.x * inward,
    z: front.z - facing.x * across - facing.z * inward,
  };
}

function boxBetween(first: Point, second: Point): Box {
  return {
    minX: Math.min(first.x, second.x),
    maxX: Math.max(first.x, second.x),
    minZ: Math.min(first.z, second.z),
    maxZ: Math.max(first.z, second.z),
  };
}

export function layBuilding(district: DistrictPlan, lot: LotPlan): Building {
  const [id, name, kind, side, along, width, depth] = lot;
  const facing = FACINGS[side];
  const front =
    facing.x === 0
      ? { x: district.centreX + along, z: -facing.z * FRONTAGE.z }
      : { x: district.centreX - facing.x * FRONTAGE.x, z: along };
  const frontage = { front, facing };
  const box = boxBetween(pointIn(frontage, -width / 2, 0), pointIn(frontage, width / 2, depth));
  return { id, name, kind, district: district.id, box, front, facing, width, depth };
}

export function doorOf(building: Building): Place {
  const { id, name, kind, district, facing } = building;
  const inward = { x: 0 - facing.x, z: 0 - facing.z };
  return { id, name, kind, district, facing: inward, ...pointIn(building, 0, -DOORSTEP) };
}

export function middleOf(building: Building): Point {
  return pointIn(building, 0, building.depth * 0.42);
}

/** Five boxes: the back, two sides, and the front on either side of the doorway. */
export function wallsOf(building: Building): Box[] {
  const half = building.width / 2;
  const { depth } = building;
  const spans = [
    [-half, depth - WALL_THICKNESS, half, depth],
    [-half, 0, WALL_THICKNESS - half, depth],
    [half - WALL_THICKNESS, 0, half, depth],
    [-half, 0, -DOORWAY_WIDTH / 2, WALL_THICKNESS],
    [DOORWAY_WIDTH / 2, 0, half, WALL_THICKNESS],
  ] as const;
  return spans.map(([left, near, right, far]) =>
    boxBetween(pointIn(building, left, near), pointIn(building, right, far)),
  );
}

/** Across and inward for the thing itself, then the step from it to where its user stands. */
type Berth = readonly [across: number, inward: number, stepAcross: number, stepInward: number];

function fit(building: Building, suffix: string, kind: PlaceKind, berth: Berth): Fitting {
  const [across, inward, stepAcross, stepInward] = berth;
  const object = pointIn(building, across, inward);
  const stand = pointIn(
    building,
    across + stepAcross * ELBOW_ROOM,
    inward + stepInward * ELBOW_ROOM,
  );
  return {
    id: `${building.id}-${suffix}`,
    name: building.name,
    kind,
    district: building.district,
    propertyId: building.id,
    facing: { x: Math.sign(object.x - stand.x), z: Math.sign(object.z - stand.z) },
    object,
    ...stand,
  };
}

/** The back wall from the middle outward, then the side walls from the back forward. */
function slotBerths({ width, depth }: Building): Berth[] {
  const berths: Berth[] = [];
  const edge = width / 2 - FROM_WALL;
  for (let across = SLOT_SPACING / 2; across < edge; across += SLOT_SPACING) {
    berths.push([-across, depth - FROM_WALL, 0, -1], [across, depth - FROM_WALL, 0, -1]);
  }
  const first = depth - FIRST_SIDE_SLOT_FROM_BACK;
  for (let inward = first; inward > NEAREST_SIDE_SLOT_TO_FRONT; inward -= SLOT_SPACING) {
    berths.push([-edge, inward, 1, 0], [edge, inward, -1, 0]);
  }
  return berths;
}

export function furnish(building: Building): Property {
  const edge = building.width / 2 - FROM_WALL;
  return {
    ...building,
    insideId: `${building.id}-inside`,
    slots: slotBerths(building).map((berth, index) =>
      fit(building, `slot-${index + 1}`, 'slot', berth),
    ),
    bed: fit(building, 'bed', 'bed', [-edge, 1.6, 1, 0]),
    stash: fit(building, 'stash', 'stash', [edge, 1.6, -1, 0]),
  };
}
