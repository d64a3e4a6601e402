import { clamp } from '../../../../core/maths';
import type { Box, Point } from '../../content/town/shapes';
import { distance } from '../../sim/town/places';
import type { Footprint } from '../meshes/mesh-builder';

export type Solid = Box | Footprint;

/** The town is flat, so the player is a circle on the ground. */
export const BODY_METRES = 0.43;
/** More than the rules lose by keeping whole centimetres. */
const SLACK_METRES = 0.02;
/** Enough to settle in a corner. */
const PASSES = 3;

/** A solid is all that lies within `radius` of its nearest point to the walker. */
function coreOf(solid: Solid, { x, z }: Point): Footprint {
  return 'radius' in solid
    ? solid
    : { x: clamp(x, solid.minX, solid.maxX), z: clamp(z, solid.minZ, solid.maxZ), radius: 0 };
}

function stepAmong(solids: readonly Solid[], from: Point, step: Point): Point {
  const limits = solids.map((solid) => {
    const core = coreOf(solid, from);
    const [gap, clearance] = [distance(from, core), core.radius + BODY_METRES];
    // Somebody who was set down in a solid can get no deeper, but is not thrown out.
    return { solid, metres: gap < clearance - SLACK_METRES ? gap : clearance };
  });
  let to = { x: from.x + step.x, z: from.z + step.z };
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { solid, metres } of limits) {
      const core = coreOf(solid, to);
      const stretch = metres / distance(to, core);
      if (stretch > 1 && stretch < Infinity) {
        to = { x: core.x + (to.x - core.x) * stretch, z: core.z + (to.z - core.z) * stretch };
      }
    }
  }
  const isWedged = limits.some(
    ({ solid, metres }) => distance(to, coreOf(solid, to)) < metres - SLACK_METRES / 2,
  );
  return isWedged ? from : to;
}

/** Where a stride ends, sliding along whatever it meets. */
export function slide(solids: readonly Solid[], from: Point, stride: Point): Point {
  const metres = Math.hypot(stride.x, stride.z);
  const near = solids.filter((solid) => {
    const core = coreOf(solid, from);
    return distance(from, core) < core.radius + BODY_METRES + 2 * metres;
  });
  // Steps this short can't pass through anything, however thin.
  const steps = Math.ceil((2 * metres) / BODY_METRES);
  let at = from;
  for (let taken = 0; taken < steps; taken++) {
    at = stepAmong(near, at, { x: stride.x / steps, z: stride.z / steps });
  }
  return at;
}
