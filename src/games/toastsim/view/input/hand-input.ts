import { clamp, lerp } from '../../../../core/maths';
import { currentDevice } from '../../../../shell/input/device';
import { preventFling } from '../../../../shell/input/fling';
import { Stroke } from '../../../../shell/input/stroke';
import { wheelNotches } from '../../../../shell/input/wheel';
import type { Tick } from '../../../../shell/session/session';
import { useSettings } from '../../../../shell/settings/settings';
import { handCommand, tiltCommand, type Command } from '../../sim/commands';
import { TICK_SECONDS } from '../../sim/parts/clock';
import { TILT_STEPS, type Hand, type Point } from '../../sim/parts/hand';
import { controls } from '../controls';
import type { CameraRig } from '../render/camera-rig';
import type { Scene } from '../render/scene';
import { Detent } from './detent';
import { paceOf } from './pace';

const TILT_PER_NOTCH = 0.04;
const TILT_PER_SECOND = 0.5;
/** A thumb that leans less than this off upright or level means a straight stroke. */
const STRAIGHT_SLOPE = 0.36;
/** A stick that is pushed less than this points nowhere in particular. */
const LEAST_ORBIT_PUSH = 0.4;
const ORBIT_EASING = 0.4;

function straighten({ x, y }: Point): Point {
  const drift = (part: number, other: number): boolean =>
    Math.abs(part) < STRAIGHT_SLOPE * Math.abs(other);
  return { x: drift(x, y) ? 0 : x, y: drift(y, x) ? 0 : y };
}

/** Turns mouse, touch, keys and stick into one cursor on the screen, and that into the cook's hand. */
export class HandInput {
  /** In the page's pixels, or null until the player has pointed at something. */
  cursor: Point | null = null;
  /** Keys or a stick have the cursor, so it must be drawn. */
  steered = false;
  private pressed = false;
  /** The player has not moved the hand in this scene, so it keeps to its home while the camera swings in. */
  private waiting = true;
  private pointerTime: number | undefined;
  private steeringSeconds = 0;
  private tiltWanted = 0;
  private stopActions: (() => void) | undefined;
  private readonly surface: HTMLElement;
  private readonly frame: HTMLElement;
  private readonly rig: CameraRig;
  private readonly findScene: () => Scene;
  private readonly stroke = new Stroke();
  private readonly detent = new Detent();
  private readonly listening = new AbortController();

  constructor(surface: HTMLElement, frame: HTMLElement, rig: CameraRig, findScene: () => Scene) {
    this.surface = surface;
    this.frame = frame;
    this.rig = rig;
    this.findScene = findScene;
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
  commands(tick: Tick, hand: Hand): Command[] {
    this.steer();
    const pixel = this.stroke.sample(tick);
    const point = pixel && this.rig.pointOn(this.findScene().plane, pixel);
    // A game that was saved in mid-gesture comes back with its hand down, and nobody holding it.
    const moved = handCommand(point ?? hand, pixel?.pressed ?? false);
    const still = JSON.stringify(moved) === JSON.stringify(handCommand(hand, hand.down));
    return [...(still ? [] : [moved]), ...this.tiltCommands(hand)];
  }

  /** Lifts the hand where it is, as when a menu opens in mid-gesture. */
  letGo(): void {
    controls.letGo('grip');
    if (this.pressed) {
      this.press(false);
    }
  }

  /** Forgets the cursor, as when the scene under it changes. Away from the kitchen, it hears nothing. */
  reset(cooking: boolean): void {
    this.letGo();
    this.stroke.reset();
    this.tiltWanted = 0;
    this.cursor = null;
    this.waiting = true;
    if (cooking) {
      this.stopActions ??= controls.listen('kitchen', { grip: (down) => this.press(down) });
    } else {
      this.stopActions?.();
      this.stopActions = undefined;
    }
  }

  stop(): void {
    this.reset(false);
    this.listening.abort();
  }

  /** The pixel at which a steered hand starts. */
  private findHome(): Point {
    const { plane, handHome = { x: 0, y: 0 } } = this.findScene();
    return this.rig.pixelOn(plane, handHome);
  }

  private point(cursor: Point): void {
    this.cursor = cursor;
    this.stroke.add({ ...cursor, pressed: this.pressed, time: this.pointerTime });
  }

  private press(down: boolean): void {
    this.pressed = down;
    this.steered ||= this.cursor === null;
    this.point(this.cursor ?? this.findHome());
  }

  private onPointer(event: PointerEvent): void {
    if (!event.isPrimary) {
      return;
    }
    this.steered = false;
    this.waiting = false;
    // A slow display gets one event a frame, with the path between them folded inside it.
    const folded = event.type === 'pointermove' ? (event.getCoalescedEvents?.() ?? []) : [];
    for (const { clientX, clientY, timeStamp } of folded.length > 0 ? folded : [event]) {
      this.pointerTime = timeStamp;
      this.cursor = { x: clientX, y: clientY };
      if (event.type === 'pointermove') {
        this.point(this.cursor);
      }
    }
    if (event.type === 'pointerdown') {
      this.surface.setPointerCapture(event.pointerId);
    }
    if (event.type !== 'pointermove') {
      controls.setPressed('grip', event.type === 'pointerdown');
    }
    this.pointerTime = undefined;
  }

  private steer(): void {
    const { steering, plane, isTarget } = this.findScene();
    const pushed = controls.vector('left', 'right', 'up', 'down');
    const way = steering === 'straight' ? straighten(pushed) : pushed;
    const push = Math.hypot(way.x, way.y);
    const stick = currentDevice() === 'gamepad';
    this.steeringSeconds = push > 0 ? this.steeringSeconds + TICK_SECONDS : 0;
    const arrives = stick && (this.cursor === null || !this.steered);
    this.steered ||= push > 0 || arrives;
    this.waiting &&= push === 0;
    if (this.steered && (this.waiting || steering === 'tethered') && !this.pressed) {
      this.point(this.findHome());
      return;
    }
    if (push === 0 && !arrives) {
      return;
    }
    if (stick && typeof steering === 'object') {
      this.orbit(push > LEAST_ORBIT_PUSH ? way : null, steering.orbit);
      return;
    }
    const from = this.cursor ?? this.findHome();
    const over = this.rig.pointOn(plane, from);
    const speed = paceOf({
      push: stick ? push : null,
      heldSeconds: this.steeringSeconds,
      aiming: !this.pressed && over !== null && isTarget?.(over) === true,
    });
    const { width, height } = this.surface.getBoundingClientRect();
    // Beyond the frame there is nothing to touch, and the hand would be lost among the panels.
    const { left, top, right, bottom } = this.frame.getBoundingClientRect();
    const stride =
      speed * useSettings.getState().handSensitivity * Math.min(width, height) * TICK_SECONDS;
    this.point({
      x: clamp(from.x + way.x * stride, left, right),
      y: clamp(from.y + way.y * stride, top, bottom),
    });
  }

  /** It eases after the stick, which is read once a frame and would otherwise twist in jerks. */
  private orbit(way: Point | null, radius: number): void {
    const from = this.cursor ?? this.findHome();
    const scale = way ? radius / Math.hypot(way.x, way.y) : 0;
    const to = way
      ? this.rig.pixelOn(this.findScene().plane, { x: way.x * scale, y: -way.y * scale })
      : from;
    this.point({ x: lerp(from.x, to.x, ORBIT_EASING), y: lerp(from.y, to.y, ORBIT_EASING) });
  }

  private tiltCommands(hand: Hand): Command[] {
    const held = controls.axis('lower', 'raise') * TILT_PER_SECOND * TICK_SECONDS;
    this.tiltWanted += this.detent.pass(
      hand.tilt + this.tiltWanted,
      held,
      this.findScene().tiltLine,
    );
    // A trackpad's nudges are kept until they add up to a whole step.
    const change = Math.round(this.tiltWanted * TILT_STEPS) / TILT_STEPS;
    this.tiltWanted -= change;
    return change === 0 ? [] : [tiltCommand(hand.tilt + change)];
  }
}
