import { Mesh, type Object3D } from 'three';
import { clay } from './material';
import { Sculptor } from './sculptor';

export function sculptMesh(sculpt: (sculptor: Sculptor) => void): Mesh {
  const sculptor = new Sculptor();
  sculpt(sculptor);
  return new Mesh(sculptor.toGeometry(), clay);
}

export const INK_METRES = 0.024;

/** People, and whatever they can use or kick, are outlined so that they stand out from the town. */
export function sculptInked(sculpt: (sculptor: Sculptor) => void): Mesh {
  return sculptMesh((sculptor) => sculptor.inked(INK_METRES, () => sculpt(sculptor)));
}

/** Frees what the GPU holds for an object. It can still be drawn again afterwards. */
export function release(root: Object3D): void {
  root.traverse((object) => {
    if (object instanceof Mesh) {
      object.geometry.dispose();
      object.material.dispose();
    }
  });
}
