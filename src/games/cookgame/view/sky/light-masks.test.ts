import { expect, it } from 'vitest';
import { MAP_AREA } from '../meshes/material';
import { MeshBuilder } from '../meshes/mesh-builder';
import { markUnlit } from './light-masks';

/** A map of a pixel to the metre, blank but for one. */
function mapWith(column, row) {
  const { width, depth: height } = MAP_AREA;
  const data = new Uint8Array(4 * width * height);
  const at = 4 * (row * width + column);
  return { data: data.fill(255, at, at + 4), width, height };
}

it('leaves a face reading a map if a shadow or a lamp touches only its middle', async () => {
  const mesh = new MeshBuilder();
  [0, 10, 20].forEach((x) => mesh.tile('#ffffff', [4, 4], [x, 0, 10]));
  const geometry = mesh.toGeometry();
  const [column, row] = [-MAP_AREA.minX, 10 - MAP_AREA.minZ];
  await markUnlit([geometry], mapWith(column, MAP_AREA.depth - row), mapWith(column + 10, row));
  const marks = geometry.getAttribute('skipsMaps');
  const sharedCorners = [1, 5, 9];
  expect(sharedCorners.map((corner) => [marks.getX(corner), marks.getY(corner)])).toEqual([
    [0, 1],
    [1, 0],
    [1, 1],
  ]);
});
