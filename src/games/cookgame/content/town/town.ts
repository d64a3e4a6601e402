import { doorOf, furnish, layBuilding, wallsOf } from './lots';
import { DISTRICT_PLANS, GATE_WIDTH, HALF_DEPTH, HALF_WIDTH } from './plans';
import type { DistrictPlan, SpotPlan } from './plans';
import { boxAround, boxHolds } from './shapes';
import type { Box, Building, District, DistrictId, Gate, Obstacle } from './shapes';
import type { Place, Point, Property } from './shapes';
import { layStreets, patrolOf } from './streets';

const BORDER_THICKNESS = 1;

export const START: Point = { x: -5.6, z: -10.6 };

export const DISTRICTS: readonly District[] = DISTRICT_PLANS.map((plan) => ({
  id: plan.id,
  name: plan.name,
  motto: plan.motto,
  centre: { x: plan.centreX, z: 0 },
  bounds: {
    minX: plan.centreX - HALF_WIDTH,
    maxX: plan.centreX + HALF_WIDTH,
    minZ: -HALF_DEPTH,
    maxZ: plan.southEdge,
  },
  patrol: patrolOf(plan),
}));

export const BUILDINGS: readonly Building[] = DISTRICT_PLANS.flatMap((plan) =>
  plan.lots.map((lot) => layBuilding(plan, lot)),
);

export const PROPERTIES: readonly Property[] = BUILDINGS.filter(
  ({ kind }) => kind === 'property',
).map(furnish);

export const OBSTACLES: readonly Obstacle[] = DISTRICT_PLANS.flatMap((plan) =>
  plan.obstacles.map(([id, x, z, width, depth]) => ({
    id,
    district: plan.id,
    box: boxAround({ x: plan.centreX + x, z }, width, depth),
  })),
);

function layGate(opens: DistrictId, x: number): Gate {
  const box = boxAround({ x, z: 0 }, BORDER_THICKNESS, GATE_WIDTH);
  return { id: `${opens}-gate`, opens, x, z: 0, box };
}

export const GATES: readonly Gate[] = [
  layGate('wharf', -HALF_WIDTH),
  layGate('downtown', HALF_WIDTH),
];

/** The walls between districts, on either side of each gate. */
export const BORDERS: readonly Box[] = GATES.flatMap(({ box }) => [
  { ...box, minZ: -HALF_DEPTH, maxZ: box.minZ },
  { ...box, minZ: box.maxZ, maxZ: HALF_DEPTH },
]);

/** The walls that keep the player in. The wharf's south side is the quay. */
export const TOWN_WALLS: readonly Box[] = [
  { minX: -91, maxX: 91, minZ: -HALF_DEPTH - 1, maxZ: -HALF_DEPTH },
  { minX: -30, maxX: 91, minZ: HALF_DEPTH, maxZ: HALF_DEPTH + 1 },
  { minX: -91, maxX: -90, minZ: -HALF_DEPTH, maxZ: 17 },
  { minX: 90, maxX: 91, minZ: -HALF_DEPTH, maxZ: HALF_DEPTH },
];

function laySpot(plan: DistrictPlan, [id, name, kind, x, z]: SpotPlan): Place {
  const facing = { x: 0, z: z < 0 ? -1 : 1 };
  return { id, name, kind, district: plan.id, x: plan.centreX + x, z, facing };
}

const OUTDOORS: readonly Place[] = [
  ...BUILDINGS.map(doorOf),
  ...DISTRICT_PLANS.flatMap((plan) => plan.spots.map((spot) => laySpot(plan, spot))),
];

export const PLACES: readonly Place[] = [
  ...OUTDOORS,
  ...PROPERTIES.flatMap(({ slots, bed, stash }) => [...slots, bed, stash]),
];

export const STREETS = layStreets(DISTRICT_PLANS, OUTDOORS, PROPERTIES, GATES);

/** Everything that nobody can see or walk through. Shut gates stop feet too. */
export const SIGHT_BLOCKERS: readonly Box[] = [
  ...BUILDINGS.flatMap((building) =>
    building.kind === 'property' ? wallsOf(building) : [building.box],
  ),
  ...OBSTACLES.map(({ box }) => box),
  ...BORDERS,
];

const PLACES_BY_ID = new Map(PLACES.map((place) => [place.id, place]));

export function findPlace(id: string): Place | undefined {
  return PLACES_BY_ID.get(id);
}

export function districtAt({ x }: Point): DistrictId {
  return x < -HALF_WIDTH ? 'wharf' : x > HALF_WIDTH ? 'downtown' : 'suburb';
}

export function propertyAt(point: Point): Property | undefined {
  return PROPERTIES.find(({ box }) => boxHolds(box, point));
}
