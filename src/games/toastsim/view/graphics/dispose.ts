import { Mesh, ShaderMaterial, Texture, InstancedMesh, type Material, type Object3D } from 'three';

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

function free(resource: { dispose(): void }): void {
  if (!shared.has(resource)) {
    resource.dispose();
  }
}

function freeMaterial(material: Material): void {
  if (shared.has(material)) {
    return;
  }
  const custom = material instanceof ShaderMaterial;
  const parts: unknown[] = custom
    ? Object.values(material.uniforms).map(({ value }): unknown => value)
    : Object.values(material);
  parts.filter((part) => part instanceof Texture).forEach(free);
  // The first material of each shader is kept, or its program would be compiled on every visit.
  const shader = custom ? material.fragmentShader : material.type;
  if (compiledShaders.has(shader)) {
    material.dispose();
  }
  compiledShaders.add(shader);
}

export function disposeTree(root: Object3D): void {
  root.removeFromParent();
  root.traverse((object) => {
    if (object instanceof Mesh) {
      free(object.geometry);
      [object.material].flat().forEach(freeMaterial);
    }
    if (object instanceof InstancedMesh) {
      object.dispose();
    }
  });
}
