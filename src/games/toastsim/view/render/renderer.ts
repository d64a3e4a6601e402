import { Scene as World, Vector2, WebGLRenderer } from 'three';
import { currentQuality } from '../../../../shell/graphics/quality';
import { detectGraphics, watchContext } from '../../../../shell/graphics/webgl';
import type { FrameCost } from '../../../../shell/session/session';
import { useSettings } from '../../../../shell/settings/settings';
import { createCafe } from '../cafe/cafe';
import { disposeTree, once } from '../graphics/dispose';
import { Particles } from '../graphics/particles';
import { group } from '../graphics/shapes';
import { CameraRig } from './camera-rig';
import type { FrameInfo, Scene } from './scene';
import { SceneryCache } from './scenery-cache';

const MOST_PIXEL_RATIO = { low: 1, medium: 1.5, high: 2 };

/** The one canvas, with the café in it and one scene at a time on the counter. */
class SceneRenderer {
  readonly rig = new CameraRig();
  readonly particles = new Particles();
  scene: Scene | null = null;
  private readonly renderer = new WebGLRenderer({
    // Multisampling is nearly free on a graphics card, and up to half of a software renderer's frame.
    antialias: detectGraphics() === 'hardware' || currentQuality() !== 'low',
    alpha: true,
  });
  private readonly sceneryCache = new SceneryCache();
  private readonly scenery = group(createCafe());
  private readonly action = group(this.particles);
  private readonly world = new World();
  private time = 0;

  constructor() {
    this.world.add(this.scenery, this.action);
    watchContext(this.canvas);
  }

  private get canvas(): HTMLCanvasElement {
    return this.renderer.domElement;
  }

  mountIn(surface: HTMLElement): void {
    surface.append(this.sceneryCache.canvas, this.canvas);
  }

  show(scene: Scene | null): void {
    if (this.scene) {
      this.scene.dispose?.();
      disposeTree(group(this.scene.root, this.scene.scenery ?? group()));
    }
    this.rig.cut(
      this.scene !== null && !useSettings.getState().reducedMotion && currentQuality() !== 'low',
    );
    this.sceneryCache.forget();
    this.particles.sweep();
    this.scene = scene;
    this.time = 0;
    if (scene) {
      this.action.add(scene.root);
    }
    if (scene?.scenery) {
      this.scenery.add(scene.scenery);
    }
  }

  /** `frame` is the element that marks where the scene's subject must fit. */
  aim(frame: Element, seconds: number): void {
    const screen = this.canvas.getBoundingClientRect();
    const free = frame.getBoundingClientRect();
    if (this.scene && screen.height > 0 && free.width > 0 && free.height > 0) {
      this.resize(screen);
      const { reducedMotion } = useSettings.getState();
      this.rig.aim(this.scene.shot, screen, free, reducedMotion ? Infinity : seconds);
    }
  }

  draw(moment: Omit<FrameInfo, 'time'>): FrameCost {
    const { renderer, scene } = this;
    this.time += moment.seconds;
    this.particles.advance(moment.seconds);
    scene?.draw({ ...moment, time: this.time });
    const blur = scene?.blur ?? 0;
    this.canvas.parentElement?.style.setProperty(
      'filter',
      blur > 0.1 ? `blur(${blur.toFixed(1)}px)` : '',
    );
    const covered =
      currentQuality() === 'low' &&
      this.sceneryCache.covers(this.rig.camera, this.canvas, () =>
        this.render({ scenery: true, action: false }),
      );
    this.sceneryCache.canvas.hidden = !covered;
    this.render({ scenery: !covered, action: true });
    const { render, memory } = renderer.info;
    return { drawCalls: render.calls, gpuObjects: memory.geometries + memory.textures };
  }

  private render(shown: { scenery: boolean; action: boolean }): void {
    this.scenery.visible = shown.scenery;
    this.action.visible = shown.action;
    this.renderer.render(this.world, this.rig.camera);
  }

  private resize({ width, height }: DOMRect): void {
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO[currentQuality()]);
    const size = new Vector2(width, height).multiplyScalar(ratio).round();
    if (!size.equals(this.renderer.getSize(new Vector2()))) {
      this.renderer.setSize(size.x, size.y, false);
    }
  }
}

/** It lasts as long as the page, so that no shader is compiled twice and no context is left behind. */
export const sharedRenderer = once(() => new SceneRenderer());
