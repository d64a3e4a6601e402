import { Box3, Vector3, type Ray } from 'three';
import { FRONTAGE } from '../../content/town/plans';
import type { Box } from '../../content/town/shapes';
import { BUILDINGS, PROPERTIES } from '../../content/town/town';
import { SOLIDS } from './solids';

// Less than the player's radius, and more than the half diagonal of the near plane.
const CLEARANCE = 0.34;

function padded({ minX, maxX, minZ, maxZ }: Box, bottom: number, top: number): Box3 {
  const box = new Box3(new Vector3(minX, bottom, minZ), new Vector3(maxX, top, maxZ));
  return box.expandByScalar(CLEARANCE);
}

const EAVES = 0.5;
const FAR = 200;

/** Whole rows of buildings, so that the camera neither dips into each alley nor grazes the eaves. */
const TERRACES: Box[] = [
  { minX: -FAR, maxX: FAR, minZ: -FAR, maxZ: EAVES - FRONTAGE.z },
  { minX: -FAR, maxX: FAR, minZ: FRONTAGE.z - EAVES, maxZ: FAR },
  ...BUILDINGS.filter(({ facing }) => facing.x !== 0).map(({ box }) => ({
    ...box,
    minX: box.minX - EAVES,
    maxX: box.maxX + EAVES,
  })),
];

const TERRACE_BLOCKS = TERRACES.map((box) => ({ box: padded(box, 0, 30), propertyId: undefined }));

const BLOCKS = [
  ...SOLIDS.filter(({ freestanding }) => !freestanding).map(({ box, height, propertyId }) => ({
    box: padded(box, 0, height),
    propertyId,
  })),
  // Roofs, which close the gap above each doorway.
  ...PROPERTIES.map(({ box, id }) => ({ box: padded(box, 3, 30), propertyId: id })),
];

const ALL_BLOCKS = [...BLOCKS, ...TERRACE_BLOCKS];

const FURNITURE = SOLIDS.filter(({ freestanding }) => freestanding).map(({ box, height }) =>
  padded(box, 0, height),
);

const ENVELOPES = new Map(
  PROPERTIES.map(({ id, box }) => [id, padded(box, 0, 30).expandByScalar(EAVES)]),
);

const hit = new Vector3();

/** How far the camera can back away along `sight`, up to `most`, before it meets a wall or ends up in a van. */
export function clearDistance(sight: Ray, most: number, cutAwayId?: string): number {
  let distance = most;
  for (const { box, propertyId } of cutAwayId ? BLOCKS : ALL_BLOCKS) {
    const cutAway = propertyId !== undefined && propertyId === cutAwayId;
    if (!cutAway && !box.containsPoint(sight.origin) && sight.intersectBox(box, hit)) {
      distance = Math.min(distance, hit.distanceTo(sight.origin));
    }
  }
  for (const box of FURNITURE) {
    if (box.containsPoint(sight.at(distance, hit)) && sight.intersectBox(box, hit)) {
      distance = Math.min(distance, hit.distanceTo(sight.origin));
    }
  }
  return distance;
}

/** How far along `sight`, up to `most`, the nearest hedge, van or plinth is. */
export function furnitureDistance(sight: Ray, most: number): number {
  return FURNITURE.reduce(
    (nearest, box) =>
      sight.intersectBox(box, hit) ? Math.min(nearest, hit.distanceTo(sight.origin)) : nearest,
    most,
  );
}

export function looksThrough(propertyId: string, sight: Ray, metres: number): boolean {
  const box = ENVELOPES.get(propertyId)!;
  const entry = box.containsPoint(sight.origin) ? sight.origin : sight.intersectBox(box, hit);
  return entry !== null && entry.distanceTo(sight.origin) < metres;
}
