import { darker, INK, lighter, neon, WHITE } from '../meshes/paint';
import type { Pair } from '../meshes/primitives';
import type { MeshBuilder } from '../meshes/mesh-builder';
import { spread } from './facades';
import {
  BUTTER,
  CORAL,
  GOLD,
  LEAF,
  LILAC,
  MINT,
  NAVY,
  PEACH,
  PLUM,
  RED,
  SKY,
  STEEL,
  TEAL,
  WOOD,
} from './palette';
import { barrel, crate, gull } from './street-furniture';

/**
 * What makes each property its own. `picture` hangs between the posters, about its middle, and is
 * flat so that it vanishes with its wall. `floor` is about the doorway, and keeps clear of the slots.
 */
interface Furnishings {
  picture(mesh: MeshBuilder, side: number): void;
  floor(mesh: MeshBuilder): void;
}

function roundel(
  mesh: MeshBuilder,
  color: string,
  radius: number,
  [x, y]: Pair,
  layer: number,
): void {
  mesh.within({ at: [x, y, layer * 0.015], tilt: Math.PI / 2 }, () =>
    mesh.disc(color, radius, [0, 0, 0]),
  );
}

function framed(mesh: MeshBuilder, color: string, [width, height]: Pair): void {
  mesh.panel(GOLD, [width + 0.2, height + 0.2], [0, 0, 0.01]);
  mesh.panel(color, [width, height], [0, 0, 0.025]);
}

function rug(mesh: MeshBuilder, color: string, [width, depth]: Pair, z: number): void {
  mesh.tile(GOLD, [width + 0.3, depth + 0.3], [0, 0.028, z]);
  mesh.tile(color, [width, depth], [0, 0.036, z]);
}

/** It faces into the room. */
function sofa(mesh: MeshBuilder, color: string, x: number): void {
  mesh.box(color, [2.2, 0.5, 0.9], [x, 0, -0.95], 0.18);
  mesh.box(darker(color, 0.12), [2.2, 0.95, 0.3], [x, 0, -0.55], 0.14);
  [-1.1, 1.1].forEach((arm) =>
    mesh.box(darker(color, 0.12), [0.3, 0.7, 0.95], [x + arm, 0, -0.9], 0.14),
  );
  spread(3, 0.8).forEach((along) => mesh.post(0.5, [x + along, 0, -0.85]));
}

export const FURNISHINGS: Record<string, Furnishings> = {
  // Nan thinks that you are in a band.
  garage: {
    picture(mesh, side) {
      mesh.within({ roll: side * 0.3 }, () => {
        mesh.panel(WOOD, [0.09, 0.8], [0, 0.2, 0.01]);
        roundel(mesh, side < 0 ? RED : GOLD, 0.2, [0, -0.1], 1);
        roundel(mesh, side < 0 ? RED : GOLD, 0.27, [0, -0.36], 1);
        roundel(mesh, INK, 0.08, [0, -0.2], 2);
      });
    },
    floor: (mesh) => rug(mesh, CORAL, [2, 0.9], -0.9),
  },
  bungalow: {
    picture(mesh) {
      framed(mesh, SKY, [0.8, 0.7]);
      spread(3, 0.25).forEach((x) => {
        roundel(mesh, PEACH, 0.1, [x, 0.1 - Math.abs(x) * 0.3], 3);
        mesh.panel(x === 0 ? TEAL : CORAL, [0.2, 0.28], [x, -0.2, 0.04]);
      });
    },
    floor: (mesh) => rug(mesh, lighter(LILAC), [5, 4.6], -4.4),
  },
  cannery: {
    picture(mesh, side) {
      roundel(mesh, NAVY, 0.72, [0, 0], 1);
      roundel(mesh, TEAL, 0.58, [0, 0], 2);
      mesh.within({ scale: [1, 0.6, 1] }, () => {
        roundel(mesh, GOLD, 0.3, [side * 0.06, 0], 3);
        roundel(mesh, CORAL, 0.17, [side * -0.3, 0], 3.5);
      });
      roundel(mesh, INK, 0.04, [side * 0.22, 0.04], 4);
    },
    floor(mesh) {
      rug(mesh, NAVY, [7.4, 1.3], -6.4);
      spread(7, 1).forEach((x) => mesh.tile(BUTTER, [0.5, 0.2], [x, 0.044, -6.4]));
      [SKY, CORAL].forEach((color, at) => barrel(mesh, [-4.6 + at, 0, -0.9], color));
      crate(mesh, { at: [4.2, 0, -0.9], turn: 0.2 }, STEEL);
      gull(mesh, { at: [4.2, 0.96, -0.9], turn: 3.5, scale: 1.3 });
      [-4.6, -3.6, 4.2].forEach((x) => mesh.post(0.5, [x, 0, -0.9]));
    },
  },
  tower: {
    picture(mesh, side) {
      framed(mesh, side < 0 ? WHITE : PLUM, [2.4, 1.5]);
      if (side < 0) {
        spread(5, 0.42).forEach((x, at) =>
          mesh.panel(neon(LEAF), [0.3, 0.25 * (at + 1)], [x, 0.125 * at - 0.52, 0.04]),
        );
        return;
      }
      // The founder.
      mesh.panel(GOLD, [0.9, 0.4], [0, -0.55, 0.035]);
      roundel(mesh, RED, 0.4, [0, 0.18], 3);
      roundel(mesh, WHITE, 0.1, [0, 0.62], 4);
      roundel(mesh, PEACH, 0.37, [0, -0.06], 4);
      [-0.14, 0.14].forEach((x) => roundel(mesh, INK, 0.05, [x, 0], 5));
    },
    floor(mesh) {
      rug(mesh, RED, [2.4, 6.6], -3.5);
      for (const side of [-1, 1]) {
        sofa(mesh, side < 0 ? PLUM : TEAL, side * 5.2);
        mesh.within({ at: [side * 5.2, 0, 0] }, () => rug(mesh, MINT, [4, 3.4], -4.4));
      }
    },
  },
};
