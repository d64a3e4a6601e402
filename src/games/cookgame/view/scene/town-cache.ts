import { AlwaysDepth, DepthTexture, Frustum, InstancedMesh, Matrix4, Mesh } from 'three';
import { NearestFilter, ShaderMaterial, Sphere, Vector2, Vector4, WebGLRenderTarget } from 'three';
import type { Camera, Object3D, Scene, Vector3, WebGLRenderer } from 'three';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import { lighting } from '../meshes/material';
import type { StaticTown } from '../scenery/static-town';

/** The light may change by this much, out of 1, before the town is drawn again. */
const STALE_LIGHT = 0.04;
/** Where the player and whoever they talk to stand, in screen heights from the bottom centre. */
const FOCUS = { halfWidth: 0.36, bottom: 0.16, top: 0.78 };
const SMOOTH = { samples: 4, minFilter: NearestFilter, magFilter: NearestFilter };
const [crop, frustum, bounds] = [new Matrix4(), new Frustum(), new Sphere()];

/** Copies a target pixel for pixel from `corner` on, with its depth if it has kept any. */
function createCopier(
  { texture, depthTexture }: WebGLRenderTarget,
  corner: Vector2,
): FullScreenQuad {
  return new FullScreenQuad(
    new ShaderMaterial({
      depthFunc: AlwaysDepth,
      depthTest: depthTexture !== null,
      uniforms: {
        colors: { value: texture },
        depths: { value: depthTexture },
        corner: { value: corner },
      },
      vertexShader: 'void main() { gl_Position = vec4(position, 1.0); }',
      fragmentShader: /* glsl */ `
        uniform sampler2D colors, depths;
        uniform vec2 corner;
        void main() {
          ivec2 pixel = ivec2(gl_FragCoord.xy + corner);
          gl_FragColor = texelFetch(colors, pixel, 0);
          ${depthTexture ? 'gl_FragDepth = texelFetch(depths, pixel, 0).r;' : ''}
        }
      `,
    }),
  );
}

function whollyInView(scene: Scene, camera: Camera): Object3D[] {
  frustum.setFromProjectionMatrix(
    new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
  );
  const meshes: Object3D[] = [];
  scene.traverseVisible((object) => {
    const single =
      object instanceof Mesh && !(object instanceof InstancedMesh) && object.frustumCulled;
    if (single && object.geometry.boundingSphere) {
      const { center, radius } = bounds
        .copy(object.geometry.boundingSphere)
        .applyMatrix4(object.matrixWorld);
      if (frustum.planes.every((plane) => plane.distanceToPoint(center) > radius)) {
        meshes.push(object);
      }
    }
  });
  return meshes;
}

/**
 * While the camera rests the town does not change, and it is most of a frame's cost. So it is
 * drawn once, with smooth edges, and each frame only adds what moves to a copy of that picture:
 * smoothly in the middle of the screen, and plainly around it.
 */
export class TownCache {
  private readonly town: StaticTown;
  private readonly still = new WebGLRenderTarget(1, 1, {
    ...SMOOTH,
    depthTexture: new DepthTexture(1, 1),
  });
  private readonly middle = new WebGLRenderTarget(1, 1, { ...SMOOTH, resolveDepthBuffer: false });
  private readonly corner = new Vector2();
  private readonly stillCopier = createCopier(this.still, this.corner);
  private readonly middleCopier = createCopier(this.middle, this.corner);
  /** Where the middle is, in pixels. */
  private readonly focus = new Vector4();
  private drawn: { cacheKey: string; haze: Vector3 } | null = null;

  constructor(town: StaticTown) {
    this.town = town;
  }

  /** The camera has moved, so the picture is of no more use. */
  forget(): void {
    this.drawn = null;
  }

  render(renderer: WebGLRenderer, scene: Scene, camera: Camera, size: Vector2): void {
    renderer.autoClear = false;
    const cacheKey = `${size.toArray()} ${this.town.cacheKey}`;
    const haze = lighting.haze.value;
    if (this.drawn?.cacheKey !== cacheKey || this.drawn.haze.distanceTo(haze) > STALE_LIGHT) {
      this.drawTown(renderer, camera, size);
      this.drawn = { cacheKey, haze: haze.clone() };
    }
    this.town.fixed.visible = false;
    const done = this.drawMiddle(renderer, scene, camera, size);
    this.drawSurround(renderer, scene, camera, done);
    this.pasteMiddle(renderer, size);
    renderer.autoClear = true;
    this.town.fixed.visible = true;
  }

  dispose(): void {
    [this.still, this.middle].forEach((target) => target.dispose());
    for (const copier of [this.stillCopier, this.middleCopier]) {
      copier.material.dispose();
      copier.dispose();
    }
    this.forget();
  }

  private drawTown(
    renderer: WebGLRenderer,
    camera: Camera,
    { x: width, y: height }: Vector2,
  ): void {
    const across = Math.min(width, 2 * FOCUS.halfWidth * height);
    this.focus
      .set((width - across) / 2, FOCUS.bottom * height, across, (FOCUS.top - FOCUS.bottom) * height)
      .floor();
    this.middle.setSize(this.focus.width, this.focus.height);
    this.still.setSize(width, height);
    renderer.setRenderTarget(this.still);
    renderer.clear();
    renderer.render(this.town.fixed, camera);
    // The edges of boats must blend with water, but the live sea must still be drawn over this one.
    const { sea } = this.town;
    sea.material.depthWrite = false;
    renderer.render(sea, camera);
    sea.material.depthWrite = true;
  }

  /** Returns the meshes that lie wholly in the middle, and need not be drawn again. */
  private drawMiddle(
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    size: Vector2,
  ): Object3D[] {
    const { x, y, width, height } = this.focus;
    const lens = camera.projectionMatrix.clone();
    crop
      .makeScale(size.x / width, size.y / height, 1)
      .setPosition((size.x - 2 * x) / width - 1, (size.y - 2 * y) / height - 1, 0);
    camera.projectionMatrix.premultiply(crop);
    renderer.setRenderTarget(this.middle);
    this.corner.set(x, y);
    this.stillCopier.render(renderer);
    renderer.render(scene, camera);
    const done = whollyInView(scene, camera);
    camera.projectionMatrix.copy(lens);
    return done;
  }

  private drawSurround(
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    done: Object3D[],
  ): void {
    renderer.setRenderTarget(null);
    this.corner.set(0, 0);
    this.stillCopier.render(renderer);
    // Unlike `visible`, layers leave a mesh's children to be drawn.
    done.forEach(({ layers }) => layers.disable(0));
    renderer.render(scene, camera);
    done.forEach(({ layers }) => layers.enable(0));
  }

  private pasteMiddle(renderer: WebGLRenderer, size: Vector2): void {
    const ratio = renderer.getPixelRatio();
    renderer.setViewport(this.focus.clone().divideScalar(ratio));
    this.corner.set(-this.focus.x, -this.focus.y);
    this.middleCopier.render(renderer);
    renderer.setViewport(0, 0, size.x / ratio, size.y / ratio);
  }
}
