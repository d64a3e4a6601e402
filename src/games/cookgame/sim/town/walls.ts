import type { Box, Point } from '../../content/town/shapes';
import { SIGHT_BLOCKERS } from '../../content/town/town';

function crosses(box: Box, from: Point, to: Point): boolean {
  const apart =
    Math.max(from.x, to.x) <= box.minX ||
    Math.min(from.x, to.x) >= box.maxX ||
    Math.max(from.z, to.z) <= box.minZ ||
    Math.min(from.z, to.z) >= box.maxZ;
  if (apart) {
    return false;
  }
  // Their bounds overlap, so they meet unless the whole box lies to one side of the line.
  const alongX = to.x - from.x;
  const alongZ = to.z - from.z;
  const centreX = (box.minX + box.maxX) / 2 - from.x;
  const centreZ = (box.minZ + box.maxZ) / 2 - from.z;
  const reach =
    (Math.abs(alongZ) * (box.maxX - box.minX) + Math.abs(alongX) * (box.maxZ - box.minZ)) / 2;
  return Math.abs(alongX * centreZ - alongZ * centreX) < reach;
}

/** Nothing solid stands between the two points, for eyes or for feet. */
export function isClear(from: Point, to: Point, blockers = SIGHT_BLOCKERS): boolean {
  return !blockers.some((box) => crosses(box, from, to));
}
