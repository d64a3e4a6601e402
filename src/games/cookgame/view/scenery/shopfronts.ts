import type { Building } from '../../content/town/shapes';
import { darker, INK, lighter, neon, pick, WHITE } from '../meshes/paint';
import type { MeshBuilder } from '../meshes/mesh-builder';
import { awning, frontDoor, LIT_GLASS, onSides, placard, sashWindow } from './facades';
import { signboard, spread } from './facades';
import { BUTTER, CORAL, CREAM, ELECTRIC, GOLD, HOT_PINK, LILAC, LIME, MINT, NAVY } from './palette';
import { NEONS, PEACH, PINK, PLUM, RED, SKY, STEEL, TEAL, WOOD } from './palette';
import { barrel, crate } from './street-furniture';
import { fish, lifebelt } from './wharf';

interface Shopfront {
  wall: string;
  trim: string;
  glow: string;
  motto: string;
  /** What the board on the pavement says. */
  board: string;
  /** Stands on the roof. */
  mascot(mesh: MeshBuilder): void;
}

function jar(mesh: MeshBuilder): void {
  mesh.lathe(neon(LIME), [
    [0.7, 0],
    [1, 0.3],
    [1, 1.4],
    [0.7, 1.8],
  ]);
  mesh.tube(CORAL, [0.85, 0.85, 0.4], [0, 1.75, 0], 12);
  for (const x of [-0.35, 0.35]) {
    mesh.ball(neon(WHITE), 0.28, [x, 1.15, 0.85]);
    mesh.ball(INK, 0.12, [x, 1.15, 1.08], 6);
  }
  mesh.within({ at: [0, 0.8, 1], roll: Math.PI }, () =>
    mesh.hoop(INK, [0.3, 0.05], [0, 0, 0], 0.5),
  );
}

function cup(mesh: MeshBuilder): void {
  mesh.tube(WHITE, [1.2, 1.5, 0.2], [0, 0, 0], 12);
  mesh.within({ at: [0, 0.2, 0], roll: 0.2 }, () => {
    mesh.lathe(PINK, [
      [0.5, 0],
      [1, 0.6],
      [1.15, 1.5],
      [0, 1.4],
    ]);
    mesh.hoop(WHITE, [0.42, 0.12], [1.25, 0.9, 0]);
  });
}

function anchor(mesh: MeshBuilder): void {
  mesh.box(GOLD, [0.26, 2.2, 0.26]);
  mesh.box(GOLD, [1.3, 0.24, 0.24], [0, 1.6, 0]);
  mesh.hoop(GOLD, [0.3, 0.1], [0, 2.45, 0]);
  mesh.within({ at: [0, 1.1, 0], roll: Math.PI }, () => mesh.hoop(GOLD, [1, 0.15], [0, 0, 0], 0.5));
}

function gem(mesh: MeshBuilder): void {
  mesh.lathe(
    neon(ELECTRIC),
    [
      [0, 0],
      [1.3, 1.5],
      [1.3, 1.55],
    ],
    [0, 0, 0],
    6,
  );
  mesh.tube(neon(lighter(ELECTRIC, 0.6)), [1.3, 0.75, 0.6], [0, 1.55, 0], 6);
}

function eye(mesh: MeshBuilder): void {
  mesh.ball(neon(WHITE), [1.3, 0.8, 0.4], [0, 0.9, 0], 12);
  mesh.ball(neon('#4f8dff'), [0.55, 0.55, 0.2], [0, 0.9, 0.3], 10);
  mesh.ball(INK, [0.26, 0.26, 0.1], [0, 0.9, 0.47]);
}

function pyramid(mesh: MeshBuilder): void {
  mesh.within({ turn: Math.PI / 4, at: [0, 0, -2] }, () =>
    mesh.tube(neon(GOLD), [4, 0, 4.4], [0, -0.6, 0], 4),
  );
}

function glitterBall(mesh: MeshBuilder): void {
  mesh.ball(neon(LILAC), 1.2, [0, 1.3, 0], 6);
  mesh.within({ at: [0, 1.3, 0], tilt: 1.2 }, () =>
    mesh.hoop(neon(HOT_PINK), [1.8, 0.1], [0, 0, 0]),
  );
}

function coin(mesh: MeshBuilder): void {
  mesh.ball(neon(GOLD), [1.2, 1.2, 0.22], [0, 1.2, 0], 14);
  mesh.sign({ text: '$', ink: INK, paper: GOLD, lit: true }, [1.2, 1.2], [0, 1.2, 0.24]);
}

const catchOfTheDay = (color: string) => (mesh: MeshBuilder) => fish(mesh, [0, 0.9, 0], 1.6, color);
const POLICE = { wall: '#b7cdf7', trim: NAVY, glow: '#8fc4ff', mascot: eye };

const SHOPFRONTS: Record<string, Shopfront> = {
  'corner-shop': {
    wall: BUTTER,
    trim: CORAL,
    glow: BUTTER,
    motto: 'groceries, sundries, no follow-up questions',
    board: 'BULK BUYERS\nNOT NOTICED',
    mascot: jar,
  },
  'hardware-shop': {
    wall: MINT,
    trim: NAVY,
    glow: ELECTRIC,
    motto: 'hardware for hobbies of any description',
    board: 'RECEIPTS LOST\nWHILE U WAIT',
    mascot: anchor,
  },
  boutique: {
    wall: PINK,
    trim: PLUM,
    glow: HOT_PINK,
    motto: 'if you have to ask, so will the police',
    board: 'SALE: PRICES\nUP 50%',
    mascot: gem,
  },
  'tea-room': {
    wall: PINK,
    trim: TEAL,
    glow: MINT,
    motto: 'scones and allegations',
    board: 'GOSSIP OF\nTHE DAY: YOU',
    mascot: cup,
  },
  pub: {
    wall: CREAM,
    trim: RED,
    glow: PEACH,
    motto: 'you are looking in the wrong place',
    board: 'SOUP:\nNO COMMENT',
    mascot: catchOfTheDay(RED),
  },
  'chip-shop': {
    wall: SKY,
    trim: TEAL,
    glow: BUTTER,
    motto: 'a salt and battery',
    board: 'GULLS EAT\nFREE (SORRY)',
    mascot: catchOfTheDay(GOLD),
  },
  nightclub: {
    wall: PLUM,
    trim: HOT_PINK,
    glow: HOT_PINK,
    motto: 'you were here all night',
    board: 'WITNESSES\nHALF PRICE',
    mascot: glitterBall,
  },
  'coffee-bar': {
    wall: PEACH,
    trim: PLUM,
    glow: LIME,
    motto: 'you have the right to remain awake',
    board: 'MUG SHOTS\n$4',
    mascot: cup,
  },
  bank: {
    wall: CREAM,
    trim: TEAL,
    glow: GOLD,
    motto: 'wash, rinse, deposit',
    board: 'DELICATES\nON TUESDAYS',
    mascot: coin,
  },
  'suburb-police': { ...POLICE, motto: 'mostly the curtains', board: 'DAYS SINCE\nA CLUE: 412' },
  'wharf-police': { ...POLICE, motto: 'none of us can swim', board: 'LOST: ONE\nPATROL BOAT' },
  'downtown-police': { ...POLICE, motto: 'to protect and swerve', board: 'CONFESSIONS\nBY TICKET' },
  'wharf-rival': {
    wall: WHITE,
    trim: NAVY,
    glow: CORAL,
    motto: 'members and accomplices only',
    board: 'DECK SHOES\nOR CONCRETE',
    mascot: anchor,
  },
  'downtown-rival': {
    wall: MINT,
    trim: PLUM,
    glow: GOLD,
    motto: 'it is a triangle of opportunity',
    board: 'BRING FIVE\nFRIENDS',
    mascot: pyramid,
  },
};

const HEIGHT = 5.3;
/** How far behind the counter the shelves stand. */
const HATCH_DEPTH = 1.9;

function goods(mesh: MeshBuilder, id: string, width: number, y: number, z: number): void {
  mesh.slab(WOOD, [width, 0.07, 0.4], [0, y, z]);
  for (const x of spread(Math.floor(width / 0.5), 0.48)) {
    const height = pick([0.28, 0.36, 0.44], id, x, y);
    mesh.tube(neon(lighter(pick(NEONS, id, y, x), 0.2)), [0.15, 0.13, height], [x, y + 0.07, z], 6);
  }
}

/** An open counter, with room behind it for the shopkeeper. */
function hatch(mesh: MeshBuilder, { id, width }: Building, { wall, trim }: Shopfront): void {
  mesh.box(wall, [width, HEIGHT - 3.2, HATCH_DEPTH + 0.3], [0, 3.2, -HATCH_DEPTH / 2 - 0.15]);
  mesh.box(trim, [width - 2, 0.85, 0.5], [0, 0, -0.25]);
  mesh.box(WHITE, [width - 2, 0.12, 0.8], [0, 0.85, -0.2]);
  mesh.panel(neon(lighter(wall, 0.3)), [width - 2, 3.2], [0, 1.6, 0.02 - HATCH_DEPTH]);
  mesh.box(STEEL, [0.6, 0.45, 0.45], [1.6, 0.97, -0.2]);
  [1.15, 1.8].forEach((y) => goods(mesh, id, width - 3, y, 0.25 - HATCH_DEPTH));
  for (const side of [-1, 1]) {
    mesh.box(
      wall,
      [1.3, 3.3, HATCH_DEPTH + 0.3],
      [side * (width / 2 - 0.65), 0, -HATCH_DEPTH / 2 - 0.15],
    );
  }
  crate(mesh, { at: [-width / 2 + 1, 0, 0.5], scale: 0.8 });
  spread(3, 0.22).forEach((x) => mesh.ball(CORAL, 0.16, [x - width / 2 + 1, 0.88, 0.5], 6));
}

function displayWindows(mesh: MeshBuilder, { id, width }: Building, { trim }: Shopfront): void {
  const pane = width / 2 - 1.7;
  frontDoor(mesh, trim);
  for (const side of [-1, 1]) {
    mesh.within({ at: [side * (1.2 + pane / 2), 0, 0] }, () => {
      mesh.box(trim, [pane + 0.3, 2.6, 0.2]);
      mesh.panel(LIT_GLASS, [pane, 1.6], [0, 1.6, 0.11]);
      goods(mesh, id, pane, 0.75, 0.25);
    });
  }
}

export function shopfront(mesh: MeshBuilder, building: Building): void {
  const { id, name, kind, width, depth, district } = building;
  const style = SHOPFRONTS[id]!;
  const setBack = kind === 'shop' ? HATCH_DEPTH : 0;
  mesh.box(style.wall, [width, HEIGHT, depth - setBack], [0, 0, -(depth + setBack) / 2]);
  mesh.box(style.trim, [width + 0.5, 0.4, depth + 0.5], [0, HEIGHT - 0.1, -depth / 2]);
  (kind === 'shop' ? hatch : displayWindows)(mesh, building, style);
  awning(mesh, style.trim, width - 0.8, 3.4);
  const lettering = {
    text: name,
    small: style.motto,
    ink: style.glow,
    paper: darker(style.trim, 0.72),
    lit: true,
  };
  signboard(mesh, lettering, [Math.min(width - 1, 7.4), 1.35], [0, 4.35, 0.1]);
  placard(
    mesh,
    style.board,
    { at: [width / 2 - 1, -0.3, 1.3], turn: -0.3 },
    lighter(style.glow, 0.6),
  );
  mesh.within({ at: [0, HEIGHT + 0.3, -1.2] }, () => style.mascot(mesh));
  onSides(mesh, building, () => sashWindow(mesh, [0, 2, 0.02], LIT_GLASS, style.trim));
  mesh.lamp(style.glow, 7.5, [0, 0, 1]);
  if (district === 'wharf') {
    barrel(mesh, [-width / 2 - 0.2, 0, 0.5]);
    onSides(mesh, building, () => lifebelt(mesh, [2, 3.6, 0.1]));
  }
}
