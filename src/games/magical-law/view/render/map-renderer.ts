import { Container, WebGLRenderer } from 'pixi.js';
import { currentQuality } from '../../../../shell/graphics/quality';
import { watchContext } from '../../../../shell/graphics/webgl';
import type { FrameCost } from '../../../../shell/session/session';
import { PARCHMENT } from '../art/palette';
import type { Camera } from '../camera/camera';
import { Ground, type GroundPainter } from './ground';
import { Sprites, type SpriteBatch } from './sprites';

const LARGEST_PIXEL_RATIO = { low: 1.5, medium: 2, high: 3 };

/** The canvas: the ground, and one batch of sprites above it. */
export class MapRenderer {
  private readonly renderer: WebGLRenderer;
  private readonly world = new Container();
  private readonly root = new Container({ children: [this.world] });
  private readonly ground: Ground;
  private readonly sprites = new Sprites();
  private readonly stopWatching: () => void;

  private constructor(renderer: WebGLRenderer, painter: GroundPainter) {
    this.renderer = renderer;
    this.ground = new Ground(painter);
    this.world.addChild(this.ground.container, this.sprites.container);
    this.stopWatching = watchContext(renderer.canvas);
  }

  static async create(painter: GroundPainter): Promise<MapRenderer> {
    const renderer = new WebGLRenderer();
    await renderer.init({ background: PARCHMENT, antialias: false, skipExtensionImports: true });
    return new MapRenderer(renderer, painter);
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  draw(camera: Camera, hurried: boolean, drawSprites: (batch: SpriteBatch) => void): FrameCost {
    const pixelRatio = Math.min(devicePixelRatio, LARGEST_PIXEL_RATIO[currentQuality()]);
    this.fit(camera, pixelRatio);
    this.ground.update(camera.visibleArea(), camera.tilePixels * pixelRatio, hurried);
    this.sprites.begin(camera.tilePixels * pixelRatio);
    drawSprites(this.sprites);
    this.sprites.end();
    // Whole pixels keep the ink lines crisp.
    const origin = camera.toScreen({ x: 0, y: 0 });
    this.world.position.set(Math.round(origin.x), Math.round(origin.y));
    this.world.scale.set(camera.tilePixels);
    this.renderer.render(this.root);
    return { drawCalls: this.ground.shownCount + 1, gpuObjects: this.ground.chunkCount + 1 };
  }

  destroy(): void {
    this.stopWatching();
    // First, so that no shader still holds a texture when that goes.
    this.renderer.destroy({ removeView: true });
    this.ground.destroy();
    this.sprites.destroy();
    this.root.destroy({ children: true });
  }

  private fit({ screenWidth, screenHeight }: Camera, pixelRatio: number): void {
    const { screen, resolution } = this.renderer;
    const drift = Math.abs(screen.width - screenWidth) + Math.abs(screen.height - screenHeight);
    if (drift >= 1 || resolution !== pixelRatio) {
      this.renderer.resize(screenWidth, screenHeight, pixelRatio);
    }
  }
}
