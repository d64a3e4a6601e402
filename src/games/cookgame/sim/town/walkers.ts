import { atan2 } from '../../../../core/maths';
import type { Point } from '../../content/town/shapes';
import type { Walker } from '../state/state';
import { distance } from './places';
import { nextNode, NODES } from './routes';

const ON_THE_SPOT: Point = { x: 0, z: 0 };

type Body = Pick<Walker, 'x' | 'z' | 'heading' | 'moving'>;

export function walkerAt(nodeId: string, offset: Point = ON_THE_SPOT): Walker {
  const { x, z } = NODES.get(nodeId);
  const standing = { heading: 0, moving: false, arrived: true };
  return { x: x + offset.x, z: z + offset.z, nodeId, goalId: nodeId, ...standing };
}

export function sendTo(walker: Walker, goalId: string): void {
  if (walker.goalId !== goalId) {
    walker.goalId = goalId;
    walker.arrived = false;
  }
}

export function face(body: Body, point: Point): void {
  // Adding zero turns -0, which a save can't hold, into 0.
  body.heading = atan2(point.x - body.x, point.z - body.z) + 0;
}

/** Moves straight toward a point. Returns the metres left over, or null if it is still ahead. */
export function stepToward(body: Body, point: Point, metres: number): number | null {
  const gap = distance(body, point);
  if (gap <= metres) {
    body.x = point.x;
    body.z = point.z;
    return metres - gap;
  }
  face(body, point);
  body.x += ((point.x - body.x) * metres) / gap;
  body.z += ((point.z - body.z) * metres) / gap;
  return null;
}

/** Follows the streets. People who share a goal stand at their own `offset` from it. */
export function walk(walker: Walker, metres: number, offset: Point = ON_THE_SPOT): void {
  let left: number | null = metres;
  while (left !== null && !walker.arrived) {
    const node = NODES.get(walker.nodeId);
    if (walker.nodeId === walker.goalId) {
      left = stepToward(walker, { x: node.x + offset.x, z: node.z + offset.z }, left);
      walker.arrived = left !== null;
    } else {
      left = stepToward(walker, node, left);
      walker.nodeId = left === null ? node.id : nextNode(node.id, walker.goalId).id;
    }
  }
  walker.moving = !walker.arrived;
}
