import { Matrix4, type Camera } from 'three';

/** In pixels. One picture is taken from each, and their average has smooth edges. */
const JITTER = [
  [0.125, 0.375],
  [-0.125, -0.375],
  [0.375, -0.125],
  [-0.375, 0.125],
] as const;

/**
 * A still picture of the scenery, hung behind the canvas. Scenery is most of the screen, so a
 * software renderer is several times faster for not drawing it again while the camera stands still.
 */
export class SceneryCache {
  readonly canvas = document.createElement('canvas');
  private lastView = '';
  private samples = 0;

  forget(): void {
    this.lastView = '';
  }

  /** True if the picture is good for this frame. `render` must draw the scenery alone to `source`. */
  covers(camera: Camera, source: HTMLCanvasElement, render: () => void): boolean {
    const numbers = [
      source.width,
      source.height,
      ...camera.matrixWorld.elements,
      ...camera.projectionMatrix.elements,
    ];
    const view = numbers.map((number) => number.toFixed(3)).join();
    // A camera that has just cut is taken to be still, which saves drawing the scenery twice.
    const moving = this.lastView !== '' && view !== this.lastView;
    if (view !== this.lastView) {
      this.lastView = view;
      this.samples = 0;
    }
    if (!moving && this.samples < JITTER.length) {
      this.addSample(camera, source, render);
    }
    return this.samples > 0;
  }

  /** One a frame, so that no frame is long. */
  private addSample(camera: Camera, source: HTMLCanvasElement, render: () => void): void {
    const { width, height } = source;
    const [x, y] = JITTER[this.samples]!;
    const steady = camera.projectionMatrix.clone();
    camera.projectionMatrix.premultiply(
      new Matrix4().makeTranslation((2 * x) / width, (2 * y) / height, 0),
    );
    render();
    camera.projectionMatrix.copy(steady);
    if (this.samples === 0) {
      Object.assign(this.canvas, { width, height });
    }
    const pen = this.canvas.getContext('2d', { alpha: false });
    if (pen) {
      pen.globalAlpha = 1 / ++this.samples;
      pen.drawImage(source, 0, 0);
    }
  }
}
