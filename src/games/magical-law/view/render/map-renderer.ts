import { Container, GlProgram, WebGLRenderer } from 'pixi.js';
import { currentPixelRatio } from '../../../../shell/graphics/quality';
import { watchContext } from '../../../../shell/graphics/webgl';
import type { FrameCost } from '../../../../shell/session/session';
import { PARCHMENT } from '../art/palette';
import type { Camera } from '../camera/camera';
import { Ground, type GroundPainter } from './ground';
import { Sprites, type SpriteBatch } from './sprites';

// A phone's medium precision can't tell the pixels of a large sheet apart.
GlProgram.defaultOptions.preferredFragmentPrecision = 'highp';

/** The canvas: the ground, and one batch of sprites above it. */
export class MapRenderer {
  private readonly renderer: WebGLRenderer;
  private readonly world = new Container();
  private readonly root = new Container({ children: [this.world] });
  private readonly ground: Ground;
  private readonly sprites: Sprites;
  private readonly stopWatching: () => void;

  private constructor(renderer: WebGLRenderer, painter: GroundPainter) {
    this.renderer = renderer;
    this.ground = new Ground(painter);
    this.sprites = new Sprites(renderer.gl.getParameter(renderer.gl.MAX_TEXTURE_SIZE));
    // The sheet has no copy outside the GPU, so it is painted again.
    renderer.canvas.addEventListener('webglcontextrestored', () => this.sprites.atlas.clear());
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
    const pixelRatio = currentPixelRatio('2d');
    this.fit(camera, pixelRatio);
    this.ground.update(camera.visibleArea(), camera.tilePixels * pixelRatio, hurried);
    this.sprites.fill(camera.tilePixels * pixelRatio, drawSprites);
    // Whole pixels keep the ink lines crisp.
    const origin = camera.toScreen({ x: 0, y: 0 });
    this.world.position.set(Math.round(origin.x), Math.round(origin.y));
    this.world.scale.set(camera.tilePixels);
    this.renderer.render(this.root);
    const textures = this.renderer.texture.managedTextures.filter(Boolean);
    return { drawCalls: this.ground.shownCount + 1, gpuObjects: textures.length };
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
