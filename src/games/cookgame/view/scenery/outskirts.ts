import { GATE_WIDTH, HALF_DEPTH } from '../../content/town/plans';
import {
  boxAround,
  type Box,
  type District,
  type Gate,
  type Place,
} from '../../content/town/shapes';
import { DISTRICTS } from '../../content/town/town';
import { LONGEST_FACE_METRES } from '../meshes/material';
import { darker, INK, lighter, neon, pick, WHITE, hashToUnit } from '../meshes/paint';
import type { MeshBuilder } from '../meshes/mesh-builder';
import { LIT_GLASS, signboard, spread } from './facades';
import { bush, distantTree } from './greenery';
import {
  BUTTER,
  CREAM,
  GOLD,
  GRASS,
  LEAF,
  LILAC,
  MINT,
  PEACH,
  PINK,
  PLUM,
  RED,
  TEAL,
} from './palette';
import { barrel, crate } from './street-furniture';

const WALL_HEIGHT = 2.4;

const FIELDS = [
  boxAround({ x: 0, z: -HALF_DEPTH - 60 }, 420, 120),
  boxAround({ x: 90, z: HALF_DEPTH + 60 }, 240, 120),
  boxAround({ x: 150, z: 0 }, 120, 56),
  boxAround({ x: -150, z: -5.5 }, 120, 45),
];

interface Patch {
  x: number;
  z: number;
  width: number;
  depth: number;
}

function patchesOf({ minX, maxX, minZ, maxZ }: Box, longest = LONGEST_FACE_METRES): Patch[] {
  const [columns, rows] = [maxX - minX, maxZ - minZ].map(
    (metres) => Math.ceil(metres / longest) || 1,
  ) as [number, number];
  const [width, depth] = [(maxX - minX) / columns, (maxZ - minZ) / rows];
  return spread(columns, width).flatMap((x) =>
    spread(rows, depth).map((z) => ({
      x: x + (minX + maxX) / 2,
      z: z + (minZ + maxZ) / 2,
      width,
      depth,
    })),
  );
}

export function buildWall(mesh: MeshBuilder, box: Box): void {
  for (const { x, z, width, depth } of patchesOf(box)) {
    mesh.slab(PEACH, [width, WALL_HEIGHT + 1, depth], [x, -1, z]);
    mesh.box(CREAM, [width + 0.2, 0.25, depth + 0.2], [x, WALL_HEIGHT, z]);
  }
  const { x, z, width, depth } = patchesOf(box, Infinity)[0]!;
  for (const along of spread(Math.floor(Math.max(width, depth) / 6), 6)) {
    const [pierX, pierZ] = width > depth ? [x + along, z] : [x, z + along];
    mesh.slab(CREAM, [1.25, WALL_HEIGHT + 0.5, 1.25], [pierX, 0, pierZ]);
  }
}

function districtSign(mesh: MeshBuilder, { name, motto }: District): void {
  signboard(
    mesh,
    { text: name, small: motto, ink: BUTTER, paper: darker(PLUM, 0.5), lit: true },
    [6, 1.4],
    [0, 0, 0.45],
  );
}

export function buildArch(mesh: MeshBuilder, gate: Gate): void {
  mesh.within({ at: [gate.x, 0, gate.z], turn: -Math.sign(gate.x) * (Math.PI / 2) }, () => {
    for (const side of [-1, 1]) {
      const x = side * (GATE_WIDTH / 2 + 0.55);
      mesh.ducking({ at: [x, 0, 0] }, 1.4, () => {
        mesh.box(CREAM, [1.2, 6.4, 1.3], [0, 0, 0]);
        mesh.ball(neon(PINK), 0.5, [0, 6.85, 0]);
      });
    }
    // A camera that rides high would be left looking at the lintel.
    mesh.ducking({ at: [0, 5.7, 0] }, GATE_WIDTH / 2, () => {
      mesh.box(LILAC, [GATE_WIDTH, 1.8, 0.8], [0, -0.9, 0]);
      districtSign(
        mesh,
        DISTRICTS.find(({ id }) => id === gate.opens)!,
      );
      mesh.within({ turn: Math.PI }, () => districtSign(mesh, DISTRICTS[0]!));
    });
    mesh.lamp(PINK, 7);
  });
}

export function buildBarrier(mesh: MeshBuilder, gate: Gate): void {
  mesh.within({ at: [gate.x, 0, gate.z], turn: -Math.sign(gate.x) * (Math.PI / 2) }, () => {
    for (const [index, x] of spread(10, GATE_WIDTH / 10).entries()) {
      [0.5, 1.3].forEach((y) =>
        mesh.slab(index % 2 === 0 ? RED : WHITE, [GATE_WIDTH / 10, 0.36, 0.2], [x, y, 0.3]),
      );
    }
    signboard(
      mesh,
      { text: 'ROAD CLOSED', small: 'to people of your rank', ink: INK, paper: GOLD },
      [2.8, 1.1],
      [0, 1.5, 0.5],
    );
  });
}

export function buildHidingSpot(mesh: MeshBuilder, { name, x, z, facing }: Place): void {
  mesh.within({ at: [x, 0, z + facing.z * 0.6], turn: facing.z > 0 ? Math.PI : 0 }, () => {
    if (name === 'Wheelie bin') {
      mesh.box(TEAL, [1.05, 1.3, 1], [0, 0.05, 0], 0.14);
      mesh.box(darker(TEAL), [1.2, 0.18, 1.15], [0, 1.33, 0]);
      mesh.sign({ text: 'ROOM\nFOR 1', ink: WHITE, paper: TEAL }, [0.7, 0.6], [0, 0.8, 0.51]);
    } else if (name === 'Phone box') {
      mesh.box(RED, [1.2, 2.6, 1.2], [0, 0, 0], 0.16);
      mesh.slab(LIT_GLASS, [0.8, 1.2, 1.22], [0, 0.9, 0]);
      mesh.sign(
        { text: 'ONE CALL', ink: RED, paper: WHITE, lit: true },
        [0.9, 0.26],
        [0, 2.3, 0.61],
      );
    } else if (name === 'Empty barrel') {
      barrel(mesh, [0, 0, 0], GOLD, 1.45);
    } else if (name.startsWith('Crate')) {
      crate(mesh, { scale: 1.5 });
      mesh.sign({ text: 'NOT A\nPERSON', ink: INK, paper: CREAM }, [0.95, 0.7], [0, 0.72, 0.75]);
    } else {
      bush(mesh, [0, 0, 0], 1.1, name === 'Roomy shrub' ? LEAF : TEAL);
    }
  });
}

function skyline(mesh: MeshBuilder): void {
  for (let index = 0; index < 16; index++) {
    const angle = (index / 15 - 0.5) * 3.6;
    const [x, z] = [66 + Math.cos(angle) * 42, Math.sin(angle) * 46];
    const height = 16 + hashToUnit('skyline', index) * 20;
    mesh.within({ at: [x, 0, z], turn: -angle - Math.PI / 2 }, () => {
      mesh.slab(pick([LILAC, MINT, PINK], index), [8, height, 8]);
      for (let y = 8; y < height - 1; y += 2.6) {
        mesh.panel(LIT_GLASS, [3 + 3.5 * hashToUnit(index, y), 0.9], [0, y, 4.05]);
      }
    });
  }
}

export function buildOutskirts(mesh: MeshBuilder): void {
  for (const { x, z, width, depth } of FIELDS.flatMap((field) => patchesOf(field))) {
    mesh.tile(GRASS, [width, depth], [x, 0, z]);
  }
  for (const x of spread(22, 6).map((along) => along - 32)) {
    distantTree(mesh, [x, -33 - hashToUnit(x) * 5]);
    if (x > -26) {
      distantTree(mesh, [x, 33 + hashToUnit(x, 1) * 5]);
    }
  }
  for (const [index, x] of spread(8, 34).entries()) {
    const green = lighter(pick([LEAF, MINT, GRASS], index), 0.15);
    mesh.ball(
      green,
      [32, 13 + 12 * hashToUnit(index, 'hill'), 20],
      [x - 30, 0, -74 - (index % 2) * 12],
      16,
    );
    if (x > 0) {
      mesh.ball(green, [30, 12 + 8 * hashToUnit(index), 20], [x - 14, 0, 74], 16);
    }
  }
  skyline(mesh);
}
