import { wheelNotches } from '../../../../shell/input/wheel';
import { useSettings } from '../../../../shell/settings/settings';
import type { Point } from '../../sim/map/geometry';
import { Cursor } from '../building/cursor';
import { Gestures } from '../camera/gestures';
import type { GameView } from '../game-view';
import { controls } from './controls';
import { listenForShortcuts } from './shortcuts';
import { TileCursor } from './tile-cursor';

const PAN_PIXELS_PER_SECOND = 800;
const ZOOM_PER_NOTCH = 1.25;
const ZOOM_NOTCHES_PER_SECOND = 6;
/** A drag this near the edge of the screen draws the map along. */
const EDGE_PIXELS = 22;

/** Wires the mouse, fingers, keys and gamepad to the camera and the cursor. */
export class MapInput {
  private readonly game: GameView;
  private readonly cursor: Cursor;
  private readonly gestures: Gestures;
  private readonly tileCursor: TileCursor;
  private readonly stopShortcuts: (() => void)[];
  private readonly listening = new AbortController();

  constructor(surface: HTMLElement, game: GameView, cursor: Cursor) {
    this.game = game;
    this.cursor = cursor;
    const { camera, session } = game;
    const { signal } = this.listening;
    this.tileCursor = new TileCursor(game, cursor);
    this.stopShortcuts = listenForShortcuts(game, cursor);
    this.gestures = new Gestures(surface, {
      beginDrag: (press) => cursor.beginDrag(press),
      tap: (press) => cursor.tap(press),
      hover: (at, touch) => cursor.hover(at, touch),
      pan: (x, y) => camera.panBy(x, y),
      zoom: (at, factor) => camera.zoomAt(at, factor),
    });
    surface.addEventListener('wheel', (event) => this.wheel(event), { signal, passive: false });
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointerleave', 'wheel']) {
      surface.addEventListener(type, () => session.redraw(), { signal });
    }
  }

  /** Moves the camera along its glide, for keys and sticks that are held, and for a drag that has reached the edge. */
  advance(seconds: number): void {
    const { camera } = this.game;
    const { cursor } = this;
    if (cursor.dragging && !cursor.unguided) {
      // Nothing else may move the map from under a line that is being drawn.
      camera.halt();
    }
    const steered = controls.vector('panLeft', 'panRight', 'panUp', 'panDown');
    const [x, y] = [steered.x + this.pullAtEdge('x'), steered.y + this.pullAtEdge('y')];
    const pixels = PAN_PIXELS_PER_SECOND * useSettings.getState().lookSensitivity * seconds;
    if (x !== 0 || y !== 0) {
      camera.panBy(-x * pixels, -y * pixels);
      if (cursor.keyed) {
        cursor.travel();
      }
      cursor.follow();
    }
    const notches = controls.axis('zoomOut', 'zoomIn') * ZOOM_NOTCHES_PER_SECOND * seconds;
    if (notches !== 0) {
      camera.zoomAt((cursor.keyed && cursor.pointer) || camera.middle, ZOOM_PER_NOTCH ** notches);
    }
    this.tileCursor.advance(seconds);
    this.tileCursor.glide(useSettings.getState().reducedMotion ? Infinity : seconds);
  }

  dispose(): void {
    this.listening.abort();
    this.gestures.dispose();
    this.tileCursor.stop();
    this.stopShortcuts.forEach((stop) => stop());
  }

  private pullAtEdge(axis: keyof Point): number {
    const { pointer, dragging, waiting } = this.cursor;
    const middle = this.game.camera.middle[axis];
    const outward = dragging && !waiting && pointer ? pointer[axis] - middle : 0;
    return Math.abs(outward) > middle - EDGE_PIXELS ? Math.sign(outward) : 0;
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    this.game.camera.zoomAt(
      { x: event.offsetX, y: event.offsetY },
      ZOOM_PER_NOTCH ** -wheelNotches(event),
    );
  }
}
