import { useFrame } from '@react-three/fiber';
import { useEffect, useState } from 'react';
import { Matrix4, MeshBasicMaterial, NearestFilter, Vector2, WebGLRenderTarget } from 'three';
import type { Camera, Scene, WebGLRenderer } from 'three';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import { currentQuality } from '../../../../shell/graphics/quality';
import { STRAIN, useStrain } from './strain';

/** The most that any part of the camera's matrix may change in a frame that counts as still. */
const STILL = 0.02;
const size = new Vector2();

/**
 * Smooth edges are dear in software, and go unnoticed in motion. So the lowest
 * tier draws them only while the camera rests.
 */
class Finisher {
  private readonly target = new WebGLRenderTarget(1, 1, {
    samples: 4,
    minFilter: NearestFilter,
    magFilter: NearestFilter,
  });
  private readonly copy = new FullScreenQuad(
    new MeshBasicMaterial({ map: this.target.texture, depthTest: false }),
  );
  private lastView: Matrix4 | null = null;

  render(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    const view = camera.matrixWorld.elements;
    const moving = this.lastView?.elements.some(
      (before, at) => Math.abs(before - view[at]!) > STILL,
    );
    this.lastView = (this.lastView ?? new Matrix4()).copy(camera.matrixWorld);
    renderer.info.autoReset = false;
    renderer.info.reset();
    const hurried = moving || useStrain.getState() >= STRAIN.roughEdges;
    if (hurried && currentQuality() === 'low') {
      renderer.render(scene, camera);
      return;
    }
    renderer.getDrawingBufferSize(size);
    this.target.setSize(size.x, size.y);
    this.target.resolveDepthBuffer = false;
    renderer.setRenderTarget(this.target);
    renderer.render(scene, camera);
    renderer.setRenderTarget(null);
    this.copy.render(renderer);
  }

  dispose(): void {
    this.target.dispose();
    this.copy.material.dispose();
    this.copy.dispose();
  }
}

/** Renders the scene, after every layer has been posed. */
export function Finish(): null {
  const [finisher] = useState(() => new Finisher());
  useEffect(() => () => finisher.dispose(), [finisher]);
  useFrame(({ gl, scene, camera }) => finisher.render(gl, scene, camera), 1);
  return null;
}
