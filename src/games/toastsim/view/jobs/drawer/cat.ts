import { ConeGeometry, SphereGeometry, type Group, type Vector3Tuple } from 'three';
import { fill, picture } from '../../cafe/pictures';
import { matte, paint, surface } from '../../graphics/materials';
import { PALETTE } from '../../graphics/palette';
import { at, bake, group, mesh, shadow, tube } from '../../graphics/shapes';

const GINGER = '#e8923a';
const STRIPE = '#b9601e';

function createMat(): Group {
  const mat = picture(4.2, 3.2, (pen) => {
    [PALETTE.deepMint, PALETTE.cream, PALETTE.butter, PALETTE.deepMint, '#3a7566'].forEach(
      (colour, ring) =>
        fill(
          pen,
          colour,
          `M${ring * 16} ${ring * 16}H${420 - ring * 16}V${320 - ring * 16}H${ring * 16}z`,
        ),
    );
  });
  mat.geometry.rotateX(-Math.PI / 2);
  return group(at(mat, [0, 0.02, 0]));
}

function createHead(): Group {
  const fur = matte('#f7ad58');
  const line = (...points: Vector3Tuple[]): Group =>
    group(mesh(tube(points, 0.022), matte(PALETTE.cocoa)));
  return group(
    mesh(new SphereGeometry(0.56, 20, 14).scale(1.12, 0.8, 0.92), fur),
    mesh(new SphereGeometry(0.06, 8, 6).scale(1.3, 1, 1), matte('#e8706a'), [0, 0.47, 0.17]),
    ...[-1, 1].flatMap((side) => [
      mesh(new ConeGeometry(0.23, 0.46, 4).rotateX(-1.2).rotateY(-side * 0.45), matte(STRIPE), [
        side * 0.4,
        0.36,
        -0.46,
      ]),
      mesh(new SphereGeometry(0.15, 10, 8), matte(PALETTE.china), [side * 0.11, 0.33, 0.27]),
      line([side * 0.13, 0.45, -0.04], [side * 0.25, 0.43, 0.03], [side * 0.38, 0.38, -0.05]),
    ]),
  );
}

/** The café's cat, asleep on her mat, whom no amount of cutlery has ever woken. */
export function createCat(): Group {
  const map = paint(128, 16, (pen) => {
    fill(pen, GINGER, 'M0 0h128v16H0z');
    for (let x = 0; x < 128; x += 11) {
      fill(pen, STRIPE, `M${x} 2l4 5-2 7-2-6z`);
    }
  });
  return group(
    createMat(),
    at(shadow(2.6, 2), [0, 0.04, 0]),
    bake(
      mesh(
        new SphereGeometry(1, 24, 14).scale(1.25, 0.65, 0.92),
        surface('matte', { map }),
        [0, 0.45, -0.15],
      ),
      mesh(
        tube(
          [
            [-1.1, 0.25, -0.1],
            [-1.1, 0.22, 0.65],
            [-0.5, 0.22, 1],
            [0.05, 0.22, 1.05],
          ],
          0.19,
        ),
        matte(GINGER),
      ),
      mesh(new SphereGeometry(0.2, 10, 8), matte(PALETTE.china), [0.05, 0.22, 1.05]),
      at(createHead(), [0.7, 0.95, 0.45], 0.3),
    ),
  );
}
