import {
  Camera,
  CanvasTexture,
  LinearFilter,
  Mesh,
  Object3D,
  ShaderMaterial,
  WebGLRenderTarget,
  BufferGeometry,
  type Texture,
  type WebGLRenderer,
} from 'three';
import { mergeAttributes, mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { createShadowCaster, lighting, MAP_AREA, SUN_DIRECTION } from '../meshes/material';
import type { Lamp } from '../meshes/mesh-builder';
import { reportLoading } from '../scene/loading';
import type { Scenery } from '../scenery/scenery';
import { markUnlit } from './light-masks';

const SHADOW_PIXELS_PER_METRE = 9;
const LAMP_PIXELS_PER_METRE = 4;

export interface LightMaps {
  shadows: Texture;
  lamps: Texture;
  /** Resolves when the scenery knows where it can do without them. */
  marked: Promise<void>;
  /** Draws the shadows again, for a sun that has moved. */
  recast(): void;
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

/** A part's own meshes, without its signs. */
export function solidMeshesOf(part: Object3D): Mesh[] {
  return part.children.filter(
    (mesh): mesh is Mesh => mesh instanceof Mesh && mesh.geometry.hasAttribute('paint'),
  );
}

/** The whole fixed town as one bare mesh, so that its shadows cost one draw call. */
function createCaster(scenery: Scenery): Mesh<BufferGeometry, ShaderMaterial> {
  const movable = new Set([...scenery.shutters.values(), ...scenery.barriers.values()]);
  const parts = scenery.root.children.filter((part) => !movable.has(part)).map(solidMeshesOf);
  const bare = parts.map((chunks) =>
    new BufferGeometry()
      .setAttribute('position', chunks[0]!.geometry.getAttribute('position'))
      .setIndex(mergeAttributes(chunks.map(({ geometry }) => geometry.index!))),
  );
  const caster = new Mesh(mergeGeometries(bare), createShadowCaster());
  caster.frustumCulled = false;
  return caster;
}

/** The scenery outlives its maps and keeps its marks, so only the first maps of a page make any. */
async function markLightMasks(
  renderer: WebGLRenderer,
  scenery: Scenery,
  target: WebGLRenderTarget,
  lamps: HTMLCanvasElement,
): Promise<void> {
  const parts = scenery.root.children.map((part) =>
    solidMeshesOf(part).map(({ geometry }) => geometry),
  );
  if (parts.every(isMarked)) {
    return;
  }
  const { width, height } = target;
  const shadows = { data: new Uint8Array(4 * width * height), width, height };
  await renderer.readRenderTargetPixelsAsync(target, 0, 0, width, height, shadows.data);
  // A plain copy, since each of an ImageData's own fields is slow to read.
  const { data } = lamps.getContext('2d')!.getImageData(0, 0, lamps.width, lamps.height);
  const lamplight = { data, width: lamps.width, height: lamps.height };
  for (const [index, chunks] of parts.entries()) {
    reportLoading('light', index / parts.length);
    if (!isMarked(chunks)) {
      await markUnlit(chunks, shadows, lamplight);
    }
  }
}

function isMarked(chunks: readonly BufferGeometry[]): boolean {
  return chunks.every((chunk) => chunk.hasAttribute('skipsMaps'));
}

/** Nothing that casts a shadow or a light ever moves, so under a fixed sun both are drawn once. */
export function createLightMaps(renderer: WebGLRenderer, scenery: Scenery): LightMaps {
  const caster = createCaster(scenery);
  const target = new WebGLRenderTarget(
    MAP_AREA.width * SHADOW_PIXELS_PER_METRE,
    MAP_AREA.depth * SHADOW_PIXELS_PER_METRE,
    { samples: 4, resolveDepthBuffer: false },
  );
  const recast = (): void => {
    renderer.setRenderTarget(target);
    renderer.render(caster, new Camera());
    renderer.setRenderTarget(null);
  };
  lighting.sun.value.set(...SUN_DIRECTION);
  recast();
  const lamps = paintLamps(scenery.lamps);
  return {
    // Marks only make drawing cheaper. If the context is lost first, the next one makes them.
    marked: markLightMasks(renderer, scenery, target, lamps.image).catch(() => {}),
    shadows: target.texture,
    lamps,
    recast,
    dispose(): void {
      caster.geometry.dispose();
      caster.material.dispose();
      target.dispose();
      lamps.dispose();
    },
  };
}
