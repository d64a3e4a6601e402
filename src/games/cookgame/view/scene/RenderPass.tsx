import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useState } from 'react';
import { Camera, MeshBasicMaterial, NearestFilter, Vector2, WebGLRenderTarget } from 'three';
import type { Scene, WebGLRenderer } from 'three';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import { currentQuality } from '../../../../shell/graphics/quality';
import { warmUp } from '../../../../shell/graphics/warm-up';
import type { StaticTown } from '../scenery/static-town';
import type { SceneContext } from './context';
import { reportLoading } from './loading';
import { TownCache } from './town-cache';

/** A camera that has moved less than this, in metres and in radians, is at rest: about a pixel. */
const REST = { metres: 0.015, radians: 0.0015 };
/** A shorter pause than this is not worth a picture of the town. */
const SETTLING_SECONDS = 0.25;
/** A frame in which time stands still will stay on the screen, so it is always smooth. */
const INSTANT_SECONDS = 0.002;
const size = new Vector2();

function sameView(first: Camera, second: Camera): boolean {
  const lens = second.projectionMatrix.elements;
  return (
    first.position.distanceTo(second.position) < REST.metres &&
    first.quaternion.angleTo(second.quaternion) < REST.radians &&
    first.projectionMatrix.elements.every(
      (each, at) => Math.abs(each - lens[at]!) < 2 * REST.radians,
    )
  );
}

/**
 * Smooth edges are dear in software, and go unnoticed in motion. So the lowest
 * tier draws them only while the camera rests.
 */
class SceneRenderer {
  private readonly target = new WebGLRenderTarget(1, 1, {
    samples: 4,
    minFilter: NearestFilter,
    magFilter: NearestFilter,
  });
  private readonly copy = new FullScreenQuad(
    new MeshBasicMaterial({ map: this.target.texture, depthTest: false }),
  );
  private readonly still: TownCache;
  /** Where the camera came to rest. */
  private view: Camera | null = null;
  private secondsAtRest = 0;
  private isWarm = false;

  constructor(town: StaticTown) {
    this.still = new TownCache(town);
  }

  /** Nothing is drawn until this is done. */
  async warm(
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    signal: AbortSignal,
  ): Promise<void> {
    const draw = (): void => {
      reportLoading('shaders', 0.5);
      size.set(1, 1);
      this.renderSmoothly(renderer, scene, camera);
      renderer.render(scene, camera);
    };
    reportLoading('shaders', 0);
    await warmUp(renderer, { scene, camera, draw }, signal);
    this.isWarm = true;
  }

  render(renderer: WebGLRenderer, scene: Scene, camera: Camera, context: SceneContext): void {
    if (!this.isWarm) {
      return;
    }
    this.watch(camera, context.seconds);
    renderer.info.autoReset = false;
    renderer.info.reset();
    renderer.getDrawingBufferSize(size);
    const lowest = currentQuality() === 'low';
    context.townCached = lowest && this.secondsAtRest > SETTLING_SECONDS;
    if (!lowest || context.seconds < INSTANT_SECONDS) {
      this.renderSmoothly(renderer, scene, camera);
    } else if (context.townCached) {
      this.still.render(renderer, scene, camera, size);
    } else {
      renderer.render(scene, camera);
    }
  }

  private watch(camera: Camera, seconds: number): void {
    if (this.view && sameView(this.view, camera)) {
      this.secondsAtRest += seconds;
      return;
    }
    this.secondsAtRest = 0;
    this.view = (this.view ?? new Camera()).copy(camera, false);
    this.still.forget();
  }

  private renderSmoothly(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    this.target.setSize(size.x, size.y);
    this.target.resolveDepthBuffer = false;
    renderer.setRenderTarget(this.target);
    renderer.render(scene, camera);
    renderer.setRenderTarget(null);
    this.copy.render(renderer);
  }

  dispose(): void {
    this.still.dispose();
    this.target.dispose();
    this.copy.material.dispose();
    this.copy.dispose();
  }
}

interface Props {
  town: StaticTown;
  context: SceneContext;
  onWarm(): void;
}

/** Renders the scene, after every layer has been posed. */
export function RenderPass({ town, context, onWarm }: Props): null {
  const { gl, scene, camera, advance } = useThree();
  const [pass] = useState(() => new SceneRenderer(town));
  useFrame(() => pass.render(gl, scene, camera, context), 1);
  useEffect(() => {
    const leaving = new AbortController();
    // Posing the layers aims the camera, and brings on whoever is in its view.
    advance(0);
    void town
      .untilLit()
      .then(() => pass.warm(gl, scene, camera, leaving.signal))
      .then(onWarm);
    return () => {
      leaving.abort();
      pass.dispose();
    };
  }, [pass, town, gl, scene, camera, advance, onWarm]);
  return null;
}
