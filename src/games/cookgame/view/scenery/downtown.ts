import type { Building } from '../../content/town/shapes';
import { darker, INK, lighter, neon, pick, WHITE, hashToUnit } from '../meshes/paint';
import type { Pair } from '../meshes/primitives';
import type { MeshBuilder } from '../meshes/mesh-builder';
import { frontDoor, glassFor, LIT_GLASS, onSides, placard, signboard, spread } from './facades';
import { bush, hedge } from './greenery';
import { BUTTER, CORAL, ELECTRIC, GOLD, HOT_PINK, LEAF, LILAC, LIME, NEONS } from './palette';
import { PINK, PLUM, STEEL, TEAL, WOOD } from './palette';
import {
  bench,
  car,
  hydrant,
  kiosk,
  parasol,
  streetLamp,
  CORNER_LAMPS,
  LANDMARK_DUCK_METRES,
} from './street-furniture';

const STUCCO = ['#b9a0f0', '#7fd8d4', '#ffb0c8', '#93aef5', '#ffc9a3'];
const STOREY = 2.5;
const GROUND_FLOOR = 3.8;
const SLOGANS = [
  'BUY\nMORE',
  'OBEY\nNICELY',
  'LINE\nGO UP',
  'OWN\nLESS',
  'TRUST\nUS',
  'ACT\nRICH',
  'SELL\nNAN',
  'NO\nREFUND',
];

/** Rows of windows and bands of neon, from the first floor up. */
export function storeys(mesh: MeshBuilder, building: Building, count: number, wall: string): void {
  const { id, width, depth } = building;
  const trim = neon(pick(NEONS, id, 'trim'));
  const top = GROUND_FLOOR + count * STOREY;
  const windows = (span: number): void => {
    for (let floor = 0; floor < count; floor++) {
      for (const x of spread(Math.floor(span / 1.7), 1.6)) {
        mesh.panel(
          glassFor(id, floor, x, span),
          [1.1, 1.4],
          [x, GROUND_FLOOR + 1.3 + floor * STOREY, 0.02],
        );
      }
    }
  };
  mesh.box(wall, [width, count * STOREY, depth], [0, GROUND_FLOOR, -depth / 2], 0.2);
  windows(width);
  onSides(mesh, building, () => windows(depth));
  for (let floor = 1; floor < count; floor++) {
    mesh.slab(
      lighter(wall),
      [width + 0.2, 0.16, depth + 0.2],
      [0, GROUND_FLOOR + floor * STOREY, -depth / 2],
    );
  }
  mesh.slab(trim, [width + 0.3, 0.18, depth + 0.3], [0, GROUND_FLOOR - 0.1, -depth / 2]);
  mesh.slab(trim, [width + 0.3, 0.2, depth + 0.3], [0, top - 0.2, -depth / 2]);
  mesh.box(lighter(wall), [width - 2, 1.2, depth - 2], [0, top, -depth / 2]);
  mesh.tube(WHITE, [0.3, 0.03, 3], [0, top + 1.2, -depth / 2], 5);
}

export function apartments(mesh: MeshBuilder, building: Building): void {
  const { id, name, width, depth } = building;
  const number = Number(id.at(-1));
  const wall = STUCCO[number % STUCCO.length]!;
  const glow = NEONS[number % NEONS.length]!;
  mesh.box(darker(wall, 0.25), [width, GROUND_FLOOR, depth], [0, 0, -depth / 2]);
  storeys(mesh, building, building.facing.z < 0 ? 2 : 2 + Math.floor(hashToUnit(id) * 3), wall);
  frontDoor(mesh, GOLD);
  signboard(mesh, { text: name, ink: glow, paper: INK, lit: true }, [4.4, 0.7], [0, 3.1, 0.1]);
  for (const x of [-2.3, 2.3]) {
    mesh.panel(LIT_GLASS, [1.7, 1.7], [x, 1.55, 0.02]);
    mesh.tube(WHITE, [0.26, 0.36, 0.55], [x * 0.6, 0, 0.5]);
    bush(mesh, [x * 0.6, 0.5, 0.5], 0.38);
  }
  for (const side of [-1, 1]) {
    mesh.within({ at: [width / 2 - 0.6, 5.6, 1], turn: (side * Math.PI) / 2 }, () => {
      const text = SLOGANS[number % SLOGANS.length]!;
      signboard(mesh, { text, ink: glow, paper: INK, lit: true }, [1.6, 1.7], [0, 0, 0.05]);
    });
  }
  mesh.lamp(glow, 6, [0, 0, 1.5]);
}

function lineThatGoesUp(mesh: MeshBuilder): void {
  const arrow: Pair[] = [
    [-1.9, 0],
    [-0.6, 1.7],
    [0.1, 1],
    [1.3, 3.3],
    [1.8, 3],
    [1.8, 4.9],
    [0.2, 3.9],
    [0.7, 3.6],
    [-0.05, 2.1],
    [-0.7, 2.7],
    [-2.3, 0.5],
  ];
  mesh.box(PLUM, [4, 0.5, 4], [0, 0, 0], 0.15);
  mesh.box(WHITE, [3.3, 1.1, 3.3], [0, 0.5, 0], 0.15);
  mesh.ducking({ at: [0, 1.6, 0], turn: -0.6 }, LANDMARK_DUCK_METRES, () => {
    mesh.prism(neon(GOLD), arrow, 0.6, [0.1, 0.4, 0]);
    [0.7, 1.3, 2.2].forEach((height, at) =>
      mesh.box(NEONS[at]!, [0.7, height, 0.5], [at * 0.85 - 0.6, 0, 0]),
    );
  });
  for (let side = 0; side < 4; side++) {
    mesh.within({ turn: (side * Math.PI) / 2 }, () => {
      mesh.sign(
        { text: 'THE LINE', small: 'may it ever go up', ink: PLUM, paper: WHITE },
        [2.4, 0.8],
        [0, 1.05, 1.67],
      );
    });
  }
  mesh.lamp(GOLD, 7);
}

function palm(mesh: MeshBuilder, [x, z]: Pair): void {
  mesh.ducking({ at: [x, 0, z], turn: x }, 2.3, () => {
    mesh.tube(WHITE, [0.55, 0.7, 0.5]);
    mesh.tube(WOOD, [0.22, 0.13, 4.2], [0, 0.4, 0], 6);
    mesh.post(0.6);
    for (let frond = 0; frond < 6; frond++) {
      mesh.within({ at: [0, 4.6, 0], turn: frond * 1.05, roll: -0.35 }, () => {
        mesh.ball(frond % 2 === 0 ? LEAF : TEAL, [1.05, 0.1, 0.36], [0.9, 0, 0], 6);
      });
    }
  });
}

function hoarding(mesh: MeshBuilder): void {
  mesh.box(PLUM, [6, 2.2, 0.8]);
  const adverts = [
    {
      text: 'FEELING GUILTY?',
      small: 'ask your accountant if money is right for you',
      ink: ELECTRIC,
    },
    { text: 'CRIME DOES PAY', small: 'terms, conditions and sentences apply', ink: HOT_PINK },
  ];
  for (const [index, advert] of adverts.entries()) {
    mesh.ducking({ at: [0, 2.1, 0], turn: index * Math.PI }, 3.6, () => {
      signboard(mesh, { ...advert, paper: INK, lit: true }, [5.8, 2], [0, 1.1, 0.2]);
      mesh.lamp(advert.ink, 5.5, [0, 0, 1.5]);
    });
  }
}

const LAMPS: Pair[] = [...CORNER_LAMPS, [-2, -7.4], [2, 7.4], [-20.7, 3.2]];
const PALMS: Pair[] = [
  [4.6, -6],
  [-12.4, 2.6],
  [12, 2.4],
  [-12, -2.2],
  [-26, -14.8],
  [26, 14.8],
  [-26, 14.8],
  [26, -14.8],
];

export function downtownSquare(mesh: MeshBuilder): void {
  lineThatGoesUp(mesh);
  mesh.within({ at: [9, 0, -4.8] }, () =>
    kiosk(mesh, CORAL, ['USE YOUR NOODLE', 'now with a subscription'], {
      ware: (at, tint) => mesh.tube(tint, [0.12, 0.22, 0.24], at, 6),
    }),
  );
  mesh.within({ at: [-9, 0, 5] }, () => hoarding(mesh));
  car(mesh, { at: [-9.8, 0, -4.8], scale: [1, 1.2, 1.2] }, PINK, 6.4);
  car(mesh, { at: [17, 0, -6], turn: Math.PI / 2 }, BUTTER);
  car(mesh, { at: [6.5, 0, 11] }, WHITE);
  hedge(mesh, [5, 1.9, 1.2], [10, 5]);
  bench(mesh, { at: [8, 0, 3.6], turn: Math.PI }, STEEL);
  placard(mesh, 'THIS BENCH IS\nPREMIUM ONLY', { at: [9.8, 0, 3.8], turn: Math.PI });
  parasol(mesh, [-21.4, 12], LILAC);
  hydrant(mesh, [-7, -12.4]);
  LAMPS.forEach((spot, index) =>
    streetLamp(mesh, spot, PLUM, [HOT_PINK, ELECTRIC, LIME][index % 3]),
  );
  PALMS.forEach((spot) => palm(mesh, spot));
}
