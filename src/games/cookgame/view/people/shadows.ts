import { CircleGeometry, InstancedMesh, Matrix4, MeshBasicMaterial } from 'three';
import type { Point } from '../../content/town/shapes';
import { INK } from '../meshes/paint';

const MOST_SHADOWS = 64;
const placing = new Matrix4();

/** A soft disc under everybody's feet. */
export class Shadows extends InstancedMesh {
  constructor() {
    super(
      new CircleGeometry(0.5, 18).rotateX(-Math.PI / 2),
      new MeshBasicMaterial({ color: INK, transparent: true, opacity: 0.22, depthWrite: false }),
      MOST_SHADOWS,
    );
    this.frustumCulled = false;
  }

  layUnder(feet: readonly Point[]): void {
    feet.forEach(({ x, z }, index) => this.setMatrixAt(index, placing.makeTranslation(x, 0.06, z)));
    this.count = feet.length;
    this.instanceMatrix.needsUpdate = true;
  }
}
