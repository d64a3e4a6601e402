import { MeshBuilder } from '../meshes/mesh-builder';
import { darker, INK, lighter, neon, WHITE } from '../meshes/paint';
import type { Pair, Triple } from '../meshes/primitives';
import { spread } from '../scenery/facades';
import {
  BUTTER,
  CORAL,
  CREAM,
  GOLD,
  LEAF,
  LILAC,
  LIME,
  NAVY,
  NEONS,
  PASTELS,
  PEACH,
  PINK,
  PLUM,
  RED,
  SKY,
  STEEL,
  WOOD,
} from '../scenery/palette';
import { barrel, gull } from '../scenery/street-furniture';

type Build = (mesh: MeshBuilder) => void;

function plinth(mesh: MeshBuilder, color = WHITE, height = 0.6): void {
  mesh.box(color, [0.9, height, 0.9]);
}

function pole(mesh: MeshBuilder, height: number, color = WHITE, x = 0): void {
  mesh.tube(color, [0.06, 0.06, height], [x, 0, 0], 6);
}

function eyes(mesh: MeshBuilder, [x, y, z]: Triple, apart = 0.08): void {
  [-apart, apart].forEach((side) => mesh.ball(INK, 0.035, [x + side, y, z], 5));
}

function crown(mesh: MeshBuilder, at: Triple): void {
  mesh.within({ at }, () => {
    mesh.tube(GOLD, [0.15, 0.18, 0.1]);
    spread(3, 0.13).forEach((x) => mesh.tube(GOLD, [0.06, 0, 0.18], [x, 0.08, 0.06], 4));
  });
}

function flag(mesh: MeshBuilder, color: string, [x, y]: Pair): void {
  pole(mesh, y, WHITE, x);
  mesh.box(color, [0.6, 0.38, 0.04], [x + 0.32, y - 0.42, 0]);
}

function rosette(mesh: MeshBuilder, [x, y, z]: Triple): void {
  mesh.ball(RED, [0.2, 0.2, 0.04], [x, y, z]);
  mesh.ball(GOLD, [0.1, 0.1, 0.05], [x, y, z + 0.02]);
  [-0.07, 0.07].forEach((side) => mesh.slab(RED, [0.08, 0.3, 0.02], [x + side, y - 0.45, z]));
}

/** By neighbour: the trouble as it stands while they ask, and what the favour adds to it. It faces +z. */
// prettier-ignore
export const KEEPSAKES: Record<string, [trouble: Build, keepsake: Build]> = {
  doris: [(mesh) => { pole(mesh, 2.1, WOOD); mesh.tube(CORAL, [0.6, 0.45, 0.16], [0, 2.1, 0], 4); mesh.ball('#f2994a', [0.27, 0.26, 0.24], [0, 2.5, 0]); mesh.ball('#f2994a', 0.2, [0, 2.85, 0.08]); [-0.12, 0.12].forEach((x) => mesh.tube('#f2994a', [0.08, 0, 0.18], [x, 2.97, 0.08], 4)); eyes(mesh, [0, 2.87, 0.27]); },
    (mesh) => { crown(mesh, [0, 3.05, 0.05]); spread(5, 0.4).forEach((y, step) => mesh.box(PLUM, [0.5, 0.1, 0.4], [step % 2 === 0 ? 0.3 : -0.3, y + 1.05, 0.1])); }],
  kevin: [(mesh) => { mesh.box(RED, [1.3, 0.05, 1]); spread(3, 0.4).forEach((x) => mesh.slab(WHITE, [0.05, 0.06, 1], [x, 0, 0])); },
    (mesh) => { [-0.7, 0.7].forEach((x) => pole(mesh, 2.2, WHITE, x)); spread(6, 0.24).forEach((x, square) => mesh.box(square % 2 === 0 ? INK : WHITE, [0.24, 0.4, 0.06], [x, 1.8, 0])); mesh.tube(GOLD, [0.1, 0.28, 0.6], [0, 0.05, 0]); }],
  vicar: [(mesh) => { mesh.box(STEEL, [0.8, 1.1, 0.2], [0, 0, -0.3], 0.09); mesh.ball(WOOD, [0.45, 0.15, 0.45], [0, 0, 0.15]); },
    (mesh) => { mesh.ball(LEAF, [0.5, 0.36, 0.45], [0, 0.35, 0.25]); mesh.ball(LIME, 0.18, [0, 0.5, 0.75]); eyes(mesh, [0, 0.55, 0.91]); mesh.within({ at: [0, 0.95, 0.7], tilt: 1.3 }, () => mesh.hoop(neon(BUTTER), [0.22, 0.04], [0, 0, 0])); }],
  marge: [(mesh) => { mesh.tube(WOOD, [0.55, 0.65, 0.3]); mesh.ball(LEAF, [0.25, 0.13, 0.13], [0, 0.4, 0]); },
    (mesh) => { mesh.ball(LEAF, [0.62, 1.4, 0.62], [0, 1.6, 0], 12); mesh.ball(LIME, [0.24, 1.42, 0.68], [0, 1.6, 0], 12); rosette(mesh, [0.3, 1.8, 0.62]); }],
  postie: [(mesh) => { mesh.tube(RED, [0.38, 0.38, 1.3], [0, 0, 0], 10); mesh.ball(RED, [0.44, 0.2, 0.44], [0, 1.3, 0]); mesh.slab(INK, [0.36, 0.07, 0.1], [0, 1, 0.33]); },
    (mesh) => [0, 1, 2].forEach((tier) => mesh.within({ at: [0, 1.48 + tier * 0.42, 0], turn: tier * 0.5, scale: 1 - tier * 0.2 }, () => { mesh.box(WOOD, [0.7, 0.48, 0.6]); mesh.slab(WHITE, [0.08, 0.5, 0.62]); }))],
  nigel: [(mesh) => mesh.box('#4dbb7c', [1.2, 1.3, 0.7], [0, 0, 0], 0.2),
    (mesh) => { mesh.box(BUTTER, [0.22, 2.5, 0.06], [0.45, 0, 0.4]); spread(7, 0.32).forEach((y) => mesh.slab(INK, [0.12, 0.03, 0.02], [0.42, y + 1.25, 0.44])); mesh.ball('#4dbb7c', 0.4, [-0.15, 1.65, 0]); [-0.28, -0.02].forEach((x) => mesh.hoop(INK, [0.1, 0.025], [x, 1.7, 0.4])); }],
  tamsin: [(mesh) => { mesh.tube(PEACH, [0.6, 0.15, 1.1]); mesh.ball(PEACH, [0.36, 0.2, 0.2], [0, 1.15, 0]); },
    (mesh) => { mesh.ball(INK, 0.55, [0, 2.1, 0], 12); mesh.within({ at: [0, 2.1, 0], tilt: 1.25 }, () => mesh.hoop(neon(LILAC), [0.85, 0.05], [0, 0, 0])); mesh.ball(neon(CREAM), 0.13, [0.8, 2.6, 0]); }],
  gary: [(mesh) => { spread(2, 0.6).forEach((x) => pole(mesh, 0.7, STEEL, x)); mesh.tube(INK, [0.3, 0.6, 0.35], [0, 0.65, 0], 10); },
    (mesh) => { mesh.tube('#8a6a7d', [0.58, 0.22, 0.8], [0, 1, 0]); mesh.tube(neon('#ff6b3d'), [0.26, 0, 0.7], [0, 1.75, 0]); spread(3, 0.42).forEach((x) => mesh.ball(darker(CORAL), [0.2, 0.08, 0.08], [x, 2.6 - Math.abs(x) * 0.6, 0])); }],
  captain: [(mesh) => { mesh.box(WHITE, [1.4, 0.6, 0.75], [0, 0.15, 0], 0.25); mesh.slab(SKY, [1.15, 0.05, 0.5], [0, 0.72, 0]); mesh.ball(BUTTER, 0.14, [0.35, 0.85, 0]); },
    (mesh) => { flag(mesh, RED, [0, 3]); mesh.prism(CREAM, [[-0.08, 1], [-0.08, 2.5], [-0.9, 1]], 0.05); mesh.hoop(CORAL, [0.22, 0.07], [0.3, 0.45, 0.4]); }],
  shelly: [(mesh) => { plinth(mesh, SKY); mesh.ball(STEEL, [0.2, 0.6, 0.34], [0, 1.35, 0]); mesh.prism(STEEL, [[0, 0.9], [-0.3, 0.6], [0.3, 0.6]], 0.1); eyes(mesh, [0, 1.65, 0.27], 0.1); },
    (mesh) => { mesh.tube(NAVY, [0.32, 0.32, 0.04], [0, 1.88, 0]); mesh.tube(NAVY, [0.19, 0.22, 0.45], [0, 1.88, 0]); mesh.hoop(GOLD, [0.09, 0.02], [0.1, 1.65, 0.31]); mesh.ball(RED, [0.45, 0.5, 0.08], [0, 1.15, -0.3]); }],
  tiny: [(mesh) => { mesh.tube(WOOD, [0.7, 0.7, 0.2], [0, 0, 0], 12); mesh.ball(PINK, [0.12, 0.1, 0.24], [0.3, 0.28, 0.3]); },
    (mesh) => { pole(mesh, 1.2, PINK); mesh.tube(PINK, [0.85, 0.3, 0.18], [0, 1.1, 0], 12); mesh.ball(PINK, [0.45, 0.5, 0.35], [0, 1.65, 0]); mesh.ball('#8a5838', 0.24, [0, 2.3, 0]); mesh.hoop('#8a5838', [0.5, 0.09], [0, 2.3, 0], 0.5); crown(mesh, [0, 2.48, 0]); }],
  beacon: [(mesh) => { mesh.tube(STEEL, [0.3, 0.3, 0.35]); mesh.ball(darker(STEEL), 0.42, [0, 0.7, 0]); },
    (mesh) => { [0, 1, 2, 3].forEach((band) => mesh.tube(band % 2 === 0 ? RED : WHITE, [0.62 - band * 0.07, 0.55 - band * 0.07, 0.55], [0, band * 0.55, 0], 10)); mesh.ball(neon(BUTTER), 0.3, [0, 2.45, 0]); mesh.tube(RED, [0.4, 0, 0.35], [0, 2.68, 0]); }],
  shanty: [(mesh) => { pole(mesh, 1.4, INK, 0.35); mesh.ball(STEEL, 0.13, [0.35, 1.5, 0]); },
    (mesh) => { barrel(mesh, [-0.25, 0, 0]); spread(3, 0.5).forEach((x, note) => { mesh.ball(neon(GOLD), [0.15, 0.12, 0.06], [x, 1.9 + note * 0.3, 0]); mesh.slab(neon(GOLD), [0.04, 0.45, 0.04], [x + 0.13, 1.9 + note * 0.3, 0]); }); }],
  customs: [(mesh) => { plinth(mesh, NAVY, 0.7); mesh.box(WHITE, [0.6, 0.12, 0.7], [0, 0.7, 0]); },
    (mesh) => { [0, 1, 2, 3, 4, 5].forEach((ream) => mesh.within({ at: [0.05 * (ream % 2), 0.82 + ream * 0.28, 0], turn: ream * 0.4 }, () => mesh.box(ream % 2 === 0 ? WHITE : BUTTER, [0.6, 0.28, 0.7]))); mesh.tube(RED, [0.25, 0.25, 0.12], [0, 2.5, 0]); mesh.ball(WOOD, [0.1, 0.22, 0.1], [0, 2.8, 0]); }],
  gulls: [(mesh) => { mesh.box(darker(WOOD), [0.9, 0.6, 0.3]); mesh.hoop(INK, [0.15, 0.03], [0, 0.6, 0], 0.5); },
    (mesh) => { [0, 1, 2].forEach((bird) => { gull(mesh, { at: [0, 0.6 + bird * 0.68, 0], scale: 1.6 }); mesh.slab(RED, [0.1, 0.3, 0.04], [0, 0.72 + bird * 0.68, 0.45]); }); rosette(mesh, [0.3, 0.45, 0.2]); }],
  rivet: [(mesh) => plinth(mesh),
    (mesh) => [0, 1, 2, 3, 4].forEach((piece) => mesh.within({ at: [0, 0.9 + piece * 0.38, 0], roll: piece * 1.3, turn: piece }, () => { mesh.hoop(piece % 2 === 0 ? GOLD : STEEL, [0.25, 0.06], [0.3, 0, 0]); mesh.box(piece % 2 === 0 ? GOLD : STEEL, [0.7, 0.1, 0.1], [-0.25, -0.05, 0]); }))],
  brayden: [(mesh) => { spread(2, 0.8).forEach((x) => pole(mesh, 0.9, STEEL, x)); mesh.box(WHITE, [1.2, 0.9, 0.08], [0, 0.8, 0]); },
    (mesh) => { mesh.box(RED, [1.4, 0.8, 0.6], [0, 1.95, 0], 0.12); spread(4, 0.3).forEach((x) => mesh.slab(neon(SKY), [0.2, 0.22, 0.62], [x, 2.38, 0])); spread(2, 0.8).forEach((x) => mesh.ball(INK, [0.17, 0.17, 0.34], [x, 1.92, 0])); }],
  saffron: [(mesh) => { pole(mesh, 1.3, INK); mesh.hoop(neon(WHITE), [0.3, 0.06], [0, 1.6, 0]); },
    (mesh) => { [RED, GOLD, LIME, SKY].forEach((band, index) => mesh.hoop(neon(band), [1.05 - index * 0.13, 0.07], [0, 1.6, 0], 0.5)); spread(2, 1.7).forEach((x) => mesh.ball(WHITE, [0.36, 0.22, 0.25], [x, 1.55, 0])); }],
  sterling: [(mesh) => { plinth(mesh, NAVY, 0.3); mesh.within({ at: [0, 0.45, 0], roll: 0.6 }, () => mesh.box(RED, [0.16, 1, 0.16])); },
    (mesh) => mesh.within({ at: [0, 0.4, 0], roll: -0.3 }, () => { mesh.box(neon(LIME), [0.2, 2, 0.2]); mesh.tube(neon(LIME), [0.4, 0, 0.6], [0, 2, 0], 4); })],
  dj: [(mesh) => PASTELS.slice(0, 4).forEach((color, book) => mesh.box(color, [0.8 - book * 0.07, 0.2, 0.55], [0, 0.05 + book * 0.2, 0])),
    (mesh) => { spread(3, 0.5).forEach((x, column) => spread(3, 0.5).forEach((z, row) => mesh.slab(neon(NEONS[(column + 2 * row) % NEONS.length]!), [0.48, 0.06, 0.48], [x, 0, z]))); pole(mesh, 1.9, STEEL); mesh.ball(neon(lighter(STEEL)), 0.42, [0, 2.2, 0], 6); mesh.hoop(INK, [0.5, 0.06], [0, 2.2, 0], 0.5); spread(2, 0.95).forEach((x) => mesh.ball(PINK, [0.12, 0.22, 0.22], [x, 2.15, 0])); }],
  loophole: [(mesh) => mesh.box(darker(RED), [1, 1.3, 0.35]),
    (mesh) => { mesh.hoop(neon(GOLD), [0.55, 0.08], [0, 1.9, 0]); mesh.ball(INK, [0.13, 0.13, 0.19], [0, 0.4, 0]); spread(5, 0.17).forEach((x) => mesh.ball(WHITE, 0.13, [x, 2.58 - x * x * 1.6, 0])); }],
  critic: [(mesh) => { plinth(mesh, PLUM); spread(4, 0.22).forEach((x) => mesh.ball(neon(GOLD), 0.08, [x, 0.35, 0.46], 5)); mesh.ball(STEEL, [0.38, 0.3, 0.38], [0, 0.6, 0]); },
    (mesh) => mesh.prism(neon(GOLD), Array.from({ length: 10 }, (_, corner): Pair => [Math.sin(corner * 0.628) * (corner % 2 === 0 ? 0.9 : 0.4), Math.cos(corner * 0.628) * (corner % 2 === 0 ? 0.9 : 0.4)]), 0.2, [0, 1.8, 0])],
  mayor: [(mesh) => { plinth(mesh, INK, 0.8); mesh.slab(WHITE, [0.3, 0.25, 0.03], [0, 0.8, 0]); },
    (mesh) => { spread(2, 1.5).forEach((x) => pole(mesh, 1.5, GOLD, x)); mesh.slab(RED, [1.5, 0.18, 0.04], [0, 1.25, 0]); [-1, 1].forEach((side) => mesh.within({ at: [0, 2, 0], roll: side * 0.4 }, () => { mesh.box(GOLD, [0.12, 1.2, 0.05], [0, -0.6, 0]); mesh.hoop(GOLD, [0.18, 0.05], [0, 0.76, 0]); })); }],
  duchess: [(mesh) => [0, 1].forEach((trunk) => mesh.box(trunk === 0 ? PLUM : LILAC, [1 - trunk * 0.3, 0.4, 0.6], [0, trunk * 0.4, 0])),
    (mesh) => { mesh.tube(BUTTER, [0.15, 0.75, 0.45], [0, 1.2, 0]); mesh.tube(WOOD, [0.08, 0.06, 1], [0, 1.65, 0], 5); [0, 1, 2, 3].forEach((leaf) => mesh.within({ at: [0, 2.65, 0], turn: leaf * 1.57, roll: -0.4 }, () => mesh.ball(LEAF, [0.4, 0.06, 0.16], [0.35, 0, 0]))); crown(mesh, [0.4, 1.65, 0.3]); }],
};
