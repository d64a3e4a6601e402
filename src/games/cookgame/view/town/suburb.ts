import type { Building } from '../../content/town/shapes';
import { darker, INK, lighter, neon, pick, WHITE, whim } from '../clay/paint';
import type { Pair } from '../clay/primitives';
import type { Sculptor } from '../clay/sculptor';
import { frontDoor, gabledRoof, glassFor, onSides, placard, porthole } from './facades';
import { sashWindow, signboard, spread, weatherboards, windowBox } from './facades';
import { bush, flowers, hedge, picketFence, tree } from './greenery';
import { BUTTER, CORAL, CREAM, ELECTRIC, GOLD, LILAC, MINT, NAVY, PASTELS } from './palette';
import { PINK, PLUM, RED, SKY, TEAL, WOOD } from './palette';
import {
  bench,
  bunting,
  car,
  flamingo,
  LANDMARK_SHYNESS,
  gnome,
  hydrant,
  kiosk,
  parasol,
  streetLamp,
  CORNER_LAMPS,
} from './props';

const ROOFS = [TEAL, PLUM, CORAL, CORAL, TEAL, NAVY];
const LAWN_SIGNS = [
  'LIVE, LAUGH,\nLAUNDER',
  'WE SAW\nNOTHING',
  'BEWARE OF\nTHE GNOME',
  'LAWN OF THE\nYEAR (BRIBED)',
  'NO BALL GAMES\nNO QUESTIONS',
  'OUR CHILD IS\nAN INFORMANT',
  'HONK IF YOU\nHAVE AN ALIBI',
  'SMILE, OR\nBE FINED',
  'TWITCHING\nSINCE 1974',
];

function frontGarden(clay: Sculptor, { id, width }: Building, number: number): void {
  const fence = width / 2 - 1.3;
  clay.tile(CREAM, [1.5, 2], [0, 0.015, 1]);
  for (const side of [-1, 1]) {
    picketFence(clay, fence, [side * (1.1 + fence / 2), 0, 1.35]);
    bush(clay, [side * (width / 2 - 0.5), 0, 0.55], 0.55);
  }
  flowers(clay, [2.2, 0.7]);
  placard(clay, LAWN_SIGNS[number % LAWN_SIGNS.length]!, { at: [-2.4, 0.1, 1.55], turn: 0.15 });
  (whim(id, 'ornament') < 0.5 ? gnome : flamingo)(clay, { at: [1.5, 0, 1.7], scale: 1.15 });
}

export function house(clay: Sculptor, building: Building): void {
  const { id, name, width, depth } = building;
  const number = Number(id.at(-1));
  const wall = PASTELS[number % PASTELS.length]!;
  const tiles = ROOFS[number % ROOFS.length]!;
  const floors = number % 2 === 1 ? [1.75, 4.3] : [1.75];
  const eaves = floors.at(-1)! + 1.7;
  clay.box(wall, [width, eaves, depth], [0, 0, -depth / 2]);
  clay.box(WHITE, [width + 0.14, 0.45, depth + 0.14], [0, 0, -depth / 2]);
  weatherboards(clay, wall, [width, eaves]);
  gabledRoof(clay, { width, depth, eaves, rise: 2.6, wall: lighter(wall), tiles });
  clay.box(CORAL, [0.9, 2.4, 0.9], [width / 4, eaves + 0.8, -depth * 0.6]);
  porthole(clay, [0, eaves + 1, 0.02]);
  frontDoor(clay, tiles);
  signboard(clay, { text: name, ink: INK, paper: WHITE }, [2.1, 0.42], [0, 2.9, 0.05]);
  for (const y of floors) {
    for (const x of [-2.3, 2.3]) {
      sashWindow(clay, [x, y, 0.02], glassFor(id, x, y), tiles);
      windowBox(clay, [x, y - 1, 0]);
    }
    onSides(clay, building, () => sashWindow(clay, [0, y, 0.02], glassFor(id, y)));
  }
  frontGarden(clay, building, number);
}

function gnomeFountain(clay: Sculptor): void {
  clay.lathe(
    LILAC,
    [
      [2.3, 0],
      [2.35, 0.6],
      [2.2, 0.72],
      [2, 0.6],
      [2, 0.3],
    ],
    [0, 0, 0],
    20,
  );
  clay.disc(neon('#7fe3f5'), 2.05, [0, 0.48, 0]);
  clay.lathe(
    WHITE,
    [
      [0.8, 0.4],
      [0.55, 1],
      [1.25, 1.45],
      [1.25, 1.6],
      [0, 1.6],
    ],
    [0, 0, 0],
    14,
  );
  clay.shyly({ at: [0, 1.6, 0] }, LANDMARK_SHYNESS, () =>
    gnome(clay, { scale: 3.6, turn: -2.4 }, TEAL),
  );
  for (let jet = 0; jet < 6; jet++) {
    clay.within({ turn: (jet * Math.PI) / 3 }, () => {
      clay.within({ at: [1.15, 0.5, 0], scale: [1, 1.7, 1] }, () => {
        clay.hoop(neon('#c6f6ff'), [0.62, 0.05], [0, 0, 0], 0.25);
      });
    });
  }
  clay.lamp(ELECTRIC, 6.5);
}

function swings(clay: Sculptor): void {
  clay.box(GOLD, [3.8, 0.16, 0.16], [0, 2.5, 0]);
  for (const x of [-1.8, 1.8]) {
    for (const tilt of [-0.3, 0.3]) {
      clay.within({ at: [x, 2.6, 0], tilt }, () =>
        clay.tube(CORAL, [0.07, 0.07, 2.75], [0, -2.75, 0], 5),
      );
    }
    clay.post(0.3, [x, 0, 0]);
    clay.slab(TEAL, [0.7, 0.07, 0.3], [x * 0.42, 0.55, 0]);
    [-0.3, 0.3].forEach((side) => clay.slab(WHITE, [0.03, 1.95, 0.03], [x * 0.42 + side, 0.6, 0]));
  }
}

function picnic(clay: Sculptor): void {
  for (const [column, x] of spread(4, 0.5).entries()) {
    for (const [row, z] of spread(4, 0.5).entries()) {
      clay.tile((column + row) % 2 === 0 ? RED : WHITE, [0.5, 0.5], [x, 0.03, z]);
    }
  }
  clay.box(WOOD, [0.6, 0.35, 0.4], [0.3, 0.03, 0]);
  clay.hoop(darker(WOOD), [0.24, 0.03], [0.3, 0.38, 0], 0.5);
  clay.tube(PINK, [0.25, 0.25, 0.18], [-0.4, 0.03, 0.4]);
}

function busStop(clay: Sculptor): void {
  bench(clay, { at: [0, 0, 0] }, BUTTER);
  clay.tube(WHITE, [0.05, 0.05, 2.6], [1.4, 0, 0.2], 5);
  const lettering = { text: 'BUS', small: 'allegedly', ink: WHITE, paper: RED };
  signboard(clay, lettering, [0.9, 0.8], [1.4, 2.6, 0.28]);
}

function iceCreamVan(clay: Sculptor): void {
  kiosk(clay, PINK, ['MR FRONT', 'we really do sell ice cream'], {
    mascot() {
      clay.tube(WOOD, [0.08, 0.5, 1.1], [0, 0, -0.3]);
      clay.ball(MINT, 0.6, [0, 1.4, -0.3], 10);
      clay.ball(PINK, 0.46, [0, 2.05, -0.3], 10);
      clay.ball(RED, 0.14, [0, 2.58, -0.3], 6);
    },
    ware([x, y, z], tint) {
      clay.tube(GOLD, [0.02, 0.12, 0.26], [x, y, z], 5);
      clay.ball(tint, 0.15, [x, y + 0.33, z], 6);
    },
  });
}

const LAMPS: Pair[] = [...CORNER_LAMPS, [2, -7.4], [-2, 7.4]];
const TREES: Pair[] = [
  [-11.6, -3],
  [11.5, 2.6],
  [-4.6, 6],
  [4.4, -6],
  [-26, -15],
  [26.5, 15],
  [-27.5, 15.5],
  [27, -14.8],
];

export function suburbSquare(clay: Sculptor): void {
  gnomeFountain(clay);
  clay.within({ at: [9, 0, -4.8] }, () => iceCreamVan(clay));
  clay.within({ at: [-9, 0, 4.8] }, () => swings(clay));
  clay.within({ at: [-9.4, 0, -3.9], turn: 0.3 }, () => picnic(clay));
  clay.within({ at: [9.4, 0, -16] }, () => busStop(clay));
  hedge(clay, [4.5, 1.9, 1.2], [-10.5, -6]);
  hedge(clay, [5, 1.9, 1.2], [9.8, 5]);
  bench(clay, { at: [7.6, 0, 3.6], turn: Math.PI }, SKY);
  parasol(clay, [21.4, -12], CORAL);
  car(clay, { at: [10, 0, 11], turn: Math.PI }, BUTTER);
  car(clay, { at: [-17, 0, 6.5], turn: Math.PI / 2 }, CORAL);
  hydrant(clay, [-13, -12.4]);
  placard(clay, 'KEEP OFF\nTHE RECORD', { at: [2.4, 0, 6.6] });
  LAMPS.forEach((spot) => streetLamp(clay, spot, TEAL));
  TREES.forEach((spot) => tree(clay, spot, 0.85 + 0.25 * whim(...spot)));
  for (const side of [-1, 1]) {
    bunting(clay, { at: [side * 13.4, 4, 0], turn: Math.PI / 2 }, 14.8);
    streetLamp(clay, [side * 20.7, side * -3.2], TEAL);
    streetLamp(clay, [side * -7.5, side * 7.4], TEAL, PINK);
    for (const x of [2.6, 6.5, 12]) {
      flowers(clay, [side * x, pick([-1.9, 1.9], x, side) * (x < 3 ? 3.2 : 1)], 6);
    }
  }
}
