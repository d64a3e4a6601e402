import { CircleGeometry, InstancedMesh, Matrix4, MeshBasicMaterial, Vector3 } from 'three';
import type { Point } from '../../content/town/shapes';
import { lighting } from '../meshes/material';
import { INK } from '../meshes/paint';

const MOST_SHADOWS = 64;
const HALF_HEIGHT_METRES = 0.85;
const FULL_SUNLIGHT = 0.2;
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
    // Under a moving sun each is drawn out away from it, and drawn back in as the light goes.
    const { x: east, y: up, z: south } = lighting.sun.value;
    const reach =
      (lighting.richLight.value *
        (1 - lighting.lampsOn.value) *
        lighting.shadowStrength.value *
        Math.min(1, lighting.keyLight.value.y / FULL_SUNLIGHT) *
        HALF_HEIGHT_METRES) /
      up;
    placing
      .makeRotationY(Math.atan2(east, south))
      .scale(new Vector3(1, 1, 1 + 2 * reach * Math.hypot(east, south)));
    feet.forEach(({ x, z }, index) =>
      this.setMatrixAt(index, placing.setPosition(x - east * reach, 0.06, z - south * reach)),
    );
    this.count = feet.length;
    this.instanceMatrix.needsUpdate = true;
  }
}
