import type { Point } from '../../content/town/shapes';
import { distance } from '../../sim/town/places';

export const TALKING_METRES = 1.9;
/** Heads are wider than shoulders here, and hats are wider still. */
export const HAT_METRES = 1.2;
export const SHOULDER_METRES = 0.75;

/** Where to draw somebody so that they stand clear of another. */
export function keptApart(body: Point, other: Point, metres: number): Point {
  const gap = distance(body, other);
  if (gap >= metres) {
    return body;
  }
  const angle = Math.atan2(body.x - other.x, body.z - other.z);
  return { x: other.x + Math.sin(angle) * metres, z: other.z + Math.cos(angle) * metres };
}

/** Turns a velocity round anybody in its way and keeps its speed, so that nobody can block a door. */
export function skirting(people: readonly Point[], from: Point, velocity: Point): Point {
  for (const person of people) {
    const gap = distance(person, from);
    const toward = { x: (person.x - from.x) / gap, z: (person.z - from.z) / gap };
    if (gap < SHOULDER_METRES && toward.x * velocity.x + toward.z * velocity.z > 0) {
      const side = Math.sign(toward.z * velocity.x - toward.x * velocity.z) || 1;
      const speed = side * Math.hypot(velocity.x, velocity.z);
      return { x: toward.z * speed, z: -toward.x * speed };
    }
  }
  return velocity;
}
