import { darker, INK, lighter, neon, WHITE } from '../clay/paint';
import type { Pair, Triple } from '../clay/primitives';
import type { Pose, Sculptor } from '../clay/sculptor';
import { awning, LIT_GLASS, signboard, spread } from './facades';
import {
  BUTTER,
  GOLD,
  LAMPLIGHT,
  NEONS,
  PASTELS,
  PEACH,
  PINK,
  RED,
  SKY,
  STEEL,
  WOOD,
} from './palette';

/** Every square has a lamp at each corner. */
export const CORNER_LAMPS: readonly Pair[] = [-13.4, 13.4].flatMap((x) =>
  [-7.4, 7.4].map((z) => [x, z] as const),
);

export function streetLamp(clay: Sculptor, [x, z]: Pair, color: string, light = LAMPLIGHT): void {
  clay.shyly({ at: [x, 0, z] }, 0.9, () => {
    clay.lathe(
      color,
      [
        [0.22, 0],
        [0.18, 0.5],
        [0.07, 0.7],
        [0.06, 3.5],
        [0.2, 3.62],
      ],
      [0, 0, 0],
      6,
    );
    clay.ball(neon(lighter(light, 0.45)), 0.33, [0, 3.88, 0], 10);
    clay.tube(color, [0.3, 0.02, 0.24], [0, 4.12, 0], 6);
    clay.lamp(light, 7);
    clay.post(0.15);
  });
}

export function bench(clay: Sculptor, pose: Pose, color = WOOD): void {
  clay.within(pose, () => {
    clay.box(color, [1.9, 0.12, 0.6], [0, 0.42, 0]);
    clay.box(color, [1.9, 0.42, 0.1], [0, 0.66, -0.3]);
    for (const x of [-0.75, 0.75]) {
      clay.slab(WHITE, [0.1, 0.44, 0.5], [x, 0, 0]);
      clay.slab(WHITE, [0.1, 0.95, 0.08], [x, 0, -0.38]);
    }
  });
}

export function gnome(clay: Sculptor, pose: Pose, coat = SKY): void {
  clay.within(pose, () => {
    clay.lathe(
      coat,
      [
        [0.2, 0],
        [0.23, 0.18],
        [0.12, 0.42],
      ],
      [0, 0, 0],
      8,
    );
    clay.ball(PEACH, 0.15, [0, 0.5, 0]);
    clay.ball(WHITE, [0.14, 0.17, 0.09], [0, 0.35, 0.12], 6);
    clay.ball('#ff9a8a', 0.045, [0, 0.49, 0.16], 5);
    clay.slab(INK, [0.22, 0.05, 0.04], [0, 0.515, 0.125]);
    clay.tube(RED, [0.16, 0, 0.38], [0, 0.57, 0]);
  });
}

export function flamingo(clay: Sculptor, pose: Pose): void {
  const feathers = '#ff86b8';
  clay.within(pose, () => {
    clay.slab(INK, [0.03, 0.55, 0.03]);
    clay.ball(feathers, [0.3, 0.17, 0.15], [0, 0.65, 0], 6);
    clay.tube(feathers, [0.05, 0.04, 0.45], [0.22, 0.68, 0], 5);
    clay.ball(feathers, [0.12, 0.08, 0.08], [0.27, 1.14, 0], 6);
    clay.slab(INK, [0.1, 0.05, 0.05], [0.4, 1.08, 0]);
  });
}

export function gull(clay: Sculptor, pose: Pose): void {
  clay.within(pose, () => {
    clay.ball(WHITE, [0.16, 0.17, 0.28], [0, 0.17, 0], 6);
    clay.ball(STEEL, [0.18, 0.09, 0.26], [0, 0.22, -0.1], 6);
    clay.ball(WHITE, 0.12, [0, 0.4, 0.15], 6);
    clay.slab(GOLD, [0.05, 0.05, 0.16], [0, 0.37, 0.3]);
  });
}

export function barrel(clay: Sculptor, at: Triple, color = WOOD, scale = 1): void {
  clay.within({ at, scale }, () => {
    clay.lathe(
      color,
      [
        [0.36, 0],
        [0.46, 0.5],
        [0.36, 1],
        [0, 1],
      ],
      [0, 0, 0],
      10,
    );
    clay.tube(darker(color, 0.4), [0.425, 0.44, 0.08], [0, 0.2, 0], 10);
    clay.tube(darker(color, 0.4), [0.44, 0.425, 0.08], [0, 0.72, 0], 10);
  });
}

export function crate(clay: Sculptor, pose: Pose, color = WOOD): void {
  clay.within(pose, () => {
    clay.slab(darker(color, 0.12), [0.9, 0.9, 0.9]);
    clay.slab(color, [0.98, 0.16, 0.98]);
    clay.slab(color, [0.98, 0.16, 0.98], [0, 0.8, 0]);
    clay.slab(color, [0.16, 0.9, 0.96]);
  });
}

function wheels(clay: Sculptor, length: number, width: number): void {
  for (const x of [-length * 0.31, length * 0.31]) {
    clay.within({ at: [x, 0.4, -width / 2 - 0.04], tilt: Math.PI / 2 }, () => {
      clay.tube(INK, [0.4, 0.4, width + 0.08], [0, 0, 0], 10);
      clay.tube(WHITE, [0.2, 0.2, width + 0.14], [0, -0.03, 0]);
    });
  }
}

/** It points along +x. */
export function car(clay: Sculptor, pose: Pose, color: string, length = 3.4): void {
  clay.within(pose, () => {
    clay.box(color, [length, 0.8, 1.7], [0, 0.3, 0], 0.25);
    clay.box('#bfe8fa', [length - 1.55, 0.75, 1.45], [-0.15, 0.9, 0], 0.2);
    clay.box(color, [length - 1.6, 0.16, 1.45], [-0.15, 1.55, 0]);
    clay.slab(color, [0.14, 0.6, 1.48], [-0.15, 1, 0]);
    clay.box(WHITE, [length + 0.2, 0.16, 1.5], [0, 0.34, 0]);
    wheels(clay, length, 1.7);
    for (const z of [-0.52, 0.52]) {
      clay.ball(neon(BUTTER), 0.16, [length / 2 - 0.05, 0.76, z], 6);
    }
    spread(Math.ceil(length / 1.2), 1).forEach((x) => clay.post(0.85, [x, 0, 0]));
  });
}

/** A square's landmark ducks from this far off, which is whenever it would hide the player. */
export const LANDMARK_SHYNESS = 2.5;

interface Trade {
  /** It stands on the roof. */
  mascot?(): void;
  /** One of the five things on the counter. */
  ware(at: Triple, tint: string): void;
}

/** A kiosk five metres long, with its hatch toward +z. */
export function kiosk(
  clay: Sculptor,
  color: string,
  [text, small]: [string, string],
  { mascot, ware }: Trade,
): void {
  clay.box(WHITE, [5, 2.4, 2.3], [0, 0.35, 0], 0.25);
  clay.box(color, [5.06, 0.9, 2.36], [0, 0.3, 0], 0.2);
  clay.panel(LIT_GLASS, [3.4, 1], [0, 1.85, 1.16]);
  clay.box(WOOD, [3.7, 0.1, 0.5], [0, 1.25, 1.25]);
  for (const [index, x] of spread(5, 0.62).entries()) {
    ware([x, 1.35, 1.3], PASTELS[index]!);
  }
  clay.within({ at: [0, 0, 1.1], scale: [1, 1, 0.7] }, () => awning(clay, color, 4, 2.8));
  clay.shyly({ at: [0, 2.7, 0] }, 3.4, () => {
    signboard(
      clay,
      { text, small, ink: WHITE, paper: darker(color, 0.3), lit: true },
      [3.8, 0.95],
      [0, 0.7, 0.9],
    );
    mascot?.();
  });
  clay.within({ turn: Math.PI }, () => {
    clay.sign(
      { text, small, ink: WHITE, paper: darker(color, 0.3), lit: true },
      [3.8, 0.95],
      [0, 1.9, 1.17],
    );
  });
  for (const turn of [-Math.PI / 2, Math.PI / 2]) {
    clay.within({ turn }, () => {
      clay.panel(LIT_GLASS, [1.6, 0.85], [0, 1.9, 2.51]);
      [-0.7, 0.7].forEach((x) => clay.ball(neon(BUTTER), 0.16, [x, 0.85, 2.5], 6));
    });
  }
  wheels(clay, 5, 2.3);
  clay.lamp(PINK, 5, [0, 0, 2]);
}

/** Flags by day and fairy lights by night, on a sagging line along x. */
export function bunting(clay: Sculptor, pose: Pose, length: number): void {
  const flag: Pair[] = [
    [-0.24, 0],
    [0, -0.5],
    [0.24, 0],
  ];
  clay.within(pose, () => {
    for (const [index, x] of spread(Math.floor(length / 0.62), 0.62).entries()) {
      const share = (2 * x) / length;
      const at: Triple = [x, 0.7 * (share * share - 1), 0];
      clay.shyly({ at, roll: (2.8 * share) / length }, 2.6, () => {
        clay.slab(WHITE, [0.64, 0.03, 0.03]);
        clay.prism(neon(lighter(NEONS[index % NEONS.length]!, 0.25)), flag, 0.02);
      });
    }
  });
}

export function hydrant(clay: Sculptor, [x, z]: Pair): void {
  clay.lathe(
    RED,
    [
      [0.22, 0],
      [0.16, 0.1],
      [0.16, 0.55],
      [0.22, 0.6],
      [0, 0.8],
    ],
    [x, 0, z],
    8,
  );
  clay.box(GOLD, [0.52, 0.14, 0.14], [x, 0.36, z]);
}

export function parasol(clay: Sculptor, [x, z]: Pair, color: string): void {
  clay.tube(WHITE, [0.04, 0.04, 2.5], [x, 0, z], 5);
  clay.tube(color, [1.25, 0.05, 0.55], [x, 2.35, z]);
  clay.tube(WHITE, [0.55, 0.55, 0.07], [x, 0.75, z], 10);
  clay.post(0.4, [x, 0, z]);
}
