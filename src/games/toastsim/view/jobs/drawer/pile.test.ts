import { BoxGeometry, Group, Mesh, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { createRandom } from '../../../../../core/random';
import { loadRapier, Pile, TRAY } from './pile';

function createFork() {
  const handle = new Mesh(new BoxGeometry(1.2, 0.04, 0.15).translate(-0.6, 0, 0));
  const head = new Mesh(new BoxGeometry(0.6, 0.03, 0.25).translate(0.3, 0, 0));
  return new Group().add(handle, head);
}

it('leaves no piece on its edge after a rummage, where it could not be told', async () => {
  const rapier = await loadRapier();
  const rummaged = ['a', 'b', 'c', 'd'].flatMap((seed) => {
    const pile = new Pile(rapier);
    const models = Array.from({ length: 18 }, createFork);
    pile.fill(models, createRandom(seed));
    for (const [index, model] of models.slice(8, 13).entries()) {
      const toward = new Vector3(0, 0.4, TRAY.z + (index % 2 ? 1 : -1));
      for (let tick = 0; tick < 40; tick++) {
        pile.tick(tick < 12 ? { model, toward } : null);
      }
    }
    for (let tick = 0; tick < 30; tick++) {
      pile.tick(null);
    }
    pile.free();
    return models;
  });
  const onEdge = rummaged.filter(
    ({ quaternion }) => Math.abs(new Vector3(0, 1, 0).applyQuaternion(quaternion).y) < 0.5,
  );
  expect(onEdge.length).toBe(0);
});
