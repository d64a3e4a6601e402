import {
  CircleGeometry,
  CylinderGeometry,
  SphereGeometry,
  TorusGeometry,
  type Group,
  type Mesh,
} from 'three';
import { gloss, matte, metal, satin } from '../graphics/materials';
import { PALETTE } from '../graphics/palette';
import { at, box, createHandle, group, lathe, mesh, shadow, tube } from '../graphics/shapes';

function disc(radius: number): CircleGeometry {
  return new CircleGeometry(radius, 24).rotateX(-Math.PI / 2);
}

export function createMug(colour: string): Group {
  const body = lathe(
    [
      [0.2, 0],
      [0.28, 0.04],
      [0.3, 0.14],
      [0.3, 0.58],
      [0.285, 0.61],
      [0.26, 0.58],
      [0.25, 0.1],
      [0, 0.08],
    ],
    20,
  );
  return group(
    mesh(body, gloss(colour)),
    mesh(new TorusGeometry(0.15, 0.045, 8, 14), gloss(colour), [0.34, 0.33, 0]),
  );
}

export function createCupOfTea(): Group {
  const saucer = lathe([
    [0.3, 0],
    [0.6, 0.07],
    [0.61, 0.1],
    [0.56, 0.095],
    [0.3, 0.04],
    [0, 0.04],
  ]);
  const cup = lathe([
    [0.17, 0.04],
    [0.3, 0.13],
    [0.38, 0.3],
    [0.41, 0.52],
    [0.395, 0.545],
    [0.375, 0.52],
    [0.35, 0.3],
  ]);
  const china = gloss(PALETTE.china);
  return group(
    shadow(1.2),
    mesh(saucer, gloss(PALETTE.orange)),
    at(shadow(0.55), [-0.02, 0.09, 0]),
    mesh(
      new TorusGeometry(0.54, 0.012, 4, 32).rotateX(Math.PI / 2),
      gloss(PALETTE.cream),
      [0, 0.095, 0],
    ),
    mesh(cup, china),
    mesh(new TorusGeometry(0.12, 0.035, 8, 14), china, [0.47, 0.35, 0]),
    mesh(disc(0.37), gloss('#b06f35'), [0, 0.44, 0]),
  );
}

export function createTeapot(): Group {
  const glaze = gloss('#6b3018');
  return group(
    shadow(1.2),
    mesh(new SphereGeometry(0.58, 24, 16).scale(1, 0.85, 1), glaze, [0, 0.47, 0]),
    mesh(
      new TorusGeometry(0.565, 0.035, 6, 28).rotateX(Math.PI / 2),
      gloss(PALETTE.cream),
      [0, 0.56, 0],
    ),
    mesh(
      lathe(
        [
          [0.27, 0.88],
          [0.26, 0.95],
          [0.06, 1.02],
          [0.05, 1.06],
          [0.09, 1.12],
          [0, 1.17],
        ],
        16,
      ),
      glaze,
    ),
    mesh(
      tube(
        [
          [-0.45, 0.35, 0],
          [-0.72, 0.48, 0],
          [-0.8, 0.72, 0],
          [-0.93, 0.85, 0],
        ],
        0.075,
      ),
      glaze,
    ),
    mesh(new TorusGeometry(0.25, 0.05, 8, 16), glaze, [0.64, 0.54, 0]),
  );
}

/** The squeezy tomato that no such café was without. */
export function createSauceTomato(): Group {
  const leaves = [0, 1, 2, 3, 4].map((leaf) =>
    at(
      mesh(
        new SphereGeometry(0.1, 8, 6).scale(1.7, 0.35, 0.7).translate(0.12, 0, 0).rotateZ(-0.3),
        gloss('#3f8f3a'),
      ),
      [0, 0.68, 0],
      leaf * 1.257,
    ),
  );
  return group(
    shadow(0.8),
    mesh(new SphereGeometry(0.39, 20, 14).scale(1, 0.86, 1), gloss(PALETTE.tomato), [0, 0.33, 0]),
    mesh(new CylinderGeometry(0.025, 0.07, 0.26, 10), gloss('#3f8f3a'), [0, 0.79, 0]),
    ...leaves,
  );
}

export function createSugarPourer(): Group {
  return group(
    shadow(0.55),
    mesh(
      lathe(
        [
          [0.22, 0],
          [0.27, 0.04],
          [0.27, 0.55],
          [0.22, 0.72],
        ],
        12,
      ),
      gloss('#eef3ee'),
    ),
    mesh(
      lathe(
        [
          [0.24, 0.7],
          [0.24, 0.8],
          [0.15, 0.9],
          [0.05, 0.94],
          [0.05, 1.14],
          [0, 1.14],
        ],
        16,
      ),
      metal(),
    ),
  );
}

export function createRadio(): Group {
  const slats = [0, 1, 2, 3, 4].map((slat) =>
    mesh(box(0.7, 0.045, 0.04, 0.015), matte(PALETTE.cocoa), [-0.28, 0.22 + slat * 0.11, 0.29]),
  );
  const knob = (radius: number): CylinderGeometry =>
    new CylinderGeometry(radius, radius, 0.08, 18).rotateX(Math.PI / 2);
  return group(
    shadow(1.5, 0.6, 'square'),
    mesh(box(1.5, 0.88, 0.55, 0.13), gloss(PALETTE.tomato), [0, 0.45, 0]),
    mesh(box(1.3, 0.68, 0.06, 0.03), satin(PALETTE.cream), [0, 0.44, 0.26]),
    mesh(knob(0.2), metal(), [0.38, 0.48, 0.3]),
    mesh(knob(0.08), gloss(PALETTE.tomato), [0.38, 0.48, 0.34]),
    at(createHandle().rotateX(-Math.PI / 2), [0, 0.85, 0]),
    ...slats,
  );
}

export function createPlant(): Group {
  const leaves = Array.from({ length: 15 }, (_, leaf): Mesh => {
    const blade = new SphereGeometry(0.5, 8, 6)
      .scale(0.2, 1 + (leaf % 3) * 0.16, 0.05)
      .translate(0, 0.5, 0)
      .rotateX(0.15 + leaf * 0.06);
    return at(mesh(blade, satin(leaf % 2 ? '#3f8f3a' : '#69ad4a')), [0, 0.5, 0], leaf * 2.4);
  });
  const pot = lathe(
    [
      [0.24, 0],
      [0.33, 0.45],
      [0.38, 0.46],
      [0.38, 0.6],
      [0.32, 0.6],
      [0, 0.52],
    ],
    18,
  );
  return group(shadow(0.7), mesh(pot, matte('#cf6f3e')), ...leaves);
}

export function createCanister(colour: string, height: number): Group {
  return group(
    shadow(0.75),
    mesh(
      lathe(
        [
          [0.33, 0],
          [0.36, 0.04],
          [0.36, height],
        ],
        20,
      ),
      gloss(colour),
    ),
    mesh(new CylinderGeometry(0.365, 0.365, 0.22, 20, 1, true), gloss(PALETTE.cream), [
      0,
      height * 0.55,
      0,
    ]),
    mesh(
      lathe(
        [
          [0.38, 0],
          [0.38, 0.09],
          [0.07, 0.12],
          [0.1, 0.23],
          [0, 0.26],
        ],
        20,
      ),
      satin(PALETTE.teak),
      [0, height, 0],
    ),
  );
}
