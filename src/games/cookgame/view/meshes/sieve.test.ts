import { Matrix4, PerspectiveCamera } from 'three';
import { expect, it } from 'vitest';
import { buildMesh } from './model';
import { Sieve } from './sieve';

/** The triangles left to draw, for a camera that looks north from this far south. */
function shownFrom(metres, mesh, sieve = new Sieve(mesh)) {
  const camera = new PerspectiveCamera(50, 1);
  camera.position.set(0, 0.5, metres);
  camera.updateMatrixWorld();
  sieve.sift(camera);
  const { index, drawRange } = mesh.geometry;
  return Array.from(index.array.slice(0, drawRange.count));
}

it('draws the near side of what is in view, and loses no triangle', () => {
  const mesh = buildMesh((built) =>
    [0, 50].forEach((x) => built.slab('#ffffff', [1, 1, 1], [x, 0, 0])),
  );
  const { index, attributes } = mesh.geometry;
  const before = index.array.toSorted();
  const shown = shownFrom(10, mesh);
  expect(shown.map((corner) => attributes.position.getZ(corner))).toEqual(Array(6).fill(0.5));
  expect(index.array.toSorted()).toEqual(before);
});

it('draws the whole of a tree that may be ducking', () => {
  const tree = () =>
    buildMesh((built) => built.ducking({}, 1, () => built.slab('#ffffff', [1, 1, 1])));
  expect([shownFrom(6, tree()).length, shownFrom(10, tree()).length]).toEqual([36, 6]);
});

it('follows a joint as it turns', () => {
  const mesh = buildMesh((built) =>
    built.onJoint(1, () => built.panel('#ffffff', [1, 1], [0, 0, 0])),
  );
  const joints = [new Matrix4(), new Matrix4()];
  const sieve = new Sieve(mesh, joints);
  expect(shownFrom(10, mesh, sieve)).toHaveLength(6);
  joints[1].makeRotationY(Math.PI);
  expect(shownFrom(10, mesh, sieve)).toEqual([]);
});
