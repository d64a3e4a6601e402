import { darker, INK, lighter, neon, WHITE } from '../meshes/paint';
import type { Pair, Triple } from '../meshes/primitives';
import type { Pose, MeshBuilder } from '../meshes/mesh-builder';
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

export function streetLamp(
  mesh: MeshBuilder,
  [x, z]: Pair,
  color: string,
  light = LAMPLIGHT,
): void {
  mesh.ducking({ at: [x, 0, z] }, 0.9, () => {
    mesh.lathe(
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
    mesh.ball(neon(lighter(light, 0.45)), 0.33, [0, 3.88, 0], 10);
    mesh.tube(color, [0.3, 0.02, 0.24], [0, 4.12, 0], 6);
    mesh.lamp(light, 7);
    mesh.post(0.15);
  });
}

export function bench(mesh: MeshBuilder, pose: Pose, color = WOOD): void {
  mesh.within(pose, () => {
    mesh.box(color, [1.9, 0.12, 0.6], [0, 0.42, 0]);
    mesh.box(color, [1.9, 0.42, 0.1], [0, 0.66, -0.3]);
    for (const x of [-0.75, 0.75]) {
      mesh.slab(WHITE, [0.1, 0.44, 0.5], [x, 0, 0]);
      mesh.slab(WHITE, [0.1, 0.95, 0.08], [x, 0, -0.38]);
    }
  });
}

export function gnome(mesh: MeshBuilder, pose: Pose, coat = SKY): void {
  mesh.within(pose, () => {
    mesh.lathe(
      coat,
      [
        [0.2, 0],
        [0.23, 0.18],
        [0.12, 0.42],
      ],
      [0, 0, 0],
      8,
    );
    mesh.ball(PEACH, 0.15, [0, 0.5, 0]);
    mesh.ball(WHITE, [0.14, 0.17, 0.09], [0, 0.35, 0.12], 6);
    mesh.ball('#ff9a8a', 0.045, [0, 0.49, 0.16], 5);
    mesh.slab(INK, [0.22, 0.05, 0.04], [0, 0.515, 0.125]);
    mesh.tube(RED, [0.16, 0, 0.38], [0, 0.57, 0]);
  });
}

export function flamingo(mesh: MeshBuilder, pose: Pose): void {
  const feathers = '#ff86b8';
  mesh.within(pose, () => {
    mesh.slab(INK, [0.03, 0.55, 0.03]);
    mesh.ball(feathers, [0.3, 0.17, 0.15], [0, 0.65, 0], 6);
    mesh.tube(feathers, [0.05, 0.04, 0.45], [0.22, 0.68, 0], 5);
    mesh.ball(feathers, [0.12, 0.08, 0.08], [0.27, 1.14, 0], 6);
    mesh.slab(INK, [0.1, 0.05, 0.05], [0.4, 1.08, 0]);
  });
}

export function gull(mesh: MeshBuilder, pose: Pose): void {
  mesh.within(pose, () => {
    mesh.ball(WHITE, [0.16, 0.17, 0.28], [0, 0.17, 0], 6);
    mesh.ball(STEEL, [0.18, 0.09, 0.26], [0, 0.22, -0.1], 6);
    mesh.ball(WHITE, 0.12, [0, 0.4, 0.15], 6);
    mesh.slab(GOLD, [0.05, 0.05, 0.16], [0, 0.37, 0.3]);
  });
}

export function barrel(mesh: MeshBuilder, at: Triple, color = WOOD, scale = 1): void {
  mesh.within({ at, scale }, () => {
    mesh.lathe(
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
    mesh.tube(darker(color, 0.4), [0.425, 0.44, 0.08], [0, 0.2, 0], 10);
    mesh.tube(darker(color, 0.4), [0.44, 0.425, 0.08], [0, 0.72, 0], 10);
  });
}

export function crate(mesh: MeshBuilder, pose: Pose, color = WOOD): void {
  mesh.within(pose, () => {
    mesh.slab(darker(color, 0.12), [0.9, 0.9, 0.9]);
    mesh.slab(color, [0.98, 0.16, 0.98]);
    mesh.slab(color, [0.98, 0.16, 0.98], [0, 0.8, 0]);
    mesh.slab(color, [0.16, 0.9, 0.96]);
  });
}

function wheels(mesh: MeshBuilder, length: number, width: number): void {
  for (const x of [-length * 0.31, length * 0.31]) {
    mesh.within({ at: [x, 0.4, -width / 2 - 0.04], tilt: Math.PI / 2 }, () => {
      mesh.tube(INK, [0.4, 0.4, width + 0.08], [0, 0, 0], 10);
      mesh.tube(WHITE, [0.2, 0.2, width + 0.14], [0, -0.03, 0]);
    });
  }
}

/** It points along +x. */
export function car(mesh: MeshBuilder, pose: Pose, color: string, length = 3.4): void {
  mesh.within(pose, () => {
    mesh.box(color, [length, 0.8, 1.7], [0, 0.3, 0], 0.25);
    mesh.box('#bfe8fa', [length - 1.55, 0.75, 1.45], [-0.15, 0.9, 0], 0.2);
    mesh.box(color, [length - 1.6, 0.16, 1.45], [-0.15, 1.55, 0]);
    mesh.slab(color, [0.14, 0.6, 1.48], [-0.15, 1, 0]);
    mesh.box(WHITE, [length + 0.2, 0.16, 1.5], [0, 0.34, 0]);
    wheels(mesh, length, 1.7);
    for (const z of [-0.52, 0.52]) {
      mesh.ball(neon(BUTTER), 0.16, [length / 2 - 0.05, 0.76, z], 6);
    }
    spread(Math.ceil(length / 1.2), 1).forEach((x) => mesh.post(0.85, [x, 0, 0]));
  });
}

/** A square's landmark ducks from this far off, which is whenever it would hide the player. */
export const LANDMARK_DUCK_METRES = 2.5;

interface Trade {
  /** It stands on the roof. */
  mascot?(): void;
  /** One of the five things on the counter. */
  ware(at: Triple, tint: string): void;
}

/** A kiosk five metres long, with its hatch toward +z. */
export function kiosk(
  mesh: MeshBuilder,
  color: string,
  [text, small]: [string, string],
  { mascot, ware }: Trade,
): void {
  mesh.box(WHITE, [5, 2.4, 2.3], [0, 0.35, 0], 0.25);
  mesh.box(color, [5.06, 0.9, 2.36], [0, 0.3, 0], 0.2);
  mesh.panel(LIT_GLASS, [3.4, 1], [0, 1.85, 1.16]);
  mesh.box(WOOD, [3.7, 0.1, 0.5], [0, 1.25, 1.25]);
  for (const [index, x] of spread(5, 0.62).entries()) {
    ware([x, 1.35, 1.3], PASTELS[index]!);
  }
  mesh.within({ at: [0, 0, 1.1], scale: [1, 1, 0.7] }, () => awning(mesh, color, 4, 2.8));
  mesh.ducking({ at: [0, 2.7, 0] }, 3.4, () => {
    signboard(
      mesh,
      { text, small, ink: WHITE, paper: darker(color, 0.3), lit: true },
      [3.8, 0.95],
      [0, 0.7, 0.9],
    );
    mascot?.();
  });
  mesh.within({ turn: Math.PI }, () => {
    mesh.sign(
      { text, small, ink: WHITE, paper: darker(color, 0.3), lit: true },
      [3.8, 0.95],
      [0, 1.9, 1.17],
    );
  });
  for (const turn of [-Math.PI / 2, Math.PI / 2]) {
    mesh.within({ turn }, () => {
      mesh.panel(LIT_GLASS, [1.6, 0.85], [0, 1.9, 2.51]);
      [-0.7, 0.7].forEach((x) => mesh.ball(neon(BUTTER), 0.16, [x, 0.85, 2.5], 6));
    });
  }
  wheels(mesh, 5, 2.3);
  mesh.lamp(PINK, 5, [0, 0, 2]);
}

/** Flags by day and fairy lights by night, on a sagging line along x. */
export function bunting(mesh: MeshBuilder, pose: Pose, length: number): void {
  const flag: Pair[] = [
    [-0.24, 0],
    [0, -0.5],
    [0.24, 0],
  ];
  mesh.within(pose, () => {
    for (const [index, x] of spread(Math.floor(length / 0.62), 0.62).entries()) {
      const share = (2 * x) / length;
      const at: Triple = [x, 0.7 * (share * share - 1), 0];
      mesh.ducking({ at, roll: (2.8 * share) / length }, 2.6, () => {
        mesh.slab(WHITE, [0.64, 0.03, 0.03]);
        mesh.prism(neon(lighter(NEONS[index % NEONS.length]!, 0.25)), flag, 0.02);
      });
    }
  });
}

export function hydrant(mesh: MeshBuilder, [x, z]: Pair): void {
  mesh.lathe(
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
  mesh.box(GOLD, [0.52, 0.14, 0.14], [x, 0.36, z]);
}

export function parasol(mesh: MeshBuilder, [x, z]: Pair, color: string): void {
  mesh.tube(WHITE, [0.04, 0.04, 2.5], [x, 0, z], 5);
  mesh.tube(color, [1.25, 0.05, 0.55], [x, 2.35, z]);
  mesh.tube(WHITE, [0.55, 0.55, 0.07], [x, 0.75, z], 10);
  mesh.post(0.4, [x, 0, z]);
}
