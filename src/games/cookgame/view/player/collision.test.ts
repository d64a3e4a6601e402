import { expect, it } from 'vitest';
import { BODY_METRES, slide } from './collision';

const WALL = { minX: 2, maxX: 2.05, minZ: -50, maxZ: 50 };

/** As the rules take it: in whole centimetres. */
function walk(solids, from, stride, ticks = 60) {
  let at = from;
  for (let tick = 0; tick < ticks; tick++) {
    const { x, z } = slide(solids, at, stride);
    at = { x: Math.round(x * 100) / 100, z: Math.round(z * 100) / 100 };
  }
  return at;
}

it('slides along a thin wall, at any speed', () => {
  for (const speed of [0.1, 0.4, 1.5]) {
    const end = walk([WALL], { x: 0, z: 0 }, { x: speed, z: 0.1 });
    expect(end.x).toBeCloseTo(WALL.minX - BODY_METRES);
    expect(end.z).toBeCloseTo(6);
  }
});

it('rests in a corner, and goes round a post', () => {
  const end = walk(
    [WALL, { minX: -9, maxX: 9, minZ: 3, maxZ: 4 }],
    { x: 0, z: 0 },
    { x: 0.2, z: 0.2 },
  );
  expect(end).toEqual({ x: 1.57, z: 2.57 });
  expect(walk([{ x: 2, z: 0.1, radius: 0.3 }], { x: 0, z: 0 }, { x: 0.2, z: 0 }).x).toBeGreaterThan(
    9,
  );
});

it('passes through a gap only if it is wide enough', () => {
  const postsAt = (z) => [z, -z].map((side) => ({ x: 2, z: side, radius: 0.3 }));
  expect(walk(postsAt(0.65), { x: 0, z: 0.05 }, { x: 0.2, z: 0 }).x).toBeLessThan(2);
  expect(walk(postsAt(0.8), { x: 0, z: 0.3 }, { x: 0.2, z: 0 }).x).toBeGreaterThan(9);
});

it('lets somebody who was set down in a solid walk out, and no farther in', () => {
  expect(walk([WALL], { x: 1.9, z: 0 }, { x: 0.1, z: 0 }).x).toBe(1.9);
  expect(walk([WALL], { x: 1.9, z: 0 }, { x: -0.1, z: 0 }, 1).x).toBe(1.8);
  expect(walk([WALL], { x: 2.02, z: 0 }, { x: -0.1, z: 0 }, 10).x).toBe(1.02);
});
