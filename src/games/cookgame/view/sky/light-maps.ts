import { Camera, CanvasTexture, LinearFilter, Mesh, Scene, WebGLRenderTarget } from 'three';
import type { BufferGeometry, Texture, WebGLRenderer } from 'three';
import { createShadowCaster, sceneryMaterial, MAP_AREA } from '../meshes/material';
import type { Lamp } from '../meshes/mesh-builder';
import type { Scenery } from '../scenery/scenery';
import { markUnlit } from './light-masks';

const SHADOW_PIXELS_PER_METRE = 9;
const LAMP_PIXELS_PER_METRE = 4;

export interface LightMaps {
  shadows: Texture;
  lamps: Texture;
  dispose(): void;
}

function paintLamps(lamps: readonly Lamp[]): CanvasTexture<HTMLCanvasElement> {
  const canvas = document.createElement('canvas');
  canvas.width = MAP_AREA.width * LAMP_PIXELS_PER_METRE;
  canvas.height = MAP_AREA.depth * LAMP_PIXELS_PER_METRE;
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(LAMP_PIXELS_PER_METRE, LAMP_PIXELS_PER_METRE);
  pen.translate(-MAP_AREA.minX, -MAP_AREA.minZ);
  pen.globalCompositeOperation = 'screen';
  for (const { x, z, radius, color } of lamps) {
    const pool = pen.createRadialGradient(x, z, 0, x, z, radius);
    pool.addColorStop(0, `${color}e0`);
    pool.addColorStop(0.45, `${color}80`);
    pool.addColorStop(1, `${color}00`);
    pen.fillStyle = pool;
    pen.fillRect(x - radius, z - radius, 2 * radius, 2 * radius);
  }
  const texture = new CanvasTexture(canvas);
  texture.generateMipmaps = false;
  texture.minFilter = LinearFilter;
  return texture;
}

function fixedMeshes(scenery: Scenery): Mesh[] {
  return scenery.root.children
    .flatMap((part) => part.children)
    .filter((mesh): mesh is Mesh => mesh instanceof Mesh && mesh.material === sceneryMaterial);
}

function bakeShadows(renderer: WebGLRenderer, scenery: Scenery): WebGLRenderTarget {
  const caster = createShadowCaster();
  const casters = new Scene();
  const movable = new Set([...scenery.shutters.values(), ...scenery.barriers.values()]);
  for (const { geometry } of fixedMeshes(scenery).filter(({ parent }) => !movable.has(parent!))) {
    const copy = new Mesh(geometry, caster);
    copy.frustumCulled = false;
    casters.add(copy);
  }
  const target = new WebGLRenderTarget(
    MAP_AREA.width * SHADOW_PIXELS_PER_METRE,
    MAP_AREA.depth * SHADOW_PIXELS_PER_METRE,
    { samples: 4, resolveDepthBuffer: false },
  );
  renderer.setRenderTarget(target);
  renderer.render(casters, new Camera());
  renderer.setRenderTarget(null);
  caster.dispose();
  return target;
}

function markLightMasks(
  renderer: WebGLRenderer,
  geometries: readonly BufferGeometry[],
  shadows: WebGLRenderTarget,
  lamps: HTMLCanvasElement,
): void {
  const { width, height } = shadows;
  const data = new Uint8Array(4 * width * height);
  renderer.readRenderTargetPixels(shadows, 0, 0, width, height, data);
  const lamplight = lamps.getContext('2d')!.getImageData(0, 0, lamps.width, lamps.height);
  geometries.forEach((geometry) => markUnlit(geometry, { data, width, height }, lamplight));
}

/** Nothing that casts a shadow or a light ever moves, so both are drawn once. */
export function createLightMaps(renderer: WebGLRenderer, scenery: Scenery): LightMaps {
  const target = bakeShadows(renderer, scenery);
  const lamps = paintLamps(scenery.lamps);
  const unmarked = fixedMeshes(scenery)
    .map(({ geometry }) => geometry)
    .filter((geometry) => !geometry.hasAttribute('skipsMaps'));
  // The scenery outlives its maps, and keeps its marks.
  if (unmarked.length > 0) {
    markLightMasks(renderer, unmarked, target, lamps.image);
  }
  return {
    shadows: target.texture,
    lamps,
    dispose(): void {
      target.dispose();
      lamps.dispose();
    },
  };
}
