import { Sphere, Vector3, type BufferGeometry } from 'three';
import { EFFECTS } from '../../content/products/effects';
import { INK_METRES } from '../meshes/model';
import { blend, darker, INK, neon, WHITE } from '../meshes/paint';
import { MeshBuilder } from '../meshes/mesh-builder';
import { spread } from '../scenery/facades';
import { CORAL, GOLD, RED } from '../scenery/palette';
import type { Extra, Hair, Hat, Look } from './looks';
import { SYMPTOMS } from './symptoms';

/** Each part is built about its own pivot. The head's is its centre. */
export const JOINTS = [
  'body',
  'leftLeg',
  'rightLeg',
  'leftArm',
  'rightArm',
  'head',
  'eyes',
  'mouth',
  'orbit',
] as const;
export type Joint = (typeof JOINTS)[number];

const TOP_OF_HEAD = 0.44;

type Build = (mesh: MeshBuilder, color: string) => void;

const crop: Build = (mesh, color) => mesh.ball(color, [0.48, 0.39, 0.47], [0, 0.11, -0.06], 14);

const HAIR: Record<Hair, Build> = {
  short: crop,
  bun(mesh, color) {
    crop(mesh, color);
    mesh.ball(color, 0.2, [0, 0.46, -0.24]);
  },
  long(mesh, color) {
    crop(mesh, color);
    mesh.box(color, [0.9, 0.72, 0.46], [0, -0.5, -0.22], 0.18);
  },
  bald: (mesh, color) => mesh.ball(color, [0.48, 0.17, 0.36], [0, 0, -0.13]),
  curls(mesh, color) {
    crop(mesh, color);
    for (let curl = 0; curl < 7; curl++) {
      const angle = (curl / 6) * Math.PI;
      mesh.ball(color, 0.2, [Math.cos(angle) * 0.42, 0.05 + Math.sin(angle) * 0.36, 0], 6);
    }
  },
  quiff(mesh, color) {
    crop(mesh, color);
    mesh.ball(color, [0.27, 0.17, 0.28], [0.06, 0.42, 0.2]);
  },
};

const dome: Build = (mesh, color) =>
  mesh.lathe(
    color,
    [
      [0.47, 0.2],
      [0.42, 0.4],
      [0.25, 0.54],
      [0, 0.58],
    ],
    [0, 0, -0.03],
  );

const HATS: Record<Hat, Build> = {
  cap(mesh, color) {
    dome(mesh, color);
    mesh.ball(darker(color), [0.32, 0.04, 0.3], [0, 0.24, 0.42]);
  },
  brim(mesh, color) {
    dome(mesh, color);
    mesh.tube(color, [0.72, 0.66, 0.06], [0, 0.26, -0.03], 12);
  },
  top(mesh, color) {
    mesh.tube(color, [0.52, 0.52, 0.05], [0, 0.33, 0], 12);
    mesh.tube(color, [0.3, 0.35, 0.55], [0, 0.35, 0], 10);
    mesh.tube(GOLD, [0.315, 0.325, 0.1], [0, 0.39, 0], 10);
  },
  helmet(mesh, color) {
    mesh.lathe(color, [
      [0.55, 0.2],
      [0.45, 0.27],
      [0.4, 0.62],
      [0.22, 0.84],
      [0, 0.88],
    ]);
    mesh.ball(GOLD, [0.11, 0.13, 0.05], [0, 0.46, 0.42], 6);
    mesh.ball(neon('#6fb4ff'), 0.13, [0, 0.95, 0], 6);
  },
  beanie(mesh, color) {
    dome(mesh, color);
    mesh.tube(darker(color, 0.12), [0.49, 0.48, 0.14], [0, 0.17, -0.03], 12);
    mesh.ball(WHITE, 0.13, [0, 0.66, -0.03], 6);
  },
  peaked(mesh, color) {
    mesh.tube(color, [0.42, 0.52, 0.26], [0, 0.26, -0.02], 12);
    mesh.ball(INK, [0.32, 0.04, 0.24], [0, 0.27, 0.38]);
    mesh.ball(GOLD, 0.07, [0, 0.4, 0.46], 5);
  },
  chef(mesh, color) {
    mesh.tube(color, [0.36, 0.36, 0.35], [0, 0.3, 0], 10);
    mesh.ball(color, [0.5, 0.26, 0.5], [0, 0.75, 0]);
  },
  crown(mesh, color) {
    mesh.tube(color, [0.26, 0.3, 0.14], [0, 0.42, 0]);
    spread(3, 0.2).forEach((x) => mesh.tube(color, [0.1, 0, 0.24], [x, 0.54, 0.18], 4));
  },
  band: (mesh, color) => mesh.tube(color, [0.48, 0.45, 0.11], [0, 0.19, -0.03], 12),
};

const FACE_EXTRAS: Partial<Record<Extra, Build>> = {
  glasses: (mesh) =>
    mesh.inked(0, () =>
      [-0.16, 0.16].forEach((x) => mesh.hoop(INK, [0.135, 0.02], [x, 0.04, 0.44])),
    ),
  shades: (mesh) =>
    [-0.16, 0.16].forEach((x) => mesh.box(INK, [0.31, 0.21, 0.1], [x, -0.06, 0.41])),
  moustache: (mesh, hair) =>
    [-0.1, 0.1].forEach((x) => mesh.ball(hair, [0.13, 0.05, 0.06], [x, -0.13, 0.41], 6)),
  beard: (mesh, hair) => mesh.ball(hair, [0.33, 0.25, 0.24], [0, -0.36, 0.14]),
  beak: (mesh) =>
    mesh.within({ at: [0, -0.08, 0.35], tilt: 1.7 }, () => mesh.tube(GOLD, [0.13, 0, 0.45])),
};

const BODY_EXTRAS: Partial<Record<Extra, Build>> = {
  tie: (mesh) => mesh.ball(RED, [0.06, 0.2, 0.05], [0, 0.42, 0.29], 6),
  pearls: (mesh) =>
    spread(5, 0.09).forEach((x) =>
      mesh.ball(WHITE, 0.05, [x, 0.46 + Math.abs(x) * 0.4, 0.3 - Math.abs(x) * 0.4], 5),
    ),
  apron: (mesh) => mesh.ball(WHITE, [0.26, 0.3, 0.12], [0, 0.2, 0.27]),
};

function buildHead(mesh: MeshBuilder, look: Look): void {
  mesh.ball(look.skin, [0.44, 0.41, 0.42], [0, 0, 0], 14);
  mesh.ball(darker(look.skin, 0.08), 0.065, [0, -0.06, 0.42], 6);
  for (const side of [-1, 1]) {
    mesh.ball(look.skin, [0.06, 0.09, 0.07], [side * 0.44, -0.04, 0.02], 5);
    mesh.ball(blend(look.skin, CORAL, 0.5), [0.075, 0.05, 0.04], [side * 0.26, -0.12, 0.3], 6);
  }
  HAIR[look.hair](mesh, look.hairColor);
  if (look.hat) {
    HATS[look.hat](mesh, look.hatColor);
  }
  look.extras.forEach((extra) => FACE_EXTRAS[extra]?.(mesh, look.hairColor));
}

function onJoint(mesh: MeshBuilder, joint: Joint, build: () => void): void {
  mesh.onJoint(JOINTS.indexOf(joint), build);
}

/** From the middle of the head to the top of whatever these effects pile on it. */
export function crownHeight(effects: readonly string[]): number {
  return effects.reduce((height, id) => height + (SYMPTOMS[id]!.hat?.[0] ?? 0), TOP_OF_HEAD);
}

function buildSymptoms(mesh: MeshBuilder, { girth }: Look, effects: readonly string[]): void {
  for (const [index, id] of effects.entries()) {
    const hatsHeight = crownHeight(effects.slice(0, index));
    const { body, head, orbit, hat } = SYMPTOMS[id]!;
    const { color } = EFFECTS.get(id);
    mesh.within({ scale: [girth, 1, girth] }, () => body?.(mesh, color));
    onJoint(mesh, 'orbit', () => orbit?.(mesh, color));
    onJoint(mesh, 'head', () => {
      head?.(mesh, color);
      mesh.within({ at: [0, hatsHeight, 0] }, () => hat?.[1](mesh, color));
    });
  }
}

function buildPerson(mesh: MeshBuilder, look: Look): void {
  const on = (joint: Joint, build: () => void): void => onJoint(mesh, joint, build);
  mesh.within({ scale: [look.girth, 1, look.girth] }, () => {
    mesh.lathe(
      look.legs,
      [
        [0, -0.1],
        [0.27, -0.06],
        [0.34, 0.08],
      ],
      [0, 0, 0],
      10,
    );
    mesh.lathe(
      look.top,
      [
        [0.3, 0.04],
        [0.36, 0.08],
        [0.35, 0.32],
        [0.26, 0.56],
        [0, 0.68],
      ],
      [0, 0, 0],
      10,
    );
    look.extras.forEach((extra) => BODY_EXTRAS[extra]?.(mesh, look.top));
  });
  for (const leg of ['leftLeg', 'rightLeg'] as const) {
    on(leg, () => {
      mesh.tube(look.legs, [0.11, 0.13, 0.42], [0, -0.42, 0], 6);
      mesh.box(WHITE, [0.27, 0.17, 0.4], [0, -0.52, 0.05], 0.07);
    });
  }
  for (const arm of ['leftArm', 'rightArm'] as const) {
    on(arm, () => {
      mesh.ball(look.top, [0.11, 0.25, 0.11], [0, -0.16, 0], 6);
      mesh.ball(look.skin, 0.11, [0, -0.43, 0]);
    });
  }
  on('head', () => buildHead(mesh, look));
  on('eyes', () => {
    for (const x of [-0.16, 0.16]) {
      mesh.inked(INK_METRES / 2, () => mesh.ball(neon(WHITE), [0.1, 0.115, 0.06], [x, 0, 0], 10));
      mesh.ball(INK, [0.055, 0.07, 0.04], [x * 0.94, -0.005, 0.04]);
    }
  });
}

export function buildFigure(look: Look, effects: readonly string[] = []): BufferGeometry {
  const mesh = new MeshBuilder();
  const hat = effects.some((id) => SYMPTOMS[id]!.hat) ? null : look.hat;
  mesh.inked(INK_METRES, () => {
    buildPerson(mesh, { ...look, hat });
    buildSymptoms(mesh, look, effects);
  });
  onJoint(mesh, 'mouth', () => {
    mesh.within({ roll: Math.PI }, () => mesh.hoop('#8c2a48', [0.1, 0.025], [0, -0.04, 0], 0.5));
  });
  const geometry = mesh.toGeometry();
  // Joints move the vertices in the shader, so their own bounds say nothing.
  geometry.boundingSphere =
    effects.length > 0
      ? new Sphere(new Vector3(0, 2, 0), 3)
      : new Sphere(new Vector3(0, 1.35, 0), 1.55);
  geometry.userData.uninkedCorners = mesh.uninkedCorners;
  return geometry;
}
