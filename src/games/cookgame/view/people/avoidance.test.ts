import { expect, it } from 'vitest';
import { skirting } from './avoidance';

it('steers round somebody who is dead ahead, without stopping or going through them', () => {
  const person = { x: 0, z: 2 };
  const walker = { x: 0, z: 0 };
  for (let tick = 0; tick < 50; tick++) {
    const { x, z } = skirting([person], walker, { x: 0, z: 0.12 });
    walker.x += x;
    walker.z += z;
    expect(Math.hypot(walker.x - person.x, walker.z - person.z)).toBeGreaterThan(0.6);
  }
  expect(walker.z).toBeGreaterThan(5);
});
