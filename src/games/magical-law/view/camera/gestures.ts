import { preventFling } from '../../../../shell/input/fling';
import type { Point } from '../../sim/map/geometry';
import { controls } from '../input/controls';

const DRAG_PIXELS = { mouse: 4, touch: 10 };
const DOUBLE_TAP = { milliseconds: 350, pixels: 16 };
const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

export interface Press {
  at: Point;
  touch: boolean;
  /** The right mouse button. */
  secondary: boolean;
  /** The key that turns a drag into a copy is down. */
  copying: boolean;
}

/** Something being drawn on the map with one pointer. */
export interface Drag {
  move(to: Point): void;
  finish(): void;
  cancel(): void;
  /** The press was a slip, so things go back to how it found them. */
  ignore(): void;
}

export interface GestureListener {
  /** Null leaves the press to be a tap or to move the map. */
  beginDrag(press: Press): Drag | null;
  tap(press: Press): void;
  hover(at: Point | null, touch: boolean): void;
  pan(pixelsX: number, pixelsY: number): void;
  zoom(at: Point, factor: number): void;
}

/** Tells taps, drags, pans and pinches apart. A second finger always takes the map back. */
export class Gestures {
  private readonly surface: HTMLElement;
  private readonly listener: GestureListener;
  private readonly pointers = new Map<number, Point>();
  private readonly listening = new AbortController();
  /** The press that will be a tap, until it moves. */
  private possibleTap: Press | null = null;
  private drag: Drag | null = null;
  /** The second half of a double click or tap, until it moves. It would build what nobody meant. */
  private echo: Pick<Press, 'at' | 'touch'> | null = null;
  /** Anywhere on the page, since a button that hands over a tool leaves the map under the finger. */
  private lastLift: PointerEvent | null = null;

  constructor(surface: HTMLElement, listener: GestureListener) {
    this.surface = surface;
    this.listener = listener;
    const options = { signal: this.listening.signal };
    surface.addEventListener('pointerdown', (event) => this.press(event), options);
    // Only a mouse event counts clicks, and it comes just after the pointer's.
    surface.addEventListener('mousedown', (event) => this.countClicks(event), options);
    window.addEventListener('pointerup', (event) => (this.lastLift = event), options);
    surface.addEventListener('pointermove', (event) => this.move(event), options);
    surface.addEventListener('pointerup', (event) => this.release(event), options);
    surface.addEventListener('pointercancel', () => this.abandon(), options);
    surface.addEventListener('pointerleave', (event) => this.leave(event), options);
    surface.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    preventFling(surface, options.signal);
    window.addEventListener('blur', () => this.abandon(), options);
  }

  /** Drops whatever is under way, as if it had never begun. */
  abandon(): void {
    this.cancelDrag();
    this.pointers.clear();
  }

  dispose(): void {
    this.listening.abort();
  }

  private press(event: PointerEvent): void {
    const at = this.locate(event);
    this.surface.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, at);
    this.cancelDrag();
    if (this.pointers.size > 1 || event.button === MIDDLE_BUTTON) {
      return;
    }
    const touch = event.pointerType !== 'mouse';
    const press = {
      at,
      touch,
      secondary: event.button === RIGHT_BUTTON,
      copying: controls.isHeld('copying'),
    };
    this.listener.hover(at, touch);
    this.drag = this.listener.beginDrag(press);
    this.possibleTap = this.drag ? null : press;
    this.echo = touch && this.isSecondTap(event) ? press : null;
  }

  private countClicks(event: MouseEvent): void {
    if (event.detail === 2 && this.pointers.size > 0) {
      this.echo = { at: this.locate(event), touch: false };
    }
  }

  private isSecondTap(event: PointerEvent): boolean {
    const first = this.lastLift;
    return (
      first !== null &&
      event.timeStamp - first.timeStamp < DOUBLE_TAP.milliseconds &&
      distance(this.locate(first), this.locate(event)) < DOUBLE_TAP.pixels
    );
  }

  private move(event: PointerEvent): void {
    const at = this.locate(event);
    const last = this.pointers.get(event.pointerId);
    if (this.pointers.size < 2 && (this.drag || event.pointerType === 'mouse')) {
      this.listener.hover(at, event.pointerType !== 'mouse');
    }
    if (!last || isStillAt(this.possibleTap ?? this.echo, at)) {
      return;
    }
    this.possibleTap = null;
    this.echo = null;
    this.pointers.set(event.pointerId, at);
    if (this.drag) {
      this.drag.move(at);
      return;
    }
    if (event.pointerType !== 'mouse') {
      // A finger that moves the map points at nothing, and would leave a ghost where it came down.
      this.listener.hover(null, true);
    }
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      this.pinch(last, at, other);
    } else {
      this.listener.pan(at.x - last.x, at.y - last.y);
    }
  }

  private pinch(from: Point, to: Point, other: Point): void {
    const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    this.listener.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    this.listener.zoom(
      middle,
      Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1),
    );
  }

  private release(event: PointerEvent): void {
    if (!this.pointers.delete(event.pointerId)) {
      return;
    }
    if (this.echo) {
      this.drag?.ignore();
      this.drag = null;
      this.cancelDrag();
    }
    const { drag, possibleTap } = this;
    this.drag = null;
    this.possibleTap = null;
    drag?.finish();
    if (possibleTap) {
      this.listener.tap(possibleTap);
    }
  }

  private leave(event: PointerEvent): void {
    if (event.pointerType === 'mouse') {
      this.listener.hover(null, false);
    }
  }

  private cancelDrag(): void {
    this.drag?.cancel();
    this.drag = null;
    this.possibleTap = null;
    this.echo = null;
  }

  private locate(event: MouseEvent): Point {
    const { left, top } = this.surface.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }
}

function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

function isStillAt(press: Pick<Press, 'at' | 'touch'> | null, at: Point): boolean {
  return press !== null && distance(press.at, at) < DRAG_PIXELS[press.touch ? 'touch' : 'mouse'];
}
