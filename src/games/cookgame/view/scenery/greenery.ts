import { darker, lighter, pick, WHITE, hashToUnit } from '../meshes/paint';
import type { Pair, Triple } from '../meshes/primitives';
import type { MeshBuilder } from '../meshes/mesh-builder';
import { spread } from './facades';
import { BUTTER, CORAL, GOLD, LEAF, LILAC, MINT, PINK, WOOD } from './palette';

const CROWNS = [LEAF, '#7fd98a', PINK, '#49bd96', '#d5b3fa'];

export function tree(mesh: MeshBuilder, [x, z]: Pair, size = 1): void {
  const crown = pick(CROWNS, 'crown', x, z);
  mesh.post(0.3, [x, 0, z]);
  mesh.ducking({ at: [x, 0, z], turn: hashToUnit(x, z) * 6, scale: size }, 2.9, () => {
    mesh.tube(darker(WOOD, 0.15), [0.28, 0.17, 2.8], [0, 0, 0], 6);
    mesh.ball(crown, [1.5, 1.3, 1.5], [0, 3.7, 0], 10);
    mesh.ball(lighter(crown, 0.16), 0.95, [0.75, 4.5, 0.3]);
    mesh.ball(darker(crown, 0.06), 0.9, [-0.95, 3.2, 0.5]);
  });
}

/** Two shapes only, for the woods beyond the wall. */
export function distantTree(mesh: MeshBuilder, [x, z]: Pair): void {
  const size = 1.5 + hashToUnit(z, x) * 1.1;
  mesh.tube(WOOD, [0.4, 0.3, 4], [x, 0, z], 4);
  mesh.ball(pick(CROWNS, x, z), [size * 1.3, size * 1.5, size * 1.3], [x, 3 + size, z]);
}

export function bush(mesh: MeshBuilder, [x, y, z]: Triple, size = 0.6, color = LEAF): void {
  mesh.ball(color, [size, size * 0.85, size], [x, y + size * 0.6, z]);
  mesh.ball(
    lighter(color, 0.15),
    size * 0.62,
    [x + size * 0.6, y + size * 0.45, z + size * 0.3],
    6,
  );
}

export function flowers(mesh: MeshBuilder, [x, z]: Pair, count = 5): void {
  for (let index = 0; index < count; index++) {
    const at: Triple = [
      x + hashToUnit(x, index) * 1.5 - 0.75,
      0,
      z + hashToUnit(index, z, x) - 0.5,
    ];
    mesh.within({ at }, () => {
      mesh.tube(LEAF, [0.06, 0, 0.34], [0, 0, 0], 3);
      mesh.ball(
        pick([CORAL, BUTTER, WHITE, LILAC, GOLD], x, index, z),
        [0.13, 0.08, 0.13],
        [0, 0.33, 0],
        5,
      );
    });
  }
}

export function hedge(mesh: MeshBuilder, [width, height, depth]: Triple, [x, z]: Pair): void {
  mesh.box('#4dbb7c', [width, height, depth], [x, 0, z], 0.3);
  for (const offset of spread(Math.floor(width / 1.1), 1.05)) {
    const y = 0.6 + hashToUnit(offset, x) * (height - 1);
    for (const side of [-1, 1]) {
      mesh.ball(
        pick([PINK, WHITE, MINT], offset, z),
        0.11,
        [x + offset, y, z + (side * depth) / 2],
        5,
      );
    }
  }
}

const PICKET: Pair[] = [
  [-0.09, 0],
  [0.09, 0],
  [0.09, 0.7],
  [0, 0.85],
  [-0.09, 0.7],
];

export function picketFence(mesh: MeshBuilder, length: number, at: Triple): void {
  mesh.within({ at }, () => {
    mesh.slab(WHITE, [length, 0.09, 0.05], [0, 0.42, -0.04]);
    for (const x of spread(Math.round(length / 0.36), 0.36)) {
      mesh.prism(WHITE, PICKET, 0.05, [x, 0, 0]);
    }
  });
}
