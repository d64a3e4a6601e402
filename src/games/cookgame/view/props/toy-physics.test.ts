import { Object3D } from 'three';
import { expect, it, vi } from 'vitest';
import { ToyPhysics } from './toy-physics';

it('leaves a ball at rest until it is walked into, and then it flies as far as a new wall', () => {
  const mesh = new Object3D().translateY(0.5);
  const onKick = vi.fn();
  const physics = new ToyPhysics([{ kind: 'ball', halfHeight: 0.5, mesh }], [], onKick);
  const wall = { minX: 3, maxX: 4, minZ: -9, maxZ: 9 };
  const seen = [];
  const walk = (from, metresPerTick, ticks) => {
    for (let tick = 0; tick < ticks; tick++) {
      const x = from + tick * metresPerTick;
      physics.tick({ x, z: 0 }, { x: x + metresPerTick, z: 0 }, () => [wall]);
      seen.push(mesh.position.clone());
    }
  };
  walk(-4, 0, 150);
  expect(mesh.position.x).toBeCloseTo(0);
  expect(onKick).not.toHaveBeenCalled();

  walk(-4, 0.2, 18);
  walk(-9, 0, 90);
  expect(onKick).toHaveBeenCalled();
  expect(Math.max(...seen.map(({ y }) => y))).toBeGreaterThan(1);
  expect(Math.max(...seen.map(({ x }) => x))).toBeCloseTo(wall.minX - 0.5, 0);
  physics.free();
});
