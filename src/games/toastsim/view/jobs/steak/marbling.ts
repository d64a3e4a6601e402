import { NoColorSpace, type Texture } from 'three';
import { createRandom, nextBetween } from '../../../../../core/random';
import { paint } from '../../graphics/materials';

const SIZE = 512;
const FLECKS = 190;

/** The seam that parts the eye of the meat from its cap, the kernel of fat, and the rind. */
const SEAMS: readonly (readonly [path: string, width: number])[] = [
  ['M-0.86 0.02C-0.66 0.42-0.2 0.4 0.1 0.27S0.36 0.02 0.42-0.08', 0.034],
  ['M0.42-0.08C0.46-0.22 0.4-0.36 0.44-0.52', 0.05],
  ['M0.4-0.05C0.55 0.06 0.7 0.04 0.88 0.12', 0.028],
  ['M0.26 0.14C0.36 0.06 0.4-0.02 0.43-0.12', 0.09],
  ['M-0.8 0.42C-0.5 0.66 0.3 0.6 0.84 0.3', 0.08],
  ['M0.9 0.2C0.92 0 0.88-0.2 0.76-0.34', 0.14],
];

/** A map of the fat in one rib eye, over -1 to 1 each way. Its flecks run with the grain. */
export function paintMarbling(grainRadians: number): Texture {
  const random = createRandom('marbling', grainRadians);
  const between = (low: number, high: number): number => nextBetween(random, low, high);
  const texture = paint(SIZE, SIZE, (pen) => {
    pen.fillRect(0, 0, SIZE, SIZE);
    pen.setTransform(SIZE / 2, 0, 0, -SIZE / 2, SIZE / 2, SIZE / 2);
    Object.assign(pen, {
      lineCap: 'round',
      lineJoin: 'round',
      strokeStyle: '#fff',
      shadowColor: '#fff',
      shadowBlur: 6,
    });
    for (const [path, width] of SEAMS) {
      pen.lineWidth = width;
      pen.stroke(new Path2D(path));
    }
    pen.shadowBlur = 0;
    pen.rotate(grainRadians);
    for (let fleck = 0; fleck < FLECKS; fleck++) {
      let [x, y] = [between(-1, 0.9), between(-0.8, 0.8)];
      pen.globalAlpha = between(0.35, 0.85);
      for (let joint = Math.floor(between(2, 7)); joint > 0; joint--) {
        pen.lineWidth = between(0.002, 0.003 + joint * 0.0022);
        pen.beginPath();
        pen.moveTo(x, y);
        x += between(0.02, 0.06);
        y += between(-0.016, 0.016);
        pen.lineTo(x, y);
        pen.stroke();
      }
    }
  });
  texture.colorSpace = NoColorSpace;
  return texture;
}
