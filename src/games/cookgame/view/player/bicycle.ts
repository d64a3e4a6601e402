import { INK, neon, WHITE } from '../clay/paint';
import type { Sculptor } from '../clay/sculptor';
import { BUTTER, LEAF, PINK, TEAL, WOOD } from '../town/palette';

/** It points along +z, with the saddle over the origin. */
export function sculptBicycle(clay: Sculptor): void {
  for (const z of [-0.45, 0.8]) {
    clay.within({ at: [0, 0.4, z], turn: Math.PI / 2 }, () => {
      clay.hoop(INK, [0.34, 0.07], [0, 0, 0]);
      clay.ball(WHITE, [0.28, 0.28, 0.03], [0, 0, 0]);
    });
  }
  const struts = [
    [-0.45, 0.75, 0.62],
    [0.15, -0.3, 0.5],
    [0.15, 0.7, 0.8],
    [0.8, -0.25, 0.95],
  ] as const;
  for (const [z, tilt, length] of struts) {
    clay.within({ at: [0, 0.4, z], tilt }, () =>
      clay.tube(TEAL, [0.06, 0.06, length], [0, 0, 0], 5),
    );
  }
  clay.box(TEAL, [0.85, 0.08, 0.08], [0, 1.28, 0.56]);
  clay.box(WOOD, [0.5, 0.3, 0.36], [0, 0.92, 0.88]);
  clay.ball(LEAF, [0.2, 0.1, 0.14], [0, 1.24, 0.88], 6);
  clay.ball(PINK, 0.1, [0.1, 1.34, 0.9], 5);
  clay.ball(neon(BUTTER), 0.09, [0, 1.02, 1.08], 6);
}
