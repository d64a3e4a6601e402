import { expect, it } from 'vitest';
import { MAP_AREA } from '../clay/material';
import { Sculptor } from '../clay/sculptor';
import { markUndappled } from './dapples';

/** A map of a pixel to the metre, blank but for one. */
function mapWith(column, row) {
  const { width, depth: height } = MAP_AREA;
  const data = new Uint8Array(4 * width * height);
  const at = 4 * (row * width + column);
  return { data: data.fill(255, at, at + 4), width, height };
}

it('leaves a face reading a map if a shadow or a lamp touches only its middle', () => {
  const sculptor = new Sculptor();
  [0, 10, 20].forEach((x) => sculptor.tile('#ffffff', [4, 4], [x, 0, 10]));
  const geometry = sculptor.toGeometry();
  const [column, row] = [-MAP_AREA.minX, 10 - MAP_AREA.minZ];
  markUndappled(geometry, mapWith(column, MAP_AREA.depth - row), mapWith(column + 10, row));
  const marks = geometry.getAttribute('undappled');
  const sharedCorners = [1, 5, 9];
  expect(sharedCorners.map((corner) => [marks.getX(corner), marks.getY(corner)])).toEqual([
    [0, 1],
    [1, 0],
    [1, 1],
  ]);
});
