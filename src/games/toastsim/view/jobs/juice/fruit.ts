import {
  CircleGeometry,
  CylinderGeometry,
  DoubleSide,
  SphereGeometry,
  TorusGeometry,
  type Group,
  type Mesh,
} from 'three';
import { createRandom, nextBetween } from '../../../../../core/random';
import { once, share } from '../../../../../shell/graphics/dispose';
import { fill } from '../../cafe/pictures';
import { gloss, paint, surface } from '../../graphics/materials';
import { PALETTE } from '../../graphics/palette';
import { group, lathe, mesh, shadow, tube } from '../../graphics/shapes';

export const JUICE_COLOUR = '#ffab1f';

export const peel = once(() => {
  const random = createRandom('peel');
  const map = paint(512, 128, (pen) => {
    fill(pen, '#f98a16', 'M0 0h512v128H0z');
    for (let pore = 0; pore < 2200; pore++) {
      pen.fillStyle = pore % 2 ? '#d9640a66' : '#ffb04066';
      pen.fillRect(nextBetween(random, 0, 512), nextBetween(random, 0, 128), 2, 2);
    }
    fill(pen, '#6c8a2c', 'M0 0h512v7H0z');
    fill(pen, '#2f62a8', 'M100 44a22 15 0 1 0 .1 0z');
    fill(pen, '#fff6dc', 'M100 52a11 7 0 1 0 .1 0z');
  });
  return surface('gloss', { map: share(map) });
});

const flesh = once(() => {
  const map = paint(256, 256, (pen) => {
    fill(pen, '#f98a16', 'M0 0h256v256H0z');
    pen.translate(128, 128);
    fill(pen, '#fff0cf', 'M0-120a120 120 0 1 0 .1 0z');
    for (let segment = 0; segment < 10; segment++) {
      pen.rotate(Math.PI / 5);
      fill(pen, '#ffa423', 'M12 0L98-28q12 0 12 28t-12 28z');
      fill(pen, '#ffc659', 'M40 0l56-12-30 11 34 9z');
    }
  });
  return surface('gloss', { map: share(map), side: DoubleSide });
});

export function createDome(radius: number): SphereGeometry {
  return new SphereGeometry(radius, 32, 12, 0, Math.PI * 2, 0, Math.PI / 2);
}

/** Half an orange, cut side up. */
export function createHalf(radius: number): Group {
  return group(
    shadow(radius * 1.8),
    mesh(createDome(radius).rotateX(Math.PI), peel(), [0, radius, 0]),
    mesh(new CircleGeometry(radius, 32).rotateX(-Math.PI / 2), flesh(), [0, radius, 0]),
  );
}

export function createPip(): Mesh {
  return mesh(new SphereGeometry(0.035, 8, 6).scale(1.7, 0.8, 1), gloss('#fff4d0'));
}

const GLASS = { radius: 0.38, height: 1.1 };

/** A wheel of orange for the rim of the tumbler, and a straw. */
export function createGarnish(): Group {
  const { radius, height } = GLASS;
  const straw = tube(
    [
      [0.1, 0.12, 0],
      [-0.2, height - 0.1, 0],
      [-0.3, height + 0.16, 0],
      [-0.55, height + 0.26, 0],
    ],
    0.03,
  );
  return group(
    mesh(new CircleGeometry(0.27, 24), flesh(), [radius + 0.06, height - 0.02, 0]),
    mesh(straw, gloss(PALETTE.tomato)),
  );
}

/** A tumbler, and a way to fill it to a share of its height with some pips afloat. */
export function createGlass(): { root: Group; fillTo(share: number, pips: number): void } {
  const { radius, height } = GLASS;
  const juice = mesh(
    new CylinderGeometry(radius - 0.04, radius - 0.07, 1, 24).translate(0, 0.5, 0),
    gloss(JUICE_COLOUR),
    [0, 0.07, 0],
  );
  const wall = lathe([
    [0, 0],
    [radius - 0.04, 0],
    [radius, height],
    [radius - 0.025, height],
    [radius - 0.06, 0.07],
    [0, 0.07],
  ]);
  const afloat = group();
  return {
    root: group(
      shadow(radius * 1.9),
      juice,
      afloat,
      mesh(new TorusGeometry(radius - 0.012, 0.014, 6, 32).rotateX(Math.PI / 2), gloss('#f4ffff'), [
        0,
        height,
        0,
      ]),
      mesh(
        wall,
        surface('gloss', { color: '#e8fbff', transparent: true, opacity: 0.22, depthWrite: false }),
      ),
    ),
    fillTo(level, pips) {
      juice.visible = level > 0;
      juice.scale.y = Math.max(0.001, level * (height - 0.15));
      afloat.position.y = 0.08 + juice.scale.y;
      for (let pip = afloat.children.length; pip < pips; pip++) {
        afloat.add(
          createPip()
            .rotateY(pip * 2.4)
            .translateZ(0.08 + 0.05 * (pip % 4)),
        );
      }
    },
  };
}
