import type { Building } from '../../content/town/shapes';
import { darker, INK, lighter, WHITE, hashToUnit, type Paint } from '../meshes/paint';
import type { Pair, Triple } from '../meshes/primitives';
import type { Lettering, Pose, MeshBuilder } from '../meshes/mesh-builder';
import { GOLD, LAMPLIGHT, LEAF, PASTELS, WOOD } from './palette';

/* Parts of buildings. The front wall stands at z = 0, and the street lies toward +z. */

const GLASS = '#8fd0ee';
export const LIT_GLASS: Paint = { color: GLASS, glow: 'window' };
const DARK_WINDOW_SHARE = 0.25;

export function poseOf({ front, facing }: Pick<Building, 'front' | 'facing'>): Pose {
  return { at: [front.x, 0, front.z], turn: Math.atan2(facing.x, facing.z) };
}

/** Evenly spaced offsets either side of zero. */
export function spread(count: number, spacing: number): number[] {
  return Array.from({ length: count }, (_, index) => (index - (count - 1) / 2) * spacing);
}

export function glassFor(...whose: (string | number)[]): Paint {
  return hashToUnit(...whose) < DARK_WINDOW_SHARE ? GLASS : LIT_GLASS;
}

export function sashWindow(mesh: MeshBuilder, at: Triple, glass: Paint, shutters?: string): void {
  mesh.within({ at }, () => {
    mesh.slab(WHITE, [1.35, 1.45, 0.12], [0, -0.72, 0]);
    mesh.panel(glass, [1.1, 1.2], [0, 0, 0.07]);
    mesh.panel(WHITE, [0.07, 1.2], [0, 0, 0.08]);
    mesh.panel(WHITE, [1.1, 0.07], [0, 0, 0.08]);
    for (const x of shutters ? [-0.9, 0.9] : []) {
      mesh.slab(shutters!, [0.4, 1.4, 0.1], [x, -0.7, 0]);
    }
  });
}

export function windowBox(mesh: MeshBuilder, [x, y, z]: Triple): void {
  mesh.slab(WOOD, [1.4, 0.26, 0.36], [x, y, z + 0.18]);
  mesh.ball(LEAF, [0.68, 0.17, 0.2], [x, y + 0.28, z + 0.2], 6);
  for (const [index, offset] of spread(3, 0.42).entries()) {
    mesh.ball(PASTELS[(index * 2 + 4) % 6]!, 0.13, [x + offset, y + 0.44, z + 0.28], 5);
  }
}

export function porthole(mesh: MeshBuilder, at: Triple, radius = 0.42): void {
  mesh.hoop(WHITE, [radius, 0.08], at);
  mesh.within({ at, tilt: Math.PI / 2 }, () => mesh.disc(LIT_GLASS, radius, [0, 0.03, 0]));
}

export function frontDoor(mesh: MeshBuilder, color: string): void {
  mesh.box(WHITE, [1.7, 2.5, 0.2]);
  mesh.box(color, [1.3, 2.25, 0.3]);
  mesh.panel(LIT_GLASS, [0.7, 0.5], [0, 1.72, 0.16]);
  mesh.ball(GOLD, 0.08, [0.42, 1.05, 0.2], 5);
  mesh.slab(lighter(color), [1.9, 0.08, 0.8], [0, 0, 0.4]);
  mesh.lamp(LAMPLIGHT, 3.4, [0, 0, 0.9]);
}

export function awning(mesh: MeshBuilder, color: string, width: number, height: number): void {
  const stripes = Math.round(width / 1.2) * 2 + 1;
  const stripe = width / stripes;
  for (const [index, x] of spread(stripes, stripe).entries()) {
    const paint = index % 2 === 0 ? color : WHITE;
    mesh.within({ at: [x, height, 0], tilt: 0.42 }, () => {
      mesh.slab(paint, [stripe, 0.06, 1.2], [0, 0, 0.6]);
    });
    mesh.ball(paint, [stripe / 2, 0.22, 0.05], [x, height - 0.48, 1.1], 6);
  }
}

export function signboard(mesh: MeshBuilder, lettering: Lettering, size: Pair, at: Triple): void {
  const [width, height] = size;
  const [x, y, z] = at;
  const frame: Paint = lettering.lit ? { color: lettering.ink, glow: 'neon' } : WHITE;
  mesh.box(frame, [width + 0.2, height + 0.2, 0.16], [x, y - height / 2 - 0.1, z]);
  mesh.sign(lettering, size, [x, y, z + 0.095]);
}

/** A little board on a stake, as on a lawn. */
export function placard(mesh: MeshBuilder, text: string, pose: Pose, paper = WHITE): void {
  mesh.within(pose, () => {
    mesh.slab(WOOD, [0.09, 0.9, 0.07], [0, 0, -0.06]);
    signboard(mesh, { text, ink: INK, paper }, [1.25, 0.7], [0, 1.15, 0]);
  });
}

interface Roof {
  width: number;
  depth: number;
  eaves: number;
  rise: number;
  wall: string;
  tiles: string;
}

/** The gable faces the street. */
export function gabledRoof(
  mesh: MeshBuilder,
  { width, depth, eaves, rise, wall, tiles }: Roof,
): void {
  const half = width / 2;
  const gable: Pair[] = [
    [-half, 0],
    [half, 0],
    [0, rise],
  ];
  mesh.prism(wall, gable, depth - 0.04, [0, eaves - 0.1, -depth / 2]);
  const slope = Math.hypot(half, rise) + 0.6;
  const courses = 4;
  for (const side of [-1, 1]) {
    const pose: Pose = {
      at: [0, eaves + rise - 0.1, -depth / 2],
      roll: -side * Math.atan2(rise, half),
    };
    mesh.within(pose, () => {
      for (let course = 0; course < courses; course++) {
        const paint = course % 2 === 0 ? tiles : darker(tiles, 0.07);
        const at: Triple = [(side * slope * (course + 0.5)) / courses, 0, 0];
        mesh.box(paint, [slope / courses + 0.12, 0.42 - course * 0.05, depth + 0.9], at);
      }
    });
  }
  mesh.box(lighter(tiles, 0.25), [0.55, 0.4, depth + 1], [0, eaves + rise + 0.05, -depth / 2]);
}

/** Sculpts on each side wall in turn, as though it were the front. */
export function onSides(mesh: MeshBuilder, { width, depth }: Building, build: () => void): void {
  for (const side of [-1, 1]) {
    mesh.within({ at: [(side * width) / 2, 0, -depth / 2], turn: (side * Math.PI) / 2 }, build);
  }
}

export function weatherboards(mesh: MeshBuilder, wall: string, [width, height]: Pair): void {
  for (let y = 0.9; y < height - 0.2; y += 0.55) {
    mesh.panel(darker(wall, 0.08), [width - 0.25, 0.05], [0, y, 0.012]);
  }
}
