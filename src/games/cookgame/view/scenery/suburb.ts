import type { Building } from '../../content/town/shapes';
import { darker, INK, lighter, neon, pick, WHITE, hashToUnit } from '../meshes/paint';
import type { Pair } from '../meshes/primitives';
import type { MeshBuilder } from '../meshes/mesh-builder';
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
  LANDMARK_DUCK_METRES,
  gnome,
  hydrant,
  kiosk,
  parasol,
  streetLamp,
  CORNER_LAMPS,
} from './street-furniture';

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

function frontGarden(mesh: MeshBuilder, { id, width }: Building, number: number): void {
  const fence = width / 2 - 1.3;
  mesh.tile(CREAM, [1.5, 2], [0, 0.015, 1]);
  for (const side of [-1, 1]) {
    picketFence(mesh, fence, [side * (1.1 + fence / 2), 0, 1.35]);
    bush(mesh, [side * (width / 2 - 0.5), 0, 0.55], 0.55);
  }
  flowers(mesh, [2.2, 0.7]);
  placard(mesh, LAWN_SIGNS[number % LAWN_SIGNS.length]!, { at: [-2.4, 0.1, 1.55], turn: 0.15 });
  (hashToUnit(id, 'ornament') < 0.5 ? gnome : flamingo)(mesh, { at: [1.5, 0, 1.7], scale: 1.15 });
}

export function house(mesh: MeshBuilder, building: Building): void {
  const { id, name, width, depth } = building;
  const number = Number(id.at(-1));
  const wall = PASTELS[number % PASTELS.length]!;
  const tiles = ROOFS[number % ROOFS.length]!;
  const floors = number % 2 === 1 ? [1.75, 4.3] : [1.75];
  const eaves = floors.at(-1)! + 1.7;
  mesh.box(wall, [width, eaves, depth], [0, 0, -depth / 2]);
  mesh.box(WHITE, [width + 0.14, 0.45, depth + 0.14], [0, 0, -depth / 2]);
  weatherboards(mesh, wall, [width, eaves]);
  gabledRoof(mesh, { width, depth, eaves, rise: 2.6, wall: lighter(wall), tiles });
  mesh.box(CORAL, [0.9, 2.4, 0.9], [width / 4, eaves + 0.8, -depth * 0.6]);
  porthole(mesh, [0, eaves + 1, 0.02]);
  frontDoor(mesh, tiles);
  signboard(mesh, { text: name, ink: INK, paper: WHITE }, [2.1, 0.42], [0, 2.9, 0.05]);
  for (const y of floors) {
    for (const x of [-2.3, 2.3]) {
      sashWindow(mesh, [x, y, 0.02], glassFor(id, x, y), tiles);
      windowBox(mesh, [x, y - 1, 0]);
    }
    onSides(mesh, building, () => sashWindow(mesh, [0, y, 0.02], glassFor(id, y)));
  }
  frontGarden(mesh, building, number);
}

function gnomeFountain(mesh: MeshBuilder): void {
  mesh.lathe(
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
  mesh.disc(neon('#7fe3f5'), 2.05, [0, 0.48, 0]);
  mesh.lathe(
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
  mesh.ducking({ at: [0, 1.6, 0] }, LANDMARK_DUCK_METRES, () =>
    gnome(mesh, { scale: 3.6, turn: -2.4 }, TEAL),
  );
  for (let jet = 0; jet < 6; jet++) {
    mesh.within({ turn: (jet * Math.PI) / 3 }, () => {
      mesh.within({ at: [1.15, 0.5, 0], scale: [1, 1.7, 1] }, () => {
        mesh.hoop(neon('#c6f6ff'), [0.62, 0.05], [0, 0, 0], 0.25);
      });
    });
  }
  mesh.lamp(ELECTRIC, 6.5);
}

function swings(mesh: MeshBuilder): void {
  mesh.box(GOLD, [3.8, 0.16, 0.16], [0, 2.5, 0]);
  for (const x of [-1.8, 1.8]) {
    for (const tilt of [-0.3, 0.3]) {
      mesh.within({ at: [x, 2.6, 0], tilt }, () =>
        mesh.tube(CORAL, [0.07, 0.07, 2.75], [0, -2.75, 0], 5),
      );
    }
    mesh.post(0.3, [x, 0, 0]);
    mesh.slab(TEAL, [0.7, 0.07, 0.3], [x * 0.42, 0.55, 0]);
    [-0.3, 0.3].forEach((side) => mesh.slab(WHITE, [0.03, 1.95, 0.03], [x * 0.42 + side, 0.6, 0]));
  }
}

function picnic(mesh: MeshBuilder): void {
  for (const [column, x] of spread(4, 0.5).entries()) {
    for (const [row, z] of spread(4, 0.5).entries()) {
      mesh.tile((column + row) % 2 === 0 ? RED : WHITE, [0.5, 0.5], [x, 0.03, z]);
    }
  }
  mesh.box(WOOD, [0.6, 0.35, 0.4], [0.3, 0.03, 0]);
  mesh.hoop(darker(WOOD), [0.24, 0.03], [0.3, 0.38, 0], 0.5);
  mesh.tube(PINK, [0.25, 0.25, 0.18], [-0.4, 0.03, 0.4]);
}

function busStop(mesh: MeshBuilder): void {
  bench(mesh, { at: [0, 0, 0] }, BUTTER);
  mesh.tube(WHITE, [0.05, 0.05, 2.6], [1.4, 0, 0.2], 5);
  const lettering = { text: 'BUS', small: 'allegedly', ink: WHITE, paper: RED };
  signboard(mesh, lettering, [0.9, 0.8], [1.4, 2.6, 0.28]);
}

function iceCreamVan(mesh: MeshBuilder): void {
  kiosk(mesh, PINK, ['MR FRONT', 'we really do sell ice cream'], {
    mascot() {
      mesh.tube(WOOD, [0.08, 0.5, 1.1], [0, 0, -0.3]);
      mesh.ball(MINT, 0.6, [0, 1.4, -0.3], 10);
      mesh.ball(PINK, 0.46, [0, 2.05, -0.3], 10);
      mesh.ball(RED, 0.14, [0, 2.58, -0.3], 6);
    },
    ware([x, y, z], tint) {
      mesh.tube(GOLD, [0.02, 0.12, 0.26], [x, y, z], 5);
      mesh.ball(tint, 0.15, [x, y + 0.33, z], 6);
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

export function suburbSquare(mesh: MeshBuilder): void {
  gnomeFountain(mesh);
  mesh.within({ at: [9, 0, -4.8] }, () => iceCreamVan(mesh));
  mesh.within({ at: [-9, 0, 4.8] }, () => swings(mesh));
  mesh.within({ at: [-9.4, 0, -3.9], turn: 0.3 }, () => picnic(mesh));
  mesh.within({ at: [9.4, 0, -16] }, () => busStop(mesh));
  hedge(mesh, [4.5, 1.9, 1.2], [-10.5, -6]);
  hedge(mesh, [5, 1.9, 1.2], [9.8, 5]);
  bench(mesh, { at: [7.6, 0, 3.6], turn: Math.PI }, SKY);
  parasol(mesh, [21.4, -12], CORAL);
  car(mesh, { at: [10, 0, 11], turn: Math.PI }, BUTTER);
  car(mesh, { at: [-17, 0, 6.5], turn: Math.PI / 2 }, CORAL);
  hydrant(mesh, [-13, -12.4]);
  placard(mesh, 'KEEP OFF\nTHE RECORD', { at: [2.4, 0, 6.6] });
  LAMPS.forEach((spot) => streetLamp(mesh, spot, TEAL));
  TREES.forEach((spot) => tree(mesh, spot, 0.85 + 0.25 * hashToUnit(...spot)));
  for (const side of [-1, 1]) {
    bunting(mesh, { at: [side * 13.4, 4, 0], turn: Math.PI / 2 }, 14.8);
    streetLamp(mesh, [side * 20.7, side * -3.2], TEAL);
    streetLamp(mesh, [side * -7.5, side * 7.4], TEAL, PINK);
    for (const x of [2.6, 6.5, 12]) {
      flowers(mesh, [side * x, pick([-1.9, 1.9], x, side) * (x < 3 ? 3.2 : 1)], 6);
    }
  }
}
