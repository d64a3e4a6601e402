import { Color, InstancedMesh, Object3D } from 'three';
import type { Point } from '../../content/town/shapes';
import { createPaintMaterial } from '../meshes/material';
import { neon } from '../meshes/paint';
import { MeshBuilder } from '../meshes/mesh-builder';

const MOST_PIECES = 160;

/** Speeds are in metres a second; a negative `gravity` makes a thing rise. */
const STYLES = {
  burst: { outward: 3, upward: 5, gravity: 9, size: 0.085, seconds: 1.3, flat: 0.35 },
  rise: { outward: 0.5, upward: 0.7, gravity: -0.5, size: 0.1, seconds: 1.6, flat: 1 },
  spray: { outward: 1.9, upward: 3.6, gravity: 9, size: 0.09, seconds: 0.9, flat: 1 },
  dust: { outward: 0.6, upward: 0.5, gravity: 0, size: 0.15, seconds: 0.45, flat: 1 },
};

export type Scatter = keyof typeof STYLES;

interface Piece extends Point {
  y: number;
  style: Scatter;
  color: Color;
  angle: number;
  vigour: number;
  age: number;
}

const placing = new Object3D();

/** Every loose speck in town, in one draw call: coins, bubbles, steam and dust. */
export class Particles extends InstancedMesh {
  private pieces: Piece[] = [];

  constructor() {
    const speck = new MeshBuilder();
    speck.ball(neon('#ffffff'), 1, [0, 0, 0], 6);
    // A material of its own spares the renderer from swapping programs under a shared one.
    super(speck.toGeometry(), createPaintMaterial(), MOST_PIECES);
    this.setColorAt(0, new Color());
    this.frustumCulled = false;
  }

  scatter(style: Scatter, from: Point, y: number, colors: readonly string[], count = 1): void {
    for (let index = 0; index < count && this.pieces.length < MOST_PIECES; index++) {
      const color = new Color(colors[Math.floor(Math.random() * colors.length)]);
      const [angle, vigour] = [Math.random() * 2 * Math.PI, 0.5 + Math.random() * 0.6];
      this.pieces.push({ x: from.x, z: from.z, y, style, color, angle, vigour, age: 0 });
    }
  }

  advance(seconds: number): void {
    this.pieces = this.pieces.filter(
      (piece) => (piece.age += seconds) < STYLES[piece.style].seconds,
    );
    for (const [index, { x, y, z, style, color, angle, vigour, age }] of this.pieces.entries()) {
      const { outward, upward, gravity, size, flat, seconds: life } = STYLES[style];
      const reach = 0.3 + outward * vigour * age;
      const height = y + upward * vigour * age - (gravity * age * age) / 2;
      const scale = size * Math.sqrt(1 - age / life) * (0.5 + vigour);
      placing.position.set(
        x + Math.cos(angle) * reach,
        Math.max(0.1, height),
        z + Math.sin(angle) * reach,
      );
      placing.rotation.set(age * 9, angle, 0);
      placing.scale.set(scale, scale * flat, scale);
      placing.updateMatrix();
      this.setMatrixAt(index, placing.matrix);
      this.setColorAt(index, color);
    }
    this.count = this.pieces.length;
    this.instanceMatrix.needsUpdate = true;
    this.instanceColor!.needsUpdate = true;
  }
}
