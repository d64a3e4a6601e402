import { DOORWAY_WIDTH, WALL_THICKNESS } from '../../content/town/lots';
import type { Property } from '../../content/town/shapes';
import { darker, INK, lighter, neon, WHITE } from '../meshes/paint';
import type { MeshBuilder } from '../meshes/mesh-builder';
import { storeys } from './downtown';
import { gabledRoof, LIT_GLASS, onSides, porthole, sashWindow, signboard } from './facades';
import { spread, windowBox } from './facades';
import { FURNISHINGS } from './furnishings';
import { bush } from './greenery';
import { BUTTER, CORAL, CREAM, ELECTRIC, GOLD, LAMPLIGHT, LILAC, MINT, NAVY } from './palette';
import { PEACH, PINK, PLUM, RED, SKY, STEEL, TEAL, WOOD } from './palette';
import { crate, gnome } from './street-furniture';
import { fish } from './wharf';

interface Decor {
  wall: string;
  trim: string;
  paper: string;
  floor: readonly [string, string];
  motto: string;
  posters: readonly string[];
}

const DECOR: Record<string, Decor> = {
  garage: {
    wall: LILAC,
    trim: TEAL,
    paper: MINT,
    floor: [CREAM, PEACH],
    motto: 'just a hobby, officer',
    posters: ['WIPE YOUR\nFEET. NAN', 'EMPLOYEE OF\nTHE MONTH: ME', 'DO NOT LICK\nTHE MIXER'],
  },
  bungalow: {
    wall: BUTTER,
    trim: CORAL,
    paper: PINK,
    floor: ['#ecc79a', '#dfb283'],
    motto: 'a normal family lives here',
    posters: [
      'BLESS THIS\nENTERPRISE',
      'STOCK PHOTO\nOF A FAMILY',
      'HOME IS WHERE\nTHE HEAT ISN’T',
    ],
  },
  cannery: {
    wall: '#f0a08c',
    trim: NAVY,
    paper: SKY,
    floor: ['#dfe8ee', '#b9cbd9'],
    motto: 'something is off about it',
    posters: ['YES WE\nCAN', 'DAYS WITHOUT\nA FISH: 9,000', 'SAFETY\nFOURTH'],
  },
  tower: {
    wall: '#8fe0dc',
    trim: PLUM,
    paper: LILAC,
    floor: [WHITE, '#f5d9a0'],
    motto: 'we do business things',
    posters: ['SYNERGY', 'THERE IS NO I\nIN ACCOMPLICE', 'THINK OUTSIDE\nTHE CELL'],
  },
};

const WALL_HEIGHT = 3.8;
/** The length of a wall, in gaps between posters. */
const POSTER_PITCH = 3.2;
/** Walls are cut down to this while the player is inside. */
const KNEE_HEIGHT = 0.6;

function walls(
  mesh: MeshBuilder,
  { width, depth }: Property,
  paint: string,
  from: number,
  to: number,
): void {
  const height = to - from;
  const pier = (width - DOORWAY_WIDTH) / 2;
  mesh.slab(paint, [width, height, WALL_THICKNESS], [0, from, WALL_THICKNESS / 2 - depth]);
  for (const side of [-1, 1]) {
    const sideDepth = depth - 2 * WALL_THICKNESS;
    mesh.slab(
      paint,
      [WALL_THICKNESS, height, sideDepth],
      [(side * (width - WALL_THICKNESS)) / 2, from, -depth / 2],
    );
    mesh.slab(
      paint,
      [pier, height, WALL_THICKNESS],
      [(side * (width - pier)) / 2, from, -WALL_THICKNESS / 2],
    );
  }
}

/** Seen from the inside only, so a wall between the camera and the player is never in the way. */
function wallpaper(
  mesh: MeshBuilder,
  length: number,
  { paper, trim }: Decor,
  posters: readonly string[],
): void {
  const stripes = Math.round(length / 0.7);
  for (const [index, x] of spread(stripes, length / stripes).entries()) {
    mesh.panel(lighter(paper, index % 2 === 0 ? 0.15 : 0.4), [length / stripes, 3.4], [x, 1.7, 0]);
  }
  mesh.panel(trim, [length, 0.16], [0, 3.4, 0.01]);
  for (const [index, x] of spread(posters.length, length / POSTER_PITCH).entries()) {
    mesh.panel(trim, [1.86, 1.06], [x, 2.72, 0.01]);
    mesh.sign({ text: posters[index]!, ink: INK, paper: WHITE }, [1.7, 0.9], [x, 2.72, 0.03]);
  }
  if (posters.length === 0) {
    mesh.panel(WHITE, [2.2, 1.3], [0, 2.4, 0.01]);
    [-0.52, 0.52].forEach((x) => mesh.panel('#8fd0ee', [0.94, 1.1], [x, 2.4, 0.03]));
  }
}

function bed(mesh: MeshBuilder, blanket: string): void {
  mesh.box(WOOD, [1.35, 0.35, 2.2]);
  mesh.box(WOOD, [1.35, 0.95, 0.14], [0, 0, -1.05]);
  mesh.box(blanket, [1.3, 0.3, 1.5], [0, 0.3, 0.3], 0.12);
  mesh.box(WHITE, [0.9, 0.26, 0.5], [0, 0.35, -0.7], 0.12);
  mesh.post(0.7);
}

function stash(mesh: MeshBuilder): void {
  mesh.box(WHITE, [1.5, 0.85, 0.95]);
  mesh.box(SKY, [1.58, 0.2, 1.02], [0, 0.85, 0]);
  mesh.sign({ text: 'ONLY PEAS', ink: NAVY, paper: WHITE }, [1.2, 0.4], [0, 0.5, 0.49]);
  mesh.post(0.65);
}

/** Either side of the doorway. */
function clutter(mesh: MeshBuilder): void {
  crate(mesh, { at: [2.5, 0, -0.75], turn: 0.2, scale: 0.7 });
  gnome(mesh, { at: [2.5, 0.66, -0.75], turn: -0.4 });
  mesh.tube(CORAL, [0.22, 0.3, 0.45], [-2.4, 0, -0.7]);
  bush(mesh, [-2.4, 0.4, -0.7], 0.42);
}

export function buildInterior(mesh: MeshBuilder, property: Property): void {
  const { id, width, depth } = property;
  const decor = DECOR[id]!;
  const [columns, rows] = [Math.round(width), Math.round(depth)];
  for (const [column, x] of spread(columns, width / columns).entries()) {
    for (const [row, z] of spread(rows, depth / rows).entries()) {
      mesh.tile(
        decor.floor[(column + row) % 2]!,
        [width / columns, depth / rows],
        [x, 0.02, z - depth / 2],
      );
    }
  }
  mesh.tile(STEEL, [DOORWAY_WIDTH, 2], [0, 0.015, 1]);
  mesh.disc(decor.trim, 1.55, [0, 0.045, -depth * 0.42]);
  mesh.disc(lighter(decor.trim, 0.55), 1.25, [0, 0.055, -depth * 0.42]);
  walls(mesh, property, darker(decor.wall, 0.15), 0, KNEE_HEIGHT);
  const inset = WALL_THICKNESS + 0.02;
  mesh.within({ at: [0, 0, inset - depth] }, () =>
    wallpaper(mesh, width - 2 * inset, decor, decor.posters),
  );
  for (const side of [-1, 1]) {
    mesh.within(
      { at: [side * (width / 2 - inset), 0, -depth / 2], turn: (-side * Math.PI) / 2 },
      () => {
        wallpaper(mesh, depth - 2 * inset, decor, []);
      },
    );
  }
  mesh.within({ at: [1.1 - width / 2, 0, -1.6] }, () => bed(mesh, decor.trim));
  mesh.within({ at: [width / 2 - 1.1, 0, -1.6], turn: -Math.PI / 2 }, () => stash(mesh));
  clutter(mesh);
  FURNISHINGS[id]!.floor(mesh);
  for (const side of [-1, 1]) {
    const x = (side * (width - 2 * inset)) / (2 * POSTER_PITCH);
    mesh.within({ at: [x, 2.55, inset - depth] }, () => FURNISHINGS[id]!.picture(mesh, side));
  }
  spread(Math.round(width / 5), 5).forEach((x) => mesh.lamp('#ffe9c9', 8, [x, 0, -depth * 0.55]));
}

function cannedRoof(mesh: MeshBuilder, { width, depth }: Property): void {
  const tooth = width / 4;
  for (const x of spread(4, tooth)) {
    mesh.prism(
      NAVY,
      [
        [-tooth / 2, 0],
        [tooth / 2, 0],
        [tooth / 2, 2],
      ],
      depth + 0.3,
      [x, WALL_HEIGHT, -depth / 2],
    );
  }
  mesh.tube(RED, [0.8, 0.6, 7], [-width / 3, WALL_HEIGHT, -depth * 0.7], 10);
  mesh.tube(STEEL, [1.5, 1.5, 2.4], [width / 3, WALL_HEIGHT + 1.6, -2.5], 14);
  fish(mesh, [width / 3, WALL_HEIGHT + 4.6, -2.5], 1.3, MINT);
}

function roof(mesh: MeshBuilder, property: Property, { wall, trim }: Decor): void {
  const { id, width, depth } = property;
  if (id === 'tower') {
    storeys(mesh, property, 5, wall);
  } else if (id === 'cannery') {
    cannedRoof(mesh, property);
  } else {
    gabledRoof(mesh, {
      width,
      depth,
      eaves: WALL_HEIGHT,
      rise: 3,
      wall: lighter(wall),
      tiles: trim,
    });
    porthole(mesh, [0, WALL_HEIGHT + 1.85, 0.02], 0.36);
  }
}

/** Everything that clears away when the player walks in. */
export function buildShell(mesh: MeshBuilder, property: Property): void {
  const { id, name, width, depth } = property;
  const decor = DECOR[id]!;
  walls(mesh, property, decor.wall, KNEE_HEIGHT, WALL_HEIGHT);
  mesh.slab(decor.paper, [width - 0.1, 0.1, depth - 0.1], [0, WALL_HEIGHT - 0.2, -depth / 2]);
  mesh.box(WHITE, [DOORWAY_WIDTH + 0.6, 0.8, 0.5], [0, 3, -0.1]);
  roof(mesh, property, decor);
  const glow = id === 'tower' ? GOLD : id === 'cannery' ? ELECTRIC : BUTTER;
  const lettering = {
    text: name,
    small: decor.motto,
    ink: glow,
    paper: darker(decor.trim, 0.6),
    lit: true,
  };
  signboard(mesh, lettering, [Math.min(width * 0.5, 8), 1.15], [0, 4.2, 0.25]);
  for (const side of [-1, 1]) {
    mesh.box(WHITE, [0.3, 3, 0.5], [side * (DOORWAY_WIDTH / 2 + 0.12), 0, -0.1]);
    mesh.ball(neon(LAMPLIGHT), 0.18, [side * 2.35, 2.8, 0.2], 6);
    bush(mesh, [side * (width / 2 - 0.6), 0, 0.6]);
    for (let x = 3.6; x < width / 2 - 1; x += 2.5) {
      sashWindow(mesh, [side * x, 1.9, 0.02], LIT_GLASS, decor.trim);
      windowBox(mesh, [side * x, 0.9, 0]);
    }
  }
  onSides(mesh, property, () => sashWindow(mesh, [0, 2.2, 0.02], LIT_GLASS));
  mesh.lamp(glow, 6, [0, 0, 1]);
}

/** Shuts the doorway of a property that is still for sale. */
export function buildShutter(mesh: MeshBuilder): void {
  for (let slat = 0; slat < 6; slat++) {
    mesh.box(
      slat % 2 === 0 ? STEEL : lighter(STEEL),
      [DOORWAY_WIDTH, 0.52, 0.16],
      [0, slat * 0.5, -0.15],
    );
  }
  mesh.within({ at: [0, 1.7, 0], roll: 0.08 }, () => {
    signboard(
      mesh,
      { text: 'FOR SALE', small: 'cash preferred, in a bag', ink: WHITE, paper: RED },
      [2.6, 1.1],
      [0, 0, 0],
    );
  });
}
