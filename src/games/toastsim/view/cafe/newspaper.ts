import type { Group } from 'three';
import { createRandom, nextBetween } from '../../../../core/random';
import { matte } from '../graphics/materials';
import { at, box, group, mesh, shadow } from '../graphics/shapes';
import { DISPLAY_FONT, fill, picture } from './pictures';

const INK = '#4a423c';
const CROSSWORD = ['..#...', '....#.', '#.#...', '...#.#', '.#....', '...#..'];
const SQUARE = 9;

function paintPage(pen: CanvasRenderingContext2D): void {
  const random = createRandom('newspaper');
  fill(pen, '#f1e8d2', 'M0 0h130v160H0z');
  fill(pen, INK, 'M8 25h114v1.5H8z');
  pen.font = `15px ${DISPLAY_FONT}`;
  pen.fillText('The Daily Crumb', 8, 20, 114);
  pen.font = '800 14px Nunito, sans-serif';
  pen.fillText('BREAD UP A PENNY', 8, 42, 114);
  for (let y = 50; y < 154; y += 4.5) {
    for (const x of y < 92 ? [8, 68] : [8]) {
      fill(pen, `${INK}66`, `M${x} ${y}h${nextBetween(random, 44, 54)}v1.6H${x}z`);
    }
  }
  Object.assign(pen, { fillStyle: INK, strokeStyle: INK, lineWidth: 0.7 });
  CROSSWORD.forEach((squares, row) =>
    squares
      .split('')
      .forEach((square, column) =>
        pen[square === '#' ? 'fillRect' : 'strokeRect'](
          68 + column * SQUARE,
          98 + row * SQUARE,
          SQUARE,
          SQUARE,
        ),
      ),
  );
}

/** Folded in four, with the crossword not yet begun. */
export function createNewspaper(): Group {
  const page = picture(1.3, 1.6, paintPage);
  page.geometry.rotateX(-Math.PI / 2);
  return group(
    shadow(1.25, 1.55, 'square'),
    mesh(box(1.32, 0.04, 1.62, 0.015), matte('#d9cdb2'), [0, 0.02, 0]),
    at(page, [0, 0.045, 0]),
  );
}
