import type { Point } from '../../content/town/shapes';
import { INK, WHITE } from '../meshes/paint';
import type { MeshBuilder } from '../meshes/mesh-builder';
import { CORAL, GOLD, NAVY } from './palette';

export const TRAMPOLINE_METRES = 1.25;

/** One in each square, off the paths that people walk. */
export const TRAMPOLINES: readonly Point[] = [
  { x: -5.4, z: -5.2 },
  { x: -64.2, z: 5.3 },
  { x: 55.8, z: 5.3 },
];

/** It is sunk into the ground, so that nobody has to climb. */
export function buildTrampoline(mesh: MeshBuilder, { x, z }: Point): void {
  mesh.within({ at: [x, 0, z] }, () => {
    mesh.disc(NAVY, TRAMPOLINE_METRES, [0, 0.05, 0]);
    mesh.disc(WHITE, 0.5, [0, 0.065, 0]);
    mesh.disc(INK, 0.4, [0, 0.08, 0]);
    for (let pad = 0; pad < 12; pad++) {
      mesh.within({ turn: (pad * Math.PI) / 6 }, () =>
        mesh.box(pad % 2 === 0 ? CORAL : GOLD, [0.78, 0.2, 0.32], [0, 0, TRAMPOLINE_METRES + 0.05]),
      );
    }
  });
}
