import { ConeGeometry, CylinderGeometry, type Object3D } from 'three';
import { fillAll, gloss, matte, paint, satin, surface } from '../../graphics/materials';
import { PALETTE } from '../../graphics/palette';
import { bake, lathe, mesh, shadow } from '../../graphics/shapes';

const FLAKES = 110;
const BLUE = '#2f62a8';

/** A blue and white crock of fine salt, with its lid propped behind it. */
export function createCellar(): Object3D {
  const map = paint(512, 128, (pen) => {
    fillAll(pen, PALETTE.china);
    Object.assign(pen, {
      fillStyle: BLUE,
      font: '800 62px Nunito, sans-serif',
      textAlign: 'center',
    });
    pen.fillRect(0, 0, 512, 20);
    pen.fillRect(0, 108, 512, 20);
    pen.fillText('SALT', 256, 86);
  });
  const lid = lathe([
    [0, 0],
    [0.46, 0],
    [0.46, 0.05],
    [0.08, 0.08],
    [0.1, 0.17],
    [0, 0.19],
  ]);
  return bake(
    shadow(0.95),
    mesh(
      new CylinderGeometry(0.46, 0.46, 0.55, 32, 1, true, Math.PI),
      surface('gloss', { map }),
      [0, 0.275, 0],
    ),
    mesh(
      lathe([
        [0.46, 0.55],
        [0.44, 0.58],
        [0.4, 0.55],
        [0.4, 0.42],
      ]),
      gloss(BLUE),
    ),
    mesh(
      lathe([
        [0.4, 0.44],
        [0.22, 0.52],
        [0.06, 0.58],
        [0, 0.585],
      ]),
      matte('#ffffff'),
    ),
    mesh(lid, satin(PALETTE.teak), [-0.8, 0, 0.2]),
  );
}

/** A shallow dark dish, heaped with little pyramids. */
export function createFlakeDish(): Object3D {
  const flakes = Array.from({ length: FLAKES }, (_, index) => {
    const radius = 0.036 * Math.sqrt(index);
    const shape = new ConeGeometry(
      0.05 + (index % 4) * 0.008,
      index % 3 ? 0.015 : 0.05,
      3 + (index % 3),
    );
    const flake = mesh(shape, satin('#ffffff'), [
      radius * Math.cos(index * 2.4),
      0.27 - radius * 0.3,
      radius * Math.sin(index * 2.4),
    ]);
    flake.rotation.set(Math.sin(index * 7) * 0.6, index, Math.sin(index * 11) * 0.6);
    return flake;
  });
  const dish = lathe([
    [0.25, 0],
    [0.48, 0.08],
    [0.58, 0.22],
    [0.54, 0.23],
    [0.42, 0.13],
    [0, 0.1],
  ]);
  return bake(shadow(1.05), mesh(dish, gloss('#4b2a1a')), ...flakes);
}
