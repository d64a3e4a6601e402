import { MeshBasicMaterial, PlaneGeometry, type Object3D, type Texture } from 'three';
import { roundedRectangle } from '../../graphics/crockery';
import { fillAll, gloss, metal, paint, satin } from '../../graphics/materials';
import { PALETTE } from '../../graphics/palette';
import {
  at,
  bake,
  box,
  createHandle,
  group,
  lathe,
  mesh,
  shadow,
  slab,
} from '../../graphics/shapes';

export const CAVITY = { width: 2.7, height: 1.85, depth: 2.4, floor: 0.2 };
const WALL = 0.16;

function paintGlow(): Texture {
  return paint(64, 64, (pen) => {
    const glow = pen.createRadialGradient(32, 32, 4, 32, 32, 42);
    glow.addColorStop(0, '#b9501a');
    glow.addColorStop(1, '#3a170c');
    fillAll(pen, glow);
  });
}

export function createCabinet(): Object3D {
  const { width, height, depth, floor } = CAVITY;
  const enamel = gloss(PALETTE.orange);
  const middle = floor + height / 2;
  const knob = lathe(
    [
      [0.17, 0],
      [0.17, 0.05],
      [0.13, 0.16],
      [0, 0.17],
    ],
    20,
  ).rotateX(Math.PI / 2);
  const glowing = new MeshBasicMaterial({ map: paintGlow() });
  const lining = (across: number, up: number): Object3D =>
    mesh(new PlaneGeometry(across, up), glowing);
  const hearth = lining(width, depth);
  hearth.rotation.x = -Math.PI / 2;
  return bake(
    at(shadow(width + 1, depth, 'square'), [0.3, 0, -depth / 2]),
    mesh(box(WALL, height + 0.3, depth, 0.06), enamel, [-(width + WALL) / 2, middle, -depth / 2]),
    mesh(box(0.75, height + 0.3, depth, 0.06), enamel, [width / 2 + 0.375, middle, -depth / 2]),
    mesh(box(width + 0.95, WALL, depth + 0.06, 0.07), enamel, [
      0.3,
      floor + height + 0.1,
      -depth / 2,
    ]),
    mesh(box(width + 0.9, floor, depth, 0.05), satin(PALETTE.cocoa), [0.3, floor / 2, -depth / 2]),
    mesh(box(0.55, height - 0.1, 0.04, 0.02), satin(PALETTE.cream), [
      width / 2 + 0.39,
      middle,
      0.01,
    ]),
    ...[0.55, 0, -0.55].map((up) =>
      mesh(knob, gloss(PALETTE.cocoa), [width / 2 + 0.39, middle + up, 0.03]),
    ),
    at(lining(width, height), [0, middle, 0.05 - depth]),
    at(hearth, [0, floor + 0.005, -depth / 2]),
    ...[-1, 1].map((side) =>
      at(
        lining(depth, height),
        [side * (width / 2 - 0.005), middle, -depth / 2],
        (-side * Math.PI) / 2,
      ),
    ),
  );
}

export function createDoor(): Object3D {
  const { width, height } = CAVITY;
  const frame = roundedRectangle(width + 0.1, height, 0.1);
  frame.holes.push(roundedRectangle(width - 0.2, height - 0.3, 0.16));
  const glass = new MeshBasicMaterial({
    color: '#ff9a3c',
    transparent: true,
    opacity: 0.13,
    depthWrite: false,
  });

  return group(
    mesh(slab(frame, 0.07).rotateX(Math.PI / 2), metal(), [0, height / 2, 0]),
    at(createHandle(0.9, gloss(PALETTE.cocoa)), [0, height - 0.07, 0.03]),
    mesh(new PlaneGeometry(width - 0.2, height - 0.3), glass, [0, height / 2, 0.03]),
  );
}

export function createRack(): Object3D {
  const bars = [-1.2, -0.8, -0.4, 0, 0.4, 0.8, 1.2].map((x) =>
    mesh(box(0.035, 0.035, 2.2, 0.015), metal(), [x, 0, 0]),
  );
  return bake(
    ...bars,
    ...[-1.1, 1.1].map((z) => mesh(box(2.5, 0.05, 0.05, 0.02), metal(), [0, 0, z])),
  );
}
