import { Mesh } from 'three';
import { propMaterial } from './material';
import { MeshBuilder } from './mesh-builder';

export function buildMesh(build: (mesh: MeshBuilder) => void): Mesh {
  const mesh = new MeshBuilder();
  build(mesh);
  return new Mesh(mesh.toGeometry(), propMaterial);
}

export const INK_METRES = 0.024;

/** People, and whatever they can use or kick, are outlined so that they stand out from the town. */
export function buildInked(build: (mesh: MeshBuilder) => void): Mesh {
  return buildMesh((mesh) => mesh.inked(INK_METRES, () => build(mesh)));
}
