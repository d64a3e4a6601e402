import { Sphere, Vector3, type BufferGeometry } from 'three';
import { EFFECTS } from '../../content/products/effects';
import { INK_METRES } from '../clay/model';
import { blend, darker, INK, neon, WHITE } from '../clay/paint';
import { Sculptor } from '../clay/sculptor';
import { spread } from '../town/facades';
import { CORAL, GOLD, RED } from '../town/palette';
import type { Extra, Hair, Hat, Look } from './looks';
import { SYMPTOMS } from './symptoms';

/** Each part is sculpted about its own pivot. The head's is its centre. */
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

type Sculpt = (clay: Sculptor, color: string) => void;

const crop: Sculpt = (clay, color) => clay.ball(color, [0.48, 0.39, 0.47], [0, 0.11, -0.06], 14);

const HAIR: Record<Hair, Sculpt> = {
  short: crop,
  bun(clay, color) {
    crop(clay, color);
    clay.ball(color, 0.2, [0, 0.46, -0.24]);
  },
  long(clay, color) {
    crop(clay, color);
    clay.box(color, [0.9, 0.72, 0.46], [0, -0.5, -0.22], 0.18);
  },
  bald: (clay, color) => clay.ball(color, [0.48, 0.17, 0.36], [0, 0, -0.13]),
  curls(clay, color) {
    crop(clay, color);
    for (let curl = 0; curl < 7; curl++) {
      const angle = (curl / 6) * Math.PI;
      clay.ball(color, 0.2, [Math.cos(angle) * 0.42, 0.05 + Math.sin(angle) * 0.36, 0], 6);
    }
  },
  quiff(clay, color) {
    crop(clay, color);
    clay.ball(color, [0.27, 0.17, 0.28], [0.06, 0.42, 0.2]);
  },
};

const dome: Sculpt = (clay, color) =>
  clay.lathe(
    color,
    [
      [0.47, 0.2],
      [0.42, 0.4],
      [0.25, 0.54],
      [0, 0.58],
    ],
    [0, 0, -0.03],
  );

const HATS: Record<Hat, Sculpt> = {
  cap(clay, color) {
    dome(clay, color);
    clay.ball(darker(color), [0.32, 0.04, 0.3], [0, 0.24, 0.42]);
  },
  brim(clay, color) {
    dome(clay, color);
    clay.tube(color, [0.72, 0.66, 0.06], [0, 0.26, -0.03], 12);
  },
  top(clay, color) {
    clay.tube(color, [0.52, 0.52, 0.05], [0, 0.33, 0], 12);
    clay.tube(color, [0.3, 0.35, 0.55], [0, 0.35, 0], 10);
    clay.tube(GOLD, [0.315, 0.325, 0.1], [0, 0.39, 0], 10);
  },
  helmet(clay, color) {
    clay.lathe(color, [
      [0.55, 0.2],
      [0.45, 0.27],
      [0.4, 0.62],
      [0.22, 0.84],
      [0, 0.88],
    ]);
    clay.ball(GOLD, [0.11, 0.13, 0.05], [0, 0.46, 0.42], 6);
    clay.ball(neon('#6fb4ff'), 0.13, [0, 0.95, 0], 6);
  },
  beanie(clay, color) {
    dome(clay, color);
    clay.tube(darker(color, 0.12), [0.49, 0.48, 0.14], [0, 0.17, -0.03], 12);
    clay.ball(WHITE, 0.13, [0, 0.66, -0.03], 6);
  },
  peaked(clay, color) {
    clay.tube(color, [0.42, 0.52, 0.26], [0, 0.26, -0.02], 12);
    clay.ball(INK, [0.32, 0.04, 0.24], [0, 0.27, 0.38]);
    clay.ball(GOLD, 0.07, [0, 0.4, 0.46], 5);
  },
  chef(clay, color) {
    clay.tube(color, [0.36, 0.36, 0.35], [0, 0.3, 0], 10);
    clay.ball(color, [0.5, 0.26, 0.5], [0, 0.75, 0]);
  },
  crown(clay, color) {
    clay.tube(color, [0.26, 0.3, 0.14], [0, 0.42, 0]);
    spread(3, 0.2).forEach((x) => clay.tube(color, [0.1, 0, 0.24], [x, 0.54, 0.18], 4));
  },
  band: (clay, color) => clay.tube(color, [0.48, 0.45, 0.11], [0, 0.19, -0.03], 12),
};

const FACE_EXTRAS: Partial<Record<Extra, Sculpt>> = {
  glasses: (clay) =>
    clay.inked(0, () =>
      [-0.16, 0.16].forEach((x) => clay.hoop(INK, [0.135, 0.02], [x, 0.04, 0.44])),
    ),
  shades: (clay) =>
    [-0.16, 0.16].forEach((x) => clay.box(INK, [0.31, 0.21, 0.1], [x, -0.06, 0.41])),
  moustache: (clay, hair) =>
    [-0.1, 0.1].forEach((x) => clay.ball(hair, [0.13, 0.05, 0.06], [x, -0.13, 0.41], 6)),
  beard: (clay, hair) => clay.ball(hair, [0.33, 0.25, 0.24], [0, -0.36, 0.14]),
  beak: (clay) =>
    clay.within({ at: [0, -0.08, 0.35], tilt: 1.7 }, () => clay.tube(GOLD, [0.13, 0, 0.45])),
};

const BODY_EXTRAS: Partial<Record<Extra, Sculpt>> = {
  tie: (clay) => clay.ball(RED, [0.06, 0.2, 0.05], [0, 0.42, 0.29], 6),
  pearls: (clay) =>
    spread(5, 0.09).forEach((x) =>
      clay.ball(WHITE, 0.05, [x, 0.46 + Math.abs(x) * 0.4, 0.3 - Math.abs(x) * 0.4], 5),
    ),
  apron: (clay) => clay.ball(WHITE, [0.26, 0.3, 0.12], [0, 0.2, 0.27]),
};

function sculptHead(clay: Sculptor, look: Look): void {
  clay.ball(look.skin, [0.44, 0.41, 0.42], [0, 0, 0], 14);
  clay.ball(darker(look.skin, 0.08), 0.065, [0, -0.06, 0.42], 6);
  for (const side of [-1, 1]) {
    clay.ball(look.skin, [0.06, 0.09, 0.07], [side * 0.44, -0.04, 0.02], 5);
    clay.ball(blend(look.skin, CORAL, 0.5), [0.075, 0.05, 0.04], [side * 0.26, -0.12, 0.3], 6);
  }
  HAIR[look.hair](clay, look.hairColor);
  if (look.hat) {
    HATS[look.hat](clay, look.hatColor);
  }
  look.extras.forEach((extra) => FACE_EXTRAS[extra]?.(clay, look.hairColor));
}

function onJoint(clay: Sculptor, joint: Joint, sculpt: () => void): void {
  clay.onJoint(JOINTS.indexOf(joint), sculpt);
}

/** From the middle of the head to the top of whatever these effects pile on it. */
export function crownHeight(effects: readonly string[]): number {
  return effects.reduce((height, id) => height + (SYMPTOMS[id]!.hat?.[0] ?? 0), TOP_OF_HEAD);
}

function sculptSymptoms(clay: Sculptor, { girth }: Look, effects: readonly string[]): void {
  for (const [index, id] of effects.entries()) {
    const hatsHeight = crownHeight(effects.slice(0, index));
    const { body, head, orbit, hat } = SYMPTOMS[id]!;
    const { color } = EFFECTS.get(id);
    clay.within({ scale: [girth, 1, girth] }, () => body?.(clay, color));
    onJoint(clay, 'orbit', () => orbit?.(clay, color));
    onJoint(clay, 'head', () => {
      head?.(clay, color);
      clay.within({ at: [0, hatsHeight, 0] }, () => hat?.[1](clay, color));
    });
  }
}

function sculptPerson(clay: Sculptor, look: Look): void {
  const on = (joint: Joint, sculpt: () => void): void => onJoint(clay, joint, sculpt);
  clay.within({ scale: [look.girth, 1, look.girth] }, () => {
    clay.lathe(
      look.legs,
      [
        [0, -0.1],
        [0.27, -0.06],
        [0.34, 0.08],
      ],
      [0, 0, 0],
      10,
    );
    clay.lathe(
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
    look.extras.forEach((extra) => BODY_EXTRAS[extra]?.(clay, look.top));
  });
  for (const leg of ['leftLeg', 'rightLeg'] as const) {
    on(leg, () => {
      clay.tube(look.legs, [0.11, 0.13, 0.42], [0, -0.42, 0], 6);
      clay.box(WHITE, [0.27, 0.17, 0.4], [0, -0.52, 0.05], 0.07);
    });
  }
  for (const arm of ['leftArm', 'rightArm'] as const) {
    on(arm, () => {
      clay.ball(look.top, [0.11, 0.25, 0.11], [0, -0.16, 0], 6);
      clay.ball(look.skin, 0.11, [0, -0.43, 0]);
    });
  }
  on('head', () => sculptHead(clay, look));
  on('eyes', () => {
    for (const x of [-0.16, 0.16]) {
      clay.inked(INK_METRES / 2, () => clay.ball(neon(WHITE), [0.1, 0.115, 0.06], [x, 0, 0], 10));
      clay.ball(INK, [0.055, 0.07, 0.04], [x * 0.94, -0.005, 0.04]);
    }
  });
}

export function sculptFigure(look: Look, effects: readonly string[] = []): BufferGeometry {
  const clay = new Sculptor();
  const hat = effects.some((id) => SYMPTOMS[id]!.hat) ? null : look.hat;
  clay.inked(INK_METRES, () => {
    sculptPerson(clay, { ...look, hat });
    sculptSymptoms(clay, look, effects);
  });
  onJoint(clay, 'mouth', () => {
    clay.within({ roll: Math.PI }, () => clay.hoop('#8c2a48', [0.1, 0.025], [0, -0.04, 0], 0.5));
  });
  const geometry = clay.toGeometry();
  // Joints move the vertices in the shader, so their own bounds say nothing.
  geometry.boundingSphere =
    effects.length > 0
      ? new Sphere(new Vector3(0, 2, 0), 3)
      : new Sphere(new Vector3(0, 1.35, 0), 1.55);
  geometry.userData.uninkedCorners = clay.uninkedCorners;
  return geometry;
}
