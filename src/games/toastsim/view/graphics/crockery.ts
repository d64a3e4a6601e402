import { Path, RepeatWrapping, RingGeometry, Shape, type Group } from 'three';
import { createRandom, nextBetween } from '../../../../core/random';
import { once, share } from '../../../../shell/graphics/dispose';
import { fillAll, gloss, matte, paint, surface } from './materials';
import { PALETTE } from './palette';
import { group, lathe, mesh, shadow, slab } from './shapes';

/** Food on a plate or a board rests at this height. */
export const PLATE_TOP = 0.05;
export const BOARD_TOP = 0.12;

export function createPlate(radius = 1.1, stripe: string = PALETTE.tomato): Group {
  const rimHeight = 0.13;
  const china = lathe(
    [
      [radius * 0.6, 0],
      [radius * 0.98, rimHeight - 0.04],
      [radius, rimHeight - 0.015],
      [radius * 0.98, rimHeight],
      [radius * 0.86, rimHeight - 0.012],
      [radius * 0.8, PLATE_TOP + 0.03],
      [radius * 0.73, PLATE_TOP],
      [radius * 0.68, PLATE_TOP],
      [0, PLATE_TOP],
    ],
    56,
  );
  const band = (inner: number, outer: number): RingGeometry =>
    new RingGeometry(radius * inner, radius * outer, 56).rotateX(-Math.PI / 2);
  return group(
    shadow(radius * 2),
    mesh(china, gloss(PALETTE.china)),
    mesh(band(0.925, 0.96), matte(stripe), [0, rimHeight + 0.002, 0]),
    mesh(band(0.895, 0.905), matte(stripe), [0, rimHeight - 0.002, 0]),
  );
}

const beech = once(() => {
  const random = createRandom('beech');
  const map = paint(512, 512, (pen) => {
    fillAll(pen, '#dcab6d');
    for (let line = 0; line < 240; line++) {
      const y = nextBetween(random, 0, 512);
      const sway = nextBetween(random, -14, 14);
      pen.strokeStyle = line % 3 ? '#96582424' : '#ffe2b033';
      pen.lineWidth = nextBetween(random, 0.6, line % 9 ? 2.5 : 16);
      pen.stroke(new Path2D(`M0 ${y}C170 ${y + sway} 340 ${y - sway} 512 ${y}`));
    }
  });
  map.wrapS = RepeatWrapping;
  map.wrapT = RepeatWrapping;
  map.repeat.set(0.3, 0.4);
  return surface('matte', { map: share(map) });
});

export function roundedRectangle(width: number, depth: number, radius: number): Shape {
  const [x, y, quarter] = [width / 2 - radius, depth / 2 - radius, Math.PI / 2];
  return new Shape()
    .absarc(x, y, radius, 0, quarter)
    .absarc(-x, y, radius, quarter, 2 * quarter)
    .absarc(-x, -y, radius, 2 * quarter, 3 * quarter)
    .absarc(x, -y, radius, 3 * quarter, 4 * quarter);
}

export function createBoard(width: number, depth: number): Group {
  const outline = roundedRectangle(width, depth, 0.22);
  outline.holes.push(new Path().absarc(0.22 - width / 2, depth / 2 - 0.22, 0.07, 0, Math.PI * 2));
  return group(shadow(width, depth, 'square'), mesh(slab(outline, BOARD_TOP, 0.025), beech()));
}
