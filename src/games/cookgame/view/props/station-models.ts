import type { StationKind } from '../../content/career/stations';
import { BASES } from '../../content/products/bases';
import { darker, INK, lighter, neon, WHITE } from '../meshes/paint';
import type { MeshBuilder } from '../meshes/mesh-builder';
import { spread } from '../scenery/facades';
import { BUTTER, CORAL, GOLD, LEAF, LILAC, LIME, NEONS, PINK, PLUM } from '../scenery/palette';
import { RED, STEEL, TEAL, WOOD } from '../scenery/palette';

/* Stations are toys with faces. Each looks along +z, and has one part that moves. */

function face(mesh: MeshBuilder, y: number, z: number, size = 1): void {
  mesh.within({ at: [0, y, z], scale: size }, () => {
    for (const x of [-0.18, 0.18]) {
      mesh.ball(WHITE, [0.13, 0.15, 0.07], [x, 0, 0]);
      mesh.ball(INK, 0.06, [x * 0.9, 0, 0.05], 6);
    }
    mesh.within({ at: [0, -0.16, 0.02], roll: Math.PI }, () =>
      mesh.hoop(INK, [0.1, 0.025], [0, 0, 0], 0.5),
    );
  });
}

function partyBag(mesh: MeshBuilder, x: number, color: string): void {
  mesh.ball(color, [0.17, 0.2, 0.15], [x, 0.18, 0], 6);
  mesh.tube(lighter(color), [0.03, 0.13, 0.15], [x, 0.35, 0], 5);
}

export const BODIES: Record<StationKind | 'empty', (mesh: MeshBuilder) => void> = {
  empty(mesh) {
    mesh.disc(lighter(TEAL, 0.7), 0.8, [0, 0.035, 0]);
    mesh.tile(TEAL, [0.8, 0.2], [0, 0.05, 0]);
    mesh.tile(TEAL, [0.2, 0.8], [0, 0.05, 0]);
  },
  mixer(mesh) {
    mesh.box(TEAL, [1.6, 0.45, 1.35], [0, 0, 0], 0.15);
    mesh.box(TEAL, [0.5, 1.9, 0.4], [0, 0.3, -0.52], 0.15);
    mesh.box(TEAL, [0.85, 0.62, 1.25], [0, 1.85, -0.1], 0.22);
    mesh.lathe(
      PINK,
      [
        [0.35, 0.45],
        [0.66, 0.7],
        [0.75, 1.25],
        [0.68, 1.25],
        [0.6, 1],
      ],
      [0, 0, 0.1],
      14,
    );
    mesh.disc(neon(LIME), 0.66, [0, 1.14, 0.1]);
    spread(3, 0.36).forEach((x, index) => mesh.ball(neon(NEONS[index]!), 0.1, [x, 0.24, 0.67], 6));
    face(mesh, 2.2, 0.53);
  },
  packer(mesh) {
    mesh.box(PLUM, [2, 0.7, 0.9], [0, 0, 0.1], 0.15);
    mesh.box(INK, [2.05, 0.1, 0.7], [0, 0.7, 0.1]);
    mesh.box(BUTTER, [1, 1.15, 1.1], [-0.45, 0.7, 0], 0.18);
    mesh.tube(CORAL, [0.2, 0.58, 0.55], [-0.45, 1.85, 0], 10);
    mesh.within({ at: [-0.45, 0, 0] }, () => face(mesh, 1.42, 0.55));
  },
  plot(mesh) {
    mesh.lathe('#f79a76', [
      [0.55, 0],
      [0.75, 0.55],
      [0.82, 0.55],
      [0.82, 0.72],
      [0.7, 0.72],
      [0.7, 0.6],
    ]);
    mesh.disc(darker(WOOD, 0.55), 0.72, [0, 0.64, 0]);
    mesh.tube(WHITE, [0.04, 0.04, 2.6], [0.7, 0, -0.6], 5);
    mesh.tube(LILAC, [0.4, 0.08, 0.3], [0.45, 2.45, -0.35]);
    mesh.ball(neon(BUTTER), 0.16, [0.45, 2.42, -0.35], 6);
  },
  rack(mesh) {
    for (const x of [-0.9, 0.9]) {
      mesh.box(WOOD, [0.12, 2.1, 0.12], [x, 0, 0]);
      mesh.box(WOOD, [0.16, 0.12, 0.9], [x, 0, 0]);
    }
    [1.2, 2].forEach((y) => mesh.box(WHITE, [1.9, 0.07, 0.07], [0, y, 0]));
    mesh.box(RED, [0.16, 0.4, 0.06], [0.7, 1.62, 0]);
  },
  cooker(mesh) {
    mesh.box(WHITE, [1.5, 0.7, 1.3], [0, 0, 0], 0.15);
    mesh.tube(neon(GOLD), [0.55, 0.55, 0.08], [0, 0.7, 0], 12);
    mesh.lathe(
      CORAL,
      [
        [0.45, 0.78],
        [0.7, 1],
        [0.7, 1.4],
        [0.62, 1.6],
        [0, 1.5],
      ],
      [0, 0, 0],
      14,
    );
    [-0.75, 0.75].forEach((x) => mesh.hoop(STEEL, [0.15, 0.04], [x, 1.35, 0]));
    spread(3, 0.4).forEach((x) => mesh.ball(TEAL, 0.1, [x, 0.4, 0.65], 6));
    face(mesh, 1.27, 0.68);
  },
};

function plant(mesh: MeshBuilder, color: string): void {
  mesh.tube(LEAF, [0.09, 0.06, 0.7], [0, 0, 0], 5);
  for (let leaf = 0; leaf < 5; leaf++) {
    mesh.within({ at: [0, 0.15, 0], turn: leaf * 1.26, roll: 0.5 }, () =>
      mesh.ball(LEAF, [0.42, 0.05, 0.19], [0.4, 0, 0], 6),
    );
    mesh.within({ turn: leaf * 1.26 + 0.6 }, () =>
      mesh.ball(lighter(color, 0.2), 0.22, [0.28, 1.3, 0], 6),
    );
  }
  mesh.ball(color, 0.48, [0, 0.98, 0], 10);
  face(mesh, 1.02, 0.44, 0.9);
}

/** The moving part, built about its pivot. `baseId` is what the station is loaded with. */
export const MOVERS: Record<
  StationKind,
  { pivot: number; build(mesh: MeshBuilder, baseId?: string): void }
> = {
  mixer: {
    pivot: 1.1,
    build(mesh) {
      mesh.tube(STEEL, [0.05, 0.05, 0.8], [0, 0, 0], 5);
      [0, Math.PI / 2].forEach((turn) =>
        mesh.within({ turn }, () => mesh.hoop(WHITE, [0.3, 0.03], [0, 0.2, 0])),
      );
    },
  },
  packer: {
    pivot: 0.8,
    build: (mesh) => [0.3, 0.75].forEach((x, index) => partyBag(mesh, x, NEONS[index]!)),
  },
  plot: { pivot: 0.64, build: (mesh, baseId) => baseId && plant(mesh, BASES.get(baseId).color) },
  rack: {
    pivot: 2,
    build(mesh, baseId) {
      for (const x of baseId ? spread(3, 0.48) : []) {
        [-0.35, -1.12].forEach((y) =>
          mesh.ball(BASES.get(baseId!).color, [0.19, 0.32, 0.14], [x - 0.1, y, 0]),
        );
      }
    },
  },
  cooker: {
    pivot: 1.6,
    build(mesh) {
      mesh.lathe(
        STEEL,
        [
          [0.68, 0],
          [0.45, 0.18],
          [0, 0.25],
        ],
        [0, 0, 0],
        14,
      );
      mesh.ball(RED, 0.12, [0, 0.32, 0], 6);
    },
  },
};
