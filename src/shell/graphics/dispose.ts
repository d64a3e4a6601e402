import { InstancedMesh, Line, Mesh, Points, ShaderMaterial, Texture } from 'three';
import type { Material, Object3D } from 'three';

const shared = new WeakSet<object>();
const compiledShaders = new Set<string>();

/** Marks a geometry, material or texture that outlives the scenes that use it. */
export function share<Resource extends object>(resource: Resource): Resource {
  shared.add(resource);
  return resource;
}

/** Makes a shared resource on first use. */
export function once<Resource extends object>(make: () => Resource): () => Resource {
  let made: Resource | undefined;
  return () => (made ??= share(make()));
}

/**
 * Frees what the GPU holds for an object and its children, which can still be drawn again. Where
 * the renderer lives on, `keepShaders` saves it from compiling the same programs on every visit.
 */
export function disposeTree(root: Object3D, { keepShaders = false } = {}): void {
  root.traverse((object) => {
    if (object instanceof Mesh || object instanceof Line || object instanceof Points) {
      free(object.geometry);
      [object.material].flat().forEach((material) => freeMaterial(material, keepShaders));
    }
    if (object instanceof InstancedMesh) {
      object.dispose();
    }
  });
}

function free(resource: { dispose(): void }): void {
  if (!shared.has(resource)) {
    resource.dispose();
  }
}

function freeMaterial(material: Material, keepShaders: boolean): void {
  if (shared.has(material)) {
    return;
  }
  const custom = material instanceof ShaderMaterial;
  const parts: unknown[] = custom
    ? Object.values(material.uniforms).map(({ value }): unknown => value)
    : Object.values(material);
  parts.filter((part) => part instanceof Texture).forEach(free);
  // A program lives as long as one material uses it, so the first of each is kept.
  const shader = custom ? material.fragmentShader : material.type;
  if (!keepShaders || compiledShaders.has(shader)) {
    material.dispose();
  }
  compiledShaders.add(shader);
}
