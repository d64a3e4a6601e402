import type { StationKind } from '../../content/career/stations';
import { BASES } from '../../content/products/bases';
import { darker, INK, lighter, neon, WHITE } from '../clay/paint';
import type { Sculptor } from '../clay/sculptor';
import { spread } from '../town/facades';
import { BUTTER, CORAL, GOLD, LEAF, LILAC, LIME, NEONS, PINK, PLUM } from '../town/palette';
import { RED, STEEL, TEAL, WOOD } from '../town/palette';

/* Stations are toys with faces. Each looks along +z, and has one part that moves. */

function face(clay: Sculptor, y: number, z: number, size = 1): void {
  clay.within({ at: [0, y, z], scale: size }, () => {
    for (const x of [-0.18, 0.18]) {
      clay.ball(WHITE, [0.13, 0.15, 0.07], [x, 0, 0]);
      clay.ball(INK, 0.06, [x * 0.9, 0, 0.05], 6);
    }
    clay.within({ at: [0, -0.16, 0.02], roll: Math.PI }, () =>
      clay.hoop(INK, [0.1, 0.025], [0, 0, 0], 0.5),
    );
  });
}

function partyBag(clay: Sculptor, x: number, color: string): void {
  clay.ball(color, [0.17, 0.2, 0.15], [x, 0.18, 0], 6);
  clay.tube(lighter(color), [0.03, 0.13, 0.15], [x, 0.35, 0], 5);
}

export const BODIES: Record<StationKind | 'empty', (clay: Sculptor) => void> = {
  empty(clay) {
    clay.disc(lighter(TEAL, 0.7), 0.8, [0, 0.035, 0]);
    clay.tile(TEAL, [0.8, 0.2], [0, 0.05, 0]);
    clay.tile(TEAL, [0.2, 0.8], [0, 0.05, 0]);
  },
  mixer(clay) {
    clay.box(TEAL, [1.6, 0.45, 1.35], [0, 0, 0], 0.15);
    clay.box(TEAL, [0.5, 1.9, 0.4], [0, 0.3, -0.52], 0.15);
    clay.box(TEAL, [0.85, 0.62, 1.25], [0, 1.85, -0.1], 0.22);
    clay.lathe(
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
    clay.disc(neon(LIME), 0.66, [0, 1.14, 0.1]);
    spread(3, 0.36).forEach((x, index) => clay.ball(neon(NEONS[index]!), 0.1, [x, 0.24, 0.67], 6));
    face(clay, 2.2, 0.53);
  },
  packer(clay) {
    clay.box(PLUM, [2, 0.7, 0.9], [0, 0, 0.1], 0.15);
    clay.box(INK, [2.05, 0.1, 0.7], [0, 0.7, 0.1]);
    clay.box(BUTTER, [1, 1.15, 1.1], [-0.45, 0.7, 0], 0.18);
    clay.tube(CORAL, [0.2, 0.58, 0.55], [-0.45, 1.85, 0], 10);
    clay.within({ at: [-0.45, 0, 0] }, () => face(clay, 1.42, 0.55));
  },
  plot(clay) {
    clay.lathe('#f79a76', [
      [0.55, 0],
      [0.75, 0.55],
      [0.82, 0.55],
      [0.82, 0.72],
      [0.7, 0.72],
      [0.7, 0.6],
    ]);
    clay.disc(darker(WOOD, 0.55), 0.72, [0, 0.64, 0]);
    clay.tube(WHITE, [0.04, 0.04, 2.6], [0.7, 0, -0.6], 5);
    clay.tube(LILAC, [0.4, 0.08, 0.3], [0.45, 2.45, -0.35]);
    clay.ball(neon(BUTTER), 0.16, [0.45, 2.42, -0.35], 6);
  },
  rack(clay) {
    for (const x of [-0.9, 0.9]) {
      clay.box(WOOD, [0.12, 2.1, 0.12], [x, 0, 0]);
      clay.box(WOOD, [0.16, 0.12, 0.9], [x, 0, 0]);
    }
    [1.2, 2].forEach((y) => clay.box(WHITE, [1.9, 0.07, 0.07], [0, y, 0]));
    clay.box(RED, [0.16, 0.4, 0.06], [0.7, 1.62, 0]);
  },
  cooker(clay) {
    clay.box(WHITE, [1.5, 0.7, 1.3], [0, 0, 0], 0.15);
    clay.tube(neon(GOLD), [0.55, 0.55, 0.08], [0, 0.7, 0], 12);
    clay.lathe(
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
    [-0.75, 0.75].forEach((x) => clay.hoop(STEEL, [0.15, 0.04], [x, 1.35, 0]));
    spread(3, 0.4).forEach((x) => clay.ball(TEAL, 0.1, [x, 0.4, 0.65], 6));
    face(clay, 1.27, 0.68);
  },
};

function plant(clay: Sculptor, color: string): void {
  clay.tube(LEAF, [0.09, 0.06, 0.7], [0, 0, 0], 5);
  for (let leaf = 0; leaf < 5; leaf++) {
    clay.within({ at: [0, 0.15, 0], turn: leaf * 1.26, roll: 0.5 }, () =>
      clay.ball(LEAF, [0.42, 0.05, 0.19], [0.4, 0, 0], 6),
    );
    clay.within({ turn: leaf * 1.26 + 0.6 }, () =>
      clay.ball(lighter(color, 0.2), 0.22, [0.28, 1.3, 0], 6),
    );
  }
  clay.ball(color, 0.48, [0, 0.98, 0], 10);
  face(clay, 1.02, 0.44, 0.9);
}

/** The moving part, sculpted about its pivot. `baseId` is what the station is loaded with. */
export const MOVERS: Record<
  StationKind,
  { pivot: number; sculpt(clay: Sculptor, baseId?: string): void }
> = {
  mixer: {
    pivot: 1.1,
    sculpt(clay) {
      clay.tube(STEEL, [0.05, 0.05, 0.8], [0, 0, 0], 5);
      [0, Math.PI / 2].forEach((turn) =>
        clay.within({ turn }, () => clay.hoop(WHITE, [0.3, 0.03], [0, 0.2, 0])),
      );
    },
  },
  packer: {
    pivot: 0.8,
    sculpt: (clay) => [0.3, 0.75].forEach((x, index) => partyBag(clay, x, NEONS[index]!)),
  },
  plot: { pivot: 0.64, sculpt: (clay, baseId) => baseId && plant(clay, BASES.get(baseId).color) },
  rack: {
    pivot: 2,
    sculpt(clay, baseId) {
      for (const x of baseId ? spread(3, 0.48) : []) {
        [-0.35, -1.12].forEach((y) =>
          clay.ball(BASES.get(baseId!).color, [0.19, 0.32, 0.14], [x - 0.1, y, 0]),
        );
      }
    },
  },
  cooker: {
    pivot: 1.6,
    sculpt(clay) {
      clay.lathe(
        STEEL,
        [
          [0.68, 0],
          [0.45, 0.18],
          [0, 0.25],
        ],
        [0, 0, 0],
        14,
      );
      clay.ball(RED, 0.12, [0, 0.32, 0], 6);
    },
  },
};
