import { PlaneGeometry, Shape, SphereGeometry, type Object3D } from 'three';
import { fillAll, gloss, metal, paint, satin, surface } from '../../graphics/materials';
import { PALETTE } from '../../graphics/palette';
import { at, bake, box, group, lathe, mesh, shadow, slab, tube } from '../../graphics/shapes';

const BUTTER_YELLOW = '#ffe38a';

/** A deep spoon with its bowl at the origin and its handle toward the cook's right hand. */
export function createSpoon(): Object3D {
  const bowl = lathe(
    [
      [0, -0.08],
      [0.14, -0.06],
      [0.23, 0.02],
      [0.215, 0.025],
      [0.13, -0.04],
      [0, -0.06],
    ],
    24,
  );
  const spoon = bake(
    mesh(bowl.scale(1.3, 1, 1), metal()),
    mesh(
      tube(
        [
          [0.27, 0.01, 0],
          [0.45, 0.1, 0],
          [0.85, 0.17, 0],
        ],
        0.026,
      ),
      metal(),
    ),
    mesh(box(0.55, 0.07, 0.12, 0.03).rotateZ(0.14), gloss(PALETTE.teak), [1.05, 0.2, 0]),
  );
  return group(at(spoon, [0, 0, 0], -0.6));
}

interface Tongs {
  root: Object3D;
  /** How far apart the tips are. */
  open(gap: number): void;
}

/** The tips straddle the origin, and the hinge is up toward the cook's right hand. */
export function createTongs(): Tongs {
  const length = 1.7;
  const scallop = new Shape().absellipse(0, 0, 0.2, 0.11, 0, Math.PI * 2);
  const arms = [-1, 1].map(() =>
    bake(
      mesh(box(length - 0.25, 0.11, 0.028, 0.012), metal(), [0.125 - length / 2, 0, 0]),
      mesh(box(0.6, 0.13, 0.05, 0.02), satin(PALETTE.tomato), [-0.45, 0, 0]),
      mesh(slab(scallop, 0.03, 0.01).rotateX(Math.PI / 2), metal(), [0.1 - length, 0, -0.015]),
    ),
  );
  const hinge = at(group(...arms, mesh(new SphereGeometry(0.07, 12, 8), metal())), [length, 0, 0]);
  const raised = group(hinge);
  raised.rotation.set(0, -0.35, 0.45);
  return {
    root: group(raised),
    open(gap) {
      arms.forEach((arm, index) => (arm.rotation.y = (index - 0.5) * (gap / length)));
    },
  };
}

export function createPat(): Object3D {
  return group(mesh(box(0.42, 0.16, 0.36, 0.045), satin(BUTTER_YELLOW), [0, 0.08, 0]));
}

/** A block of butter with one pat cut, on its unfolded paper. */
export function createButterOnPaper(): Object3D {
  const map = paint(128, 128, (pen) => {
    fillAll(pen, '#fffaea');
    pen.strokeStyle = '#3567ad';
    pen.lineWidth = 4;
    pen.strokeRect(7, 7, 114, 114);
    pen.lineWidth = 1;
    pen.strokeRect(13, 13, 102, 102);
  });
  const sheet = new PlaneGeometry(1, 1.25, 4, 4).rotateX(-Math.PI / 2);
  const points = sheet.getAttribute('position');
  for (let index = 0; index < points.count; index++) {
    const edge = Math.abs(points.getX(index)) > 0.4 || Math.abs(points.getZ(index)) > 0.5;
    points.setY(index, edge ? 0.07 + 0.05 * Math.sin(index * 2.3) : 0.02);
  }
  const creased = sheet.toNonIndexed();
  creased.computeVertexNormals();
  return bake(
    shadow(0.95, 1.15, 'square'),
    mesh(creased, surface('matte', { map })),
    mesh(box(0.52, 0.32, 0.55, 0.04), satin(BUTTER_YELLOW), [0, 0.18, -0.14]),
    mesh(box(0.5, 0.32, 0.11, 0.03).rotateX(0.75), satin(BUTTER_YELLOW), [0, 0.16, 0.31]),
  );
}
