import { expect, it } from 'vitest';
import { splitIntoChunks } from './chunks';
import { propMaterial } from './material';
import { MeshBuilder } from './mesh-builder';

function trianglesOf({ index: { array } }) {
  return Array.from({ length: array.length / 3 }, (_, at) =>
    array.slice(3 * at, 3 * at + 3).join(),
  );
}

it('cuts a street into short pieces that hold every triangle once, wound as it was', () => {
  const mesh = new MeshBuilder();
  for (let x = 0; x < 40; x++) {
    mesh.slab('#ffffff', [0.5, 1, 1], [x, 0, 0]);
  }
  const whole = mesh.toGeometry();
  const pieces = splitIntoChunks(whole, propMaterial, 130).map(({ geometry }) => geometry);
  expect(pieces.flatMap(trianglesOf).toSorted()).toEqual(trianglesOf(whole).toSorted());
  expect(pieces.map(({ boundingBox: { min, max } }) => max.x - min.x)).toEqual([
    9.5, 9.5, 9.5, 9.5,
  ]);
});
