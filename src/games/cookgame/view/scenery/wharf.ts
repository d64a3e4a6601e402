import type { Building } from '../../content/town/shapes';
import { darker, INK, lighter, neon, WHITE } from '../meshes/paint';
import type { Pair, Triple } from '../meshes/primitives';
import type { MeshBuilder } from '../meshes/mesh-builder';
import { frontDoor, gabledRoof, glassFor, LIT_GLASS, onSides, placard, porthole } from './facades';
import { sashWindow, signboard, spread } from './facades';
import { BUTTER, CORAL, CREAM, ELECTRIC, GOLD, MINT, NAVY, PEACH, PLUM } from './palette';
import { RED, SKY, STEEL, TEAL, WOOD } from './palette';
import { LANDMARK_DUCK_METRES } from './street-furniture';
import {
  barrel,
  bench,
  bunting,
  crate,
  gull,
  kiosk,
  streetLamp,
  CORNER_LAMPS,
} from './street-furniture';

const TIMBERS = [CORAL, '#5fb6d9', BUTTER, TEAL, PEACH, '#8f9ff0'];

export function lifebelt(mesh: MeshBuilder, at: Triple): void {
  mesh.hoop(WHITE, [0.36, 0.11], at);
  for (const roll of [0, Math.PI]) {
    mesh.within({ at, roll }, () => mesh.hoop(RED, [0.36, 0.12], [0, 0, 0], 0.2));
  }
}

export function boathouse(mesh: MeshBuilder, building: Building): void {
  const { id, name, width, depth } = building;
  const wall = TIMBERS[Number(id.at(-1)) % TIMBERS.length]!;
  const eaves = 5.8;
  mesh.box(wall, [width, eaves, depth], [0, 0, -depth / 2]);
  mesh.box(STEEL, [width + 0.16, 0.7, depth + 0.16], [0, 0, -depth / 2]);
  for (const x of spread(Math.floor(width / 0.6), 0.6)) {
    mesh.panel(darker(wall, 0.12), [0.06, eaves], [x, eaves / 2, 0.012]);
  }
  gabledRoof(mesh, { width, depth, eaves, rise: 3.6, wall: WHITE, tiles: NAVY });
  frontDoor(mesh, NAVY);
  signboard(mesh, { text: name, ink: WHITE, paper: NAVY }, [2.6, 0.52], [0, 3, 0.05]);
  spread(3, 2.1).forEach((x) => sashWindow(mesh, [x, 4.5, 0.02], glassFor(id, x)));
  onSides(mesh, building, () => sashWindow(mesh, [0, 4.5, 0.02], glassFor(id)));
  porthole(mesh, [0, eaves + 1.3, 0.02], 0.6);
  porthole(mesh, [-2.1, 1.8, 0.03], 0.5);
  lifebelt(mesh, [2.1, 1.8, 0.1]);
  barrel(mesh, [2.7, 0, 0.55]);
  gull(mesh, { at: [0, eaves + 4.05, 0], scale: 1.6 });
}

function hull(mesh: MeshBuilder, color: string, length: number, beam: number): void {
  const half = length / 2;
  const side: Pair[] = [
    [-half, 0.7],
    [0.5 - half, -1.2],
    [half - 1, -1.2],
    [half + 0.6, 0.9],
  ];
  mesh.prism(color, side, beam);
  mesh.box(WHITE, [length + 0.4, 0.24, beam + 0.2], [0.2, 0.66, 0]);
}

export function houseboat(mesh: MeshBuilder, { id, name, width, depth }: Building): void {
  const color = TIMBERS[Number(id.at(-1)) % TIMBERS.length]!;
  mesh.within({ at: [0, 0, -depth / 2] }, () => hull(mesh, color, width, depth - 0.4));
  mesh.box(CREAM, [width - 2.2, 2.8, depth - 0.5], [0, 0.1, -depth / 2], 0.25);
  mesh.box(color, [width - 1.6, 0.3, depth], [0, 2.85, -depth / 2]);
  mesh.tube(RED, [0.45, 0.4, 1.3], [-1.5, 3.1, -depth / 2], 10);
  mesh.tube(INK, [0.42, 0.42, 0.25], [-1.5, 4.3, -depth / 2], 10);
  mesh.within({ at: [0, 0, -0.2] }, () => frontDoor(mesh, color));
  [-1.9, 1.9].forEach((x) => porthole(mesh, [x, 1.9, -0.22]));
  signboard(mesh, { text: name, ink: NAVY, paper: WHITE }, [2.6, 0.55], [0.8, 3.5, -0.5]);
  gull(mesh, { at: [2.6, 3.15, -1], turn: 0.6, scale: 1.3 });
}

function lighthouseTower(mesh: MeshBuilder): void {
  for (let band = 0; band < 5; band++) {
    const radius = 1.7 - band * 0.14;
    mesh.tube(
      band % 2 === 0 ? RED : WHITE,
      [radius, radius - 0.14, 1.4],
      [0, 0.6 + band * 1.4, 0],
      16,
    );
  }
  mesh.tube(NAVY, [1.2, 1.55, 0.3], [0, 7.6, 0], 16);
  mesh.tube(neon(BUTTER), [0.8, 0.8, 1.2], [0, 7.9, 0], 10);
  mesh.tube(RED, [1.2, 0, 1.1], [0, 9.1, 0], 10);
  for (const turn of [0, Math.PI / 2, Math.PI]) {
    mesh.within({ turn }, () => {
      mesh.box(LIT_GLASS, [0.5, 0.8, 0.3], [0, 3.7, 1.25]);
      signboard(
        mesh,
        { text: 'NO SHIPS LOST\nON THIS ROAD', ink: NAVY, paper: WHITE },
        [1.7, 0.8],
        [0, 1.4, 1.75],
      );
    });
  }
}

function lighthouse(mesh: MeshBuilder): void {
  mesh.box(STEEL, [4, 0.6, 4], [0, 0, 0], 0.2);
  mesh.tube(RED, [1.85, 1.8, 0.35], [0, 0.6, 0], 16);
  mesh.ducking({}, LANDMARK_DUCK_METRES, () => lighthouseTower(mesh));
  mesh.lamp(BUTTER, 8);
}

function container(mesh: MeshBuilder, color: string, length: number, text: string): void {
  mesh.box(color, [length, 2.5, 2.5]);
  for (const x of spread(Math.floor(length / 0.55), 0.55)) {
    mesh.slab(darker(color, 0.1), [0.18, 2.2, 2.6], [x, 0.15, 0]);
  }
  for (const turn of [0, Math.PI]) {
    mesh.within({ turn }, () => {
      mesh.sign({ text, ink: WHITE, paper: darker(color, 0.3) }, [3.6, 0.8], [0, 1.5, 1.32]);
    });
  }
}

export function fish(mesh: MeshBuilder, at: Triple, scale: number, color = SKY): void {
  mesh.within({ at, scale }, () => {
    mesh.ball(color, [1, 0.5, 0.25], [0, 0, 0], 10);
    mesh.prism(
      darker(color, 0.15),
      [
        [-0.8, 0],
        [-1.5, -0.5],
        [-1.5, 0.5],
      ],
      0.12,
    );
    mesh.ball(WHITE, [0.16, 0.16, 0.24], [0.55, 0.12, 0], 6);
    mesh.ball(INK, [0.07, 0.07, 0.27], [0.58, 0.12, 0], 6);
  });
}

function crane(mesh: MeshBuilder): void {
  mesh.box(STEEL, [3, 1.6, 3], [0, -1, 0]);
  mesh.box(GOLD, [0.9, 10, 0.9]);
  mesh.box(GOLD, [11, 0.7, 0.7], [3, 10, 0]);
  mesh.box(RED, [1.8, 1.5, 1.6], [0, 8.4, 0]);
  mesh.slab(INK, [0.06, 3, 0.06], [7.5, 7, 0]);
  fish(mesh, [7.5, 6.3, 0], 1.7, MINT);
}

function quay(mesh: MeshBuilder): void {
  mesh.slab(darker(STEEL, 0.2), [60, 1.4, 0.4], [0, -1.35, 17]);
  for (const x of spread(24, 2.5)) {
    mesh.tube(darker(WOOD), [0.17, 0.17, 1.9], [x, -1, 17.1], 6);
  }
  [
    [-26, 8],
    [0.5, 7],
    [-12.5, 3],
    [13.5, 3],
    [26.5, 7],
  ].forEach(([x, length]) => {
    mesh.slab(CREAM, [length!, 0.07, 0.07], [x!, 0.68, 17.1]);
  });
  placard(mesh, 'NO SLEEPING\nWITH FISHES', { at: [-1.5, 0, 16.4], turn: Math.PI });
  bench(mesh, { at: [3, 0, 16.2] }, SKY);
  gull(mesh, { at: [1.25, 0.9, 17.1], turn: 3, scale: 1.3 });
  mesh.within({ at: [-27, 0, 21], turn: -0.3 }, () => crane(mesh));
  for (const [x, z, color] of [
    [2, 34, CORAL],
    [-19, 44, GOLD],
    [20, 50, PLUM],
  ] as const) {
    mesh.within({ at: [x, -0.4, z], turn: x }, () => {
      hull(mesh, color, 5, 1.8);
      mesh.prism(
        WHITE,
        [
          [-2, 1.4],
          [0.3, 1.4],
          [0.3, 7],
        ],
        0.08,
      );
      mesh.prism(
        lighter(color),
        [
          [0.5, 1.2],
          [2.6, 1.2],
          [0.5, 6],
        ],
        0.08,
      );
    });
  }
}

const LAMPS: Pair[] = [...CORNER_LAMPS, [-2, -7.4], [2, 7.4], [20.7, -3.2], [-12.5, 15.4]];

export function wharfSquare(mesh: MeshBuilder): void {
  lighthouse(mesh);
  quay(mesh);
  mesh.within({ at: [9, 0, -4.8] }, () => {
    kiosk(mesh, TEAL, ['SOMETHING FISHY', 'caught today, released on bail'], {
      mascot: () => fish(mesh, [0, 1.9, 0], 1.2),
      ware: ([x, y, z], tint) => fish(mesh, [x, y + 0.13, z], 0.22, tint),
    });
  });
  mesh.within({ at: [-9.6, 0, -4.8] }, () => container(mesh, CORAL, 6, 'NOTHING MUCH'));
  mesh.ducking({ at: [-9.3, 2.5, -4.8], turn: 0.12 }, 3.6, () =>
    container(mesh, GOLD, 5, 'THIS WAY UP-ISH'),
  );
  mesh.within({ at: [-9, 0, 5] }, () => container(mesh, TEAL, 6, 'ASSORTED ALIBIS'));
  mesh.within({ at: [10, 0, 4.8] }, () => container(mesh, PLUM, 5, '40,000 LEFT SOCKS'));
  for (const [x, z] of [
    [-12, 2.6],
    [12, 2.4],
    [4.6, -6.2],
    [-24, 15],
    [25, 15],
    [-26, -14.5],
  ] as const) {
    crate(mesh, { at: [x, 0, z], turn: x });
    barrel(mesh, [x + 1, 0, z + 0.3], x > 0 ? SKY : CORAL);
    gull(mesh, { at: [x, 0.96, z], turn: z, scale: 1.2 });
    mesh.post(0.9, [x + 0.5, 0, z]);
  }
  LAMPS.forEach((spot) => streetLamp(mesh, spot, NAVY, spot[1] > 0 ? ELECTRIC : undefined));
  bunting(mesh, { at: [-7.7, 4, -7.4] }, 11.4);
  bunting(mesh, { at: [7.7, 4, 7.4] }, 11.4);
  bunting(mesh, { at: [13.4, 4, 0], turn: Math.PI / 2 }, 14.8);
}
