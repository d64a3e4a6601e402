import { trackKeys, type Keys } from '../../../../shell/input/keys';
import { wheelNotches } from '../../../../shell/input/wheel';
import { BUILDINGS } from '../../content/buildings';
import type { Point } from '../../sim/map/geometry';
import { STEPS } from '../building/directions';
import type { Cursor } from '../building/cursor';
import { isLaidInLines } from '../building/route';
import { Gestures, type Press } from '../camera/gestures';
import { goTo } from '../camera/travel';
import type { GameView } from '../game-view';
import { pressKey } from './keyboard';

const PAN_PIXELS_PER_SECOND = 800;
const ZOOM_PER_NOTCH = 1.25;
const ZOOM_NOTCHES_PER_SECOND = 6;
/** A drag this near the edge of the screen draws the map along. */
const EDGE_PIXELS = 22;
const POINTER_MARGIN_PIXELS = 150;
const PAN_KEYS = ['KeyD', 'KeyS', 'KeyA', 'KeyW'];
const ARROW_KEYS = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];

/** After a mouse click on a panel, Space and Enter should not press the same button again. */
function takeKeysBack(surface: HTMLElement, { detail, target }: MouseEvent): void {
  if (detail > 0 && target instanceof Element && !target.closest('dialog')) {
    surface.focus();
  }
}

/** Wires the mouse, fingers and keys to the camera and the hand. */
export class MapInput {
  private readonly game: GameView;
  private readonly cursor: Cursor;
  private readonly gestures: Gestures;
  private readonly keys: Keys;
  private readonly listening = new AbortController();

  constructor(surface: HTMLElement, game: GameView, cursor: Cursor) {
    this.game = game;
    this.cursor = cursor;
    const { camera, session } = game;
    const { signal } = this.listening;
    this.keys = trackKeys((event) => pressKey(game, cursor, event));
    this.gestures = new Gestures(surface, {
      beginDrag: (press) => cursor.beginDrag(press),
      tap: (press) => this.tap(press),
      hover: (at, touch) => cursor.hover(at, touch),
      pan: (x, y) => camera.panBy(x, y),
      zoom: (at, factor) => camera.zoomAt(at, factor),
    });
    surface.addEventListener('wheel', (event) => this.wheel(event), { signal, passive: false });
    surface.addEventListener('keydown', (event) => this.pointWithKeys(event), { signal });
    surface.parentElement?.addEventListener('click', (event) => takeKeysBack(surface, event), {
      signal,
    });
    for (const type of [
      'pointerdown',
      'pointermove',
      'pointerup',
      'pointerleave',
      'wheel',
      'keydown',
    ]) {
      surface.addEventListener(type, () => session.redraw(), { signal });
    }
  }

  /** Moves the camera for keys that are held, and for a drag that has reached the edge. */
  advance(seconds: number): void {
    const { camera, ui } = this.game;
    if (ui.getState().book) {
      return;
    }
    if (this.cursor.dragging) {
      // Nothing else may move the map from under a line that is being laid.
      camera.halt();
    }
    STEPS.forEach((step, side) => {
      if (this.keys.isHeld(PAN_KEYS[side] ?? '') || this.isDraggingPast(step)) {
        camera.panBy(
          -step.x * PAN_PIXELS_PER_SECOND * seconds,
          -step.y * PAN_PIXELS_PER_SECOND * seconds,
        );
      }
    });
    const notches = Number(this.keys.isHeld('Equal')) - Number(this.keys.isHeld('Minus'));
    if (notches !== 0) {
      camera.zoomAt(this.middle, ZOOM_PER_NOTCH ** (notches * ZOOM_NOTCHES_PER_SECOND * seconds));
    }
  }

  dispose(): void {
    this.listening.abort();
    this.gestures.dispose();
    this.keys.stop();
  }

  private get middle(): Point {
    return { x: this.game.camera.screenWidth / 2, y: this.game.camera.screenHeight / 2 };
  }

  private isNearEdge(pointer: Point, side: Point, pixels: number): boolean {
    const { middle } = this;
    const outward = side.x * (pointer.x - middle.x) + side.y * (pointer.y - middle.y);
    return outward > (side.x === 0 ? middle.y : middle.x) - pixels;
  }

  private isDraggingPast(side: Point): boolean {
    const { pointer, dragging } = this.cursor;
    return dragging && pointer !== null && this.isNearEdge(pointer, side, EDGE_PIXELS);
  }

  private tap(press: Press): void {
    const { camera } = this.game;
    if (camera.inMapView && !press.secondary) {
      goTo(this.game, camera.toWorld(press.at));
    } else {
      this.cursor.tap(press);
    }
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    this.game.camera.zoomAt(
      { x: event.offsetX, y: event.offsetY },
      ZOOM_PER_NOTCH ** -wheelNotches(event),
    );
  }

  private pointWithKeys(event: KeyboardEvent): void {
    const step = STEPS[ARROW_KEYS.indexOf(event.code)];
    if (step) {
      this.nudgePointer(step);
    } else if (event.code === 'Enter' && !event.repeat) {
      this.pressWithKey();
    }
  }

  private nudgePointer(step: Point): void {
    const { camera } = this.game;
    const from = this.cursor.pointer ?? this.middle;
    const [east, south] = [step.x * camera.tilePixels, step.y * camera.tilePixels];
    const atEdge = this.isNearEdge(from, step, POINTER_MARGIN_PIXELS);
    if (atEdge) {
      camera.panBy(-east, -south);
    }
    this.cursor.hover(atEdge ? from : { x: from.x + east, y: from.y + south }, false);
    this.cursor.keyed = true;
    this.cursor.follow();
  }

  /** One press sets a building down. A line or an area takes one to begin and one to end. */
  private pressWithKey(): void {
    const { cursor } = this;
    if (cursor.dragging) {
      cursor.finish();
      return;
    }
    const press = {
      at: cursor.pointer ?? this.middle,
      touch: false,
      secondary: false,
      shift: false,
    };
    const { tool } = cursor;
    cursor.hover(press.at, false);
    if (!cursor.beginDrag(press)) {
      this.tap(press);
    } else if (
      tool?.kind === 'stamp' ||
      (tool?.kind === 'place' && !isLaidInLines(BUILDINGS.get(tool.type)))
    ) {
      cursor.finish();
    }
  }
}
