import { INK, neon, WHITE } from '../meshes/paint';
import type { MeshBuilder } from '../meshes/mesh-builder';
import { BUTTER, LEAF, PINK, TEAL, WOOD } from '../scenery/palette';

/** It points along +z, with the saddle over the origin. */
export function buildBicycle(mesh: MeshBuilder): void {
  for (const z of [-0.45, 0.8]) {
    mesh.within({ at: [0, 0.4, z], turn: Math.PI / 2 }, () => {
      mesh.hoop(INK, [0.34, 0.07], [0, 0, 0]);
      mesh.ball(WHITE, [0.28, 0.28, 0.03], [0, 0, 0]);
    });
  }
  const struts = [
    [-0.45, 0.75, 0.62],
    [0.15, -0.3, 0.5],
    [0.15, 0.7, 0.8],
    [0.8, -0.25, 0.95],
  ] as const;
  for (const [z, tilt, length] of struts) {
    mesh.within({ at: [0, 0.4, z], tilt }, () =>
      mesh.tube(TEAL, [0.06, 0.06, length], [0, 0, 0], 5),
    );
  }
  mesh.box(TEAL, [0.85, 0.08, 0.08], [0, 1.28, 0.56]);
  mesh.box(WOOD, [0.5, 0.3, 0.36], [0, 0.92, 0.88]);
  mesh.ball(LEAF, [0.2, 0.1, 0.14], [0, 1.24, 0.88], 6);
  mesh.ball(PINK, 0.1, [0.1, 1.34, 0.9], 5);
  mesh.ball(neon(BUTTER), 0.09, [0, 1.02, 1.08], 6);
}
