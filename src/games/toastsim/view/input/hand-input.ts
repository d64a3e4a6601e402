import { clamp } from '../../../../core/maths';
import { preventFling } from '../../../../shell/input/fling';
import { trackKeys } from '../../../../shell/input/keys';
import { Stroke } from '../../../../shell/input/stroke';
import { wheelNotches } from '../../../../shell/input/wheel';
import type { Tick } from '../../../../shell/session/session';
import { handCommand, tiltCommand, type Command } from '../../sim/commands';
import { TILT_STEPS, type Hand, type Point } from '../../sim/parts/hand';
import { TICK_SECONDS } from '../../sim/parts/clock';

const TILT_PER_NOTCH = 0.04;
const TILT_PER_SECOND = 0.5;
/** In screens a second. A held key starts slowly, so that a tap makes a fine adjustment. */
const KEY_SPEED = { first: 0.15, full: 0.75, rampSeconds: 0.35 };
const DIRECTIONS: readonly (Point & { codes: string[] })[] = [
  { codes: ['ArrowLeft', 'KeyA'], x: -1, y: 0 },
  { codes: ['ArrowRight', 'KeyD'], x: 1, y: 0 },
  { codes: ['ArrowUp', 'KeyW'], x: 0, y: -1 },
  { codes: ['ArrowDown', 'KeyS'], x: 0, y: 1 },
];

/** Turns mouse, touch and keys into one cursor on the screen, and that into the cook's hand. */
export class HandInput {
  /** In the page's pixels, or null until the player has pointed at something. */
  cursor: Point | null = null;
  usingKeys = false;
  private pressed = false;
  private steeringSeconds = 0;
  private tiltWanted = 0;
  private readonly surface: HTMLElement;
  private readonly stroke = new Stroke();
  private readonly listening = new AbortController();
  private readonly keys = trackKeys((event) => this.onKey(event));

  constructor(surface: HTMLElement) {
    this.surface = surface;
    const { signal } = this.listening;
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
      surface.addEventListener(type, (event) => this.onPointer(event), { signal });
    }
    preventFling(surface, signal);
    const onWheel = (event: WheelEvent): void => {
      if (event.target instanceof Element && event.target.closest('.stage, .dock')) {
        event.preventDefault();
        this.tiltWanted -= wheelNotches(event) * TILT_PER_NOTCH;
      }
    };
    window.addEventListener('wheel', onWheel, { signal, passive: false });
    window.addEventListener('blur', () => this.letGo(), { signal });
  }

  /** The commands that bring the hand to where the player has put it. */
  commands(tick: Tick, hand: Hand, toPlane: (pixel: Point) => Point | null): Command[] {
    this.steer();
    const pixel = this.stroke.sample(tick);
    // A game that was saved in mid-gesture comes back with its hand down, and nobody holding it.
    const moved = handCommand((pixel && toPlane(pixel)) ?? hand, pixel?.pressed ?? false);
    const still = JSON.stringify(moved) === JSON.stringify(handCommand(hand, hand.down));
    return [...(still ? [] : [moved]), ...this.tiltCommands(hand)];
  }

  /** Lifts the hand where it is, as when a menu opens in mid-gesture. */
  letGo(): void {
    if (this.pressed) {
      this.point(this.cursor, false);
    }
  }

  /** Forgets the cursor, as when the scene under it changes. */
  reset(): void {
    this.stroke.reset();
    this.pressed = false;
    this.tiltWanted = 0;
    this.cursor = null;
  }

  stop(): void {
    this.listening.abort();
    this.keys.stop();
  }

  private point(cursor: Point | null, pressed: boolean): void {
    this.cursor = cursor;
    this.pressed = pressed;
    if (cursor) {
      this.stroke.add({ ...cursor, pressed });
    }
  }

  private onPointer(event: PointerEvent): void {
    if (!event.isPrimary) {
      return;
    }
    if (event.type === 'pointerdown') {
      this.surface.setPointerCapture(event.pointerId);
    }
    const pressed = event.type === 'pointerdown' || (this.pressed && event.buttons > 0);
    this.usingKeys = false;
    // A slow display gets one event a frame, with the path between them folded inside it.
    const folded = event.type === 'pointermove' ? (event.getCoalescedEvents?.() ?? []) : [];
    for (const { clientX, clientY } of folded.length > 0 ? folded : [event]) {
      this.point({ x: clientX, y: clientY }, pressed);
    }
  }

  private onKey({ code, target }: KeyboardEvent): void {
    const steers = DIRECTIONS.some(({ codes }) => codes.includes(code));
    const taken =
      target instanceof Element &&
      target.closest(code.startsWith('Arrow') ? 'input, dialog, .verdict' : 'dialog');
    if (steers && !taken) {
      // Away from the button that was clicked last, which Space would otherwise press again.
      this.surface.focus();
    }
  }

  private steer(): void {
    if (document.activeElement !== this.surface) {
      return;
    }
    const held = DIRECTIONS.filter(({ codes }) => codes.some(this.keys.isHeld));
    const pressed = this.keys.isHeld('Space');
    this.steeringSeconds = held.length > 0 ? this.steeringSeconds + TICK_SECONDS : 0;
    this.usingKeys ||= held.length > 0 || pressed;
    if (!this.usingKeys || (held.length === 0 && pressed === this.pressed)) {
      return;
    }
    const { first, full, rampSeconds } = KEY_SPEED;
    const speed = Math.min(full, first + (full * this.steeringSeconds) / rampSeconds);
    const stride = speed * Math.min(innerWidth, innerHeight) * TICK_SECONDS;
    const from = this.cursor ?? { x: innerWidth / 2, y: innerHeight / 2 };
    const moved = (axis: 'x' | 'y', most: number): number =>
      clamp(
        held.reduce((sum, way) => sum + way[axis] * stride, from[axis]),
        0,
        most,
      );
    this.point({ x: moved('x', innerWidth), y: moved('y', innerHeight) }, pressed);
  }

  private tiltCommands(hand: Hand): Command[] {
    const way = Number(this.keys.isHeld('KeyE')) - Number(this.keys.isHeld('KeyQ'));
    this.tiltWanted += way * TILT_PER_SECOND * TICK_SECONDS;
    // A trackpad's nudges are kept until they add up to a whole step.
    const change = Math.round(this.tiltWanted * TILT_STEPS) / TILT_STEPS;
    this.tiltWanted -= change;
    return change === 0 ? [] : [tiltCommand(hand.tilt + change)];
  }
}
