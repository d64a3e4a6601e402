import type { Building } from '../../content/town/shapes';
import { darker, INK, lighter, neon, WHITE } from '../clay/paint';
import type { Pair, Triple } from '../clay/primitives';
import type { Sculptor } from '../clay/sculptor';
import { frontDoor, gabledRoof, glassFor, LIT_GLASS, onSides, placard, porthole } from './facades';
import { sashWindow, signboard, spread } from './facades';
import { BUTTER, CORAL, CREAM, ELECTRIC, GOLD, MINT, NAVY, PEACH, PLUM } from './palette';
import { RED, SKY, STEEL, TEAL, WOOD } from './palette';
import { LANDMARK_SHYNESS } from './props';
import { barrel, bench, bunting, crate, gull, kiosk, streetLamp, CORNER_LAMPS } from './props';

const TIMBERS = [CORAL, '#5fb6d9', BUTTER, TEAL, PEACH, '#8f9ff0'];

export function lifebelt(clay: Sculptor, at: Triple): void {
  clay.hoop(WHITE, [0.36, 0.11], at);
  for (const roll of [0, Math.PI]) {
    clay.within({ at, roll }, () => clay.hoop(RED, [0.36, 0.12], [0, 0, 0], 0.2));
  }
}

export function boathouse(clay: Sculptor, building: Building): void {
  const { id, name, width, depth } = building;
  const wall = TIMBERS[Number(id.at(-1)) % TIMBERS.length]!;
  const eaves = 5.8;
  clay.box(wall, [width, eaves, depth], [0, 0, -depth / 2]);
  clay.box(STEEL, [width + 0.16, 0.7, depth + 0.16], [0, 0, -depth / 2]);
  for (const x of spread(Math.floor(width / 0.6), 0.6)) {
    clay.panel(darker(wall, 0.12), [0.06, eaves], [x, eaves / 2, 0.012]);
  }
  gabledRoof(clay, { width, depth, eaves, rise: 3.6, wall: WHITE, tiles: NAVY });
  frontDoor(clay, NAVY);
  signboard(clay, { text: name, ink: WHITE, paper: NAVY }, [2.6, 0.52], [0, 3, 0.05]);
  spread(3, 2.1).forEach((x) => sashWindow(clay, [x, 4.5, 0.02], glassFor(id, x)));
  onSides(clay, building, () => sashWindow(clay, [0, 4.5, 0.02], glassFor(id)));
  porthole(clay, [0, eaves + 1.3, 0.02], 0.6);
  porthole(clay, [-2.1, 1.8, 0.03], 0.5);
  lifebelt(clay, [2.1, 1.8, 0.1]);
  barrel(clay, [2.7, 0, 0.55]);
  gull(clay, { at: [0, eaves + 4.05, 0], scale: 1.6 });
}

function hull(clay: Sculptor, color: string, length: number, beam: number): void {
  const half = length / 2;
  const side: Pair[] = [
    [-half, 0.7],
    [0.5 - half, -1.2],
    [half - 1, -1.2],
    [half + 0.6, 0.9],
  ];
  clay.prism(color, side, beam);
  clay.box(WHITE, [length + 0.4, 0.24, beam + 0.2], [0.2, 0.66, 0]);
}

export function houseboat(clay: Sculptor, { id, name, width, depth }: Building): void {
  const color = TIMBERS[Number(id.at(-1)) % TIMBERS.length]!;
  clay.within({ at: [0, 0, -depth / 2] }, () => hull(clay, color, width, depth - 0.4));
  clay.box(CREAM, [width - 2.2, 2.8, depth - 0.5], [0, 0.1, -depth / 2], 0.25);
  clay.box(color, [width - 1.6, 0.3, depth], [0, 2.85, -depth / 2]);
  clay.tube(RED, [0.45, 0.4, 1.3], [-1.5, 3.1, -depth / 2], 10);
  clay.tube(INK, [0.42, 0.42, 0.25], [-1.5, 4.3, -depth / 2], 10);
  clay.within({ at: [0, 0, -0.2] }, () => frontDoor(clay, color));
  [-1.9, 1.9].forEach((x) => porthole(clay, [x, 1.9, -0.22]));
  signboard(clay, { text: name, ink: NAVY, paper: WHITE }, [2.6, 0.55], [0.8, 3.5, -0.5]);
  gull(clay, { at: [2.6, 3.15, -1], turn: 0.6, scale: 1.3 });
}

function lighthouseTower(clay: Sculptor): void {
  for (let band = 0; band < 5; band++) {
    const radius = 1.7 - band * 0.14;
    clay.tube(
      band % 2 === 0 ? RED : WHITE,
      [radius, radius - 0.14, 1.4],
      [0, 0.6 + band * 1.4, 0],
      16,
    );
  }
  clay.tube(NAVY, [1.2, 1.55, 0.3], [0, 7.6, 0], 16);
  clay.tube(neon(BUTTER), [0.8, 0.8, 1.2], [0, 7.9, 0], 10);
  clay.tube(RED, [1.2, 0, 1.1], [0, 9.1, 0], 10);
  for (const turn of [0, Math.PI / 2, Math.PI]) {
    clay.within({ turn }, () => {
      clay.box(LIT_GLASS, [0.5, 0.8, 0.3], [0, 3.7, 1.25]);
      signboard(
        clay,
        { text: 'NO SHIPS LOST\nON THIS ROAD', ink: NAVY, paper: WHITE },
        [1.7, 0.8],
        [0, 1.4, 1.75],
      );
    });
  }
}

function lighthouse(clay: Sculptor): void {
  clay.box(STEEL, [4, 0.6, 4], [0, 0, 0], 0.2);
  clay.tube(RED, [1.85, 1.8, 0.35], [0, 0.6, 0], 16);
  clay.shyly({}, LANDMARK_SHYNESS, () => lighthouseTower(clay));
  clay.lamp(BUTTER, 8);
}

function container(clay: Sculptor, color: string, length: number, text: string): void {
  clay.box(color, [length, 2.5, 2.5]);
  for (const x of spread(Math.floor(length / 0.55), 0.55)) {
    clay.slab(darker(color, 0.1), [0.18, 2.2, 2.6], [x, 0.15, 0]);
  }
  for (const turn of [0, Math.PI]) {
    clay.within({ turn }, () => {
      clay.sign({ text, ink: WHITE, paper: darker(color, 0.3) }, [3.6, 0.8], [0, 1.5, 1.32]);
    });
  }
}

export function fish(clay: Sculptor, at: Triple, scale: number, color = SKY): void {
  clay.within({ at, scale }, () => {
    clay.ball(color, [1, 0.5, 0.25], [0, 0, 0], 10);
    clay.prism(
      darker(color, 0.15),
      [
        [-0.8, 0],
        [-1.5, -0.5],
        [-1.5, 0.5],
      ],
      0.12,
    );
    clay.ball(WHITE, [0.16, 0.16, 0.24], [0.55, 0.12, 0], 6);
    clay.ball(INK, [0.07, 0.07, 0.27], [0.58, 0.12, 0], 6);
  });
}

function crane(clay: Sculptor): void {
  clay.box(STEEL, [3, 1.6, 3], [0, -1, 0]);
  clay.box(GOLD, [0.9, 10, 0.9]);
  clay.box(GOLD, [11, 0.7, 0.7], [3, 10, 0]);
  clay.box(RED, [1.8, 1.5, 1.6], [0, 8.4, 0]);
  clay.slab(INK, [0.06, 3, 0.06], [7.5, 7, 0]);
  fish(clay, [7.5, 6.3, 0], 1.7, MINT);
}

function quay(clay: Sculptor): void {
  clay.slab(darker(STEEL, 0.2), [60, 1.4, 0.4], [0, -1.35, 17]);
  for (const x of spread(24, 2.5)) {
    clay.tube(darker(WOOD), [0.17, 0.17, 1.9], [x, -1, 17.1], 6);
  }
  [
    [-26, 8],
    [0.5, 7],
    [-12.5, 3],
    [13.5, 3],
    [26.5, 7],
  ].forEach(([x, length]) => {
    clay.slab(CREAM, [length!, 0.07, 0.07], [x!, 0.68, 17.1]);
  });
  placard(clay, 'NO SLEEPING\nWITH FISHES', { at: [-1.5, 0, 16.4], turn: Math.PI });
  bench(clay, { at: [3, 0, 16.2] }, SKY);
  gull(clay, { at: [1.25, 0.9, 17.1], turn: 3, scale: 1.3 });
  clay.within({ at: [-27, 0, 21], turn: -0.3 }, () => crane(clay));
  for (const [x, z, color] of [
    [2, 34, CORAL],
    [-19, 44, GOLD],
    [20, 50, PLUM],
  ] as const) {
    clay.within({ at: [x, -0.4, z], turn: x }, () => {
      hull(clay, color, 5, 1.8);
      clay.prism(
        WHITE,
        [
          [-2, 1.4],
          [0.3, 1.4],
          [0.3, 7],
        ],
        0.08,
      );
      clay.prism(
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

export function wharfSquare(clay: Sculptor): void {
  lighthouse(clay);
  quay(clay);
  clay.within({ at: [9, 0, -4.8] }, () => {
    kiosk(clay, TEAL, ['SOMETHING FISHY', 'caught today, released on bail'], {
      mascot: () => fish(clay, [0, 1.9, 0], 1.2),
      ware: ([x, y, z], tint) => fish(clay, [x, y + 0.13, z], 0.22, tint),
    });
  });
  clay.within({ at: [-9.6, 0, -4.8] }, () => container(clay, CORAL, 6, 'NOTHING MUCH'));
  clay.shyly({ at: [-9.3, 2.5, -4.8], turn: 0.12 }, 3.6, () =>
    container(clay, GOLD, 5, 'THIS WAY UP-ISH'),
  );
  clay.within({ at: [-9, 0, 5] }, () => container(clay, TEAL, 6, 'ASSORTED ALIBIS'));
  clay.within({ at: [10, 0, 4.8] }, () => container(clay, PLUM, 5, '40,000 LEFT SOCKS'));
  for (const [x, z] of [
    [-12, 2.6],
    [12, 2.4],
    [4.6, -6.2],
    [-24, 15],
    [25, 15],
    [-26, -14.5],
  ] as const) {
    crate(clay, { at: [x, 0, z], turn: x });
    barrel(clay, [x + 1, 0, z + 0.3], x > 0 ? SKY : CORAL);
    gull(clay, { at: [x, 0.96, z], turn: z, scale: 1.2 });
    clay.post(0.9, [x + 0.5, 0, z]);
  }
  LAMPS.forEach((spot) => streetLamp(clay, spot, NAVY, spot[1] > 0 ? ELECTRIC : undefined));
  bunting(clay, { at: [-7.7, 4, -7.4] }, 11.4);
  bunting(clay, { at: [7.7, 4, 7.4] }, 11.4);
  bunting(clay, { at: [13.4, 4, 0], turn: Math.PI / 2 }, 14.8);
}
