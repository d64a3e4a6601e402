import { Object3D, Scene as World, Vector2, WebGLRenderer } from 'three';
import { disposeTree, once } from '../../../../shell/graphics/dispose';
import { currentPixelRatio, currentQuality } from '../../../../shell/graphics/quality';
import { untilDrawn, warmUp } from '../../../../shell/graphics/warm-up';
import { detectGraphics, watchContext } from '../../../../shell/graphics/webgl';
import type { FrameCost } from '../../../../shell/session/session';
import { useSettings } from '../../../../shell/settings/settings';
import { ORNAMENTS, type WareId } from '../../content/equipment';
import { idsOf } from '../../sim/parts/ids';
import { cafe } from '../cafe/cafe';
import { ORNAMENT_MODELS } from '../cafe/ornaments';
import { Particles } from '../graphics/particles';
import { group } from '../graphics/shapes';
import { CameraRig } from './camera-rig';
import { FoodCache } from './food-cache';
import type { FrameInfo, Scene, Shot } from './scene';
import { SceneryCache } from './scenery-cache';

const PHOTOGRAPH = { width: 1800, height: 1050 };

/** The one canvas, with the café in it and one scene at a time on the counter. */
class SceneRenderer {
  readonly rig = new CameraRig();
  readonly particles = new Particles();
  scene: Scene | null = null;
  // Multisampling is nearly free on a graphics card, and up to half of a software renderer's frame.
  private readonly antialias = detectGraphics() === 'hardware' || currentQuality() !== 'low';
  private readonly renderer = new WebGLRenderer({ antialias: this.antialias, alpha: true });
  private readonly foodCache = new FoodCache(this.renderer);
  private readonly sceneryCache = new SceneryCache();
  private readonly scenery = group(cafe());
  private readonly action = group(this.particles);
  private readonly world = new World();
  private readonly ornaments = new Map<WareId, Object3D>();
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
    this.canvas.style.visibility = '';
    if (this.scene) {
      this.scene.dispose?.();
      // Put in a group of their own, they leave the world.
      disposeTree(group(this.scene.root, this.scene.scenery ?? group()), { keepShaders: true });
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

  /** Has `drawFirst` draw the scene out of sight, so that the page need not wait for its shaders. */
  async reveal(drawFirst: () => void, signal: AbortSignal): Promise<void> {
    const { renderer, world, rig, canvas } = this;
    const draw = (): void => this.render({ scenery: true, action: true });
    canvas.style.visibility = 'hidden';
    await warmUp(renderer, { scene: world, camera: rig.camera, draw }, signal);
    if (!signal.aborted) {
      drawFirst();
      await untilDrawn(renderer);
      canvas.style.visibility = '';
    }
  }

  /** Puts up what has been bought for the café, and takes down what another cook bought. */
  decorate(owned: readonly WareId[]): void {
    for (const id of idsOf(ORNAMENTS)) {
      if (owned.includes(id) !== (this.ornaments.get(id)?.visible ?? false)) {
        const ornament = this.ornaments.get(id) ?? ORNAMENT_MODELS[id]();
        ornament.visible = owned.includes(id);
        this.ornaments.set(id, ornament);
        this.scenery.add(ornament);
        this.sceneryCache.forget();
      }
    }
  }

  /** A picture of the scene from another angle. The next frame puts the camera and the canvas back. */
  photograph(shot: Shot): HTMLCanvasElement {
    const { width, height } = PHOTOGRAPH;
    const bounds = new DOMRect(0, 0, width, height);
    const picture = Object.assign(document.createElement('canvas'), PHOTOGRAPH);
    this.renderer.setSize(width, height, false);
    this.rig.cut(false);
    this.rig.aim(shot, bounds, bounds, 0);
    this.render({ scenery: true, action: true });
    picture.getContext('2d')?.drawImage(this.canvas, 0, 0);
    this.rig.cut(false);
    return picture;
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
    // Taking the scenery's picture waits for the drawing, which `reveal` must not do.
    const covered =
      currentQuality() === 'low' &&
      this.canvas.style.visibility !== 'hidden' &&
      this.sceneryCache.covers(this.rig.camera, this.canvas, () =>
        this.render({ scenery: true, action: false }),
      );
    this.sceneryCache.canvas.hidden = !covered;
    const drawAction = (): void => this.render({ scenery: !covered, action: true });
    // A picture of food with smoothed edges would have them smoothed twice.
    if (covered && !this.antialias) {
      this.foodCache.draw(this.action, this.rig.camera, moment.seconds, drawAction);
    } else {
      this.foodCache.forget();
      drawAction();
    }
    const { render, memory } = renderer.info;
    return { drawCalls: render.calls, gpuObjects: memory.geometries + memory.textures };
  }

  private render(shown: { scenery: boolean; action: boolean }): void {
    this.scenery.visible = shown.scenery;
    this.action.visible = shown.action;
    this.renderer.render(this.world, this.rig.camera);
  }

  private resize({ width, height }: DOMRect): void {
    const ratio = currentPixelRatio('3d');
    const size = new Vector2(width, height).multiplyScalar(ratio).round();
    if (!size.equals(this.renderer.getSize(new Vector2()))) {
      this.renderer.setSize(size.x, size.y, false);
    }
  }
}

/** It lasts as long as the page, so that no shader is compiled twice and no context is left behind. */
export const sharedRenderer = once(() => new SceneRenderer());
