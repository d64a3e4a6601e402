import { SphereGeometry, type Group } from 'three';
import { satin } from '../../graphics/materials';
import { at, bake, mesh, shadow, tube } from '../../graphics/shapes';

const NEEDLES = 30;
const LENGTH = 0.85;

/** A sprig that lies along x, for the look of the thing. */
export function createRosemary(): Group {
  const bend = (x: number): number => 0.18 * x * x;
  const needles = Array.from({ length: NEEDLES }, (_, needle) => {
    const x = (needle / NEEDLES) * LENGTH;
    const shape = new SphereGeometry(1, 6, 4)
      .scale(0.085, 0.009, 0.016)
      .translate(0.08, 0, 0)
      .rotateZ(0.12 * (needle % 3));
    const splay =
      (needle % 2 ? 1 : -1) * (0.75 - 0.45 * (needle / NEEDLES) + 0.2 * Math.sin(needle * 2.3));
    return at(mesh(shape, satin(needle % 3 ? '#3f6f38' : '#6a9448')), [x, 0.025, bend(x)], splay);
  });
  const stem = tube(
    [-0.14, 0.3, LENGTH].map((x) => [x, 0.02, bend(x)]),
    0.012,
  );
  return bake(at(shadow(LENGTH, 0.16), [0.4, 0, 0.02]), mesh(stem, satin('#7a6238')), ...needles);
}
