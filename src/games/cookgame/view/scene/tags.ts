import { Vector3, type Camera } from 'three';
import { clamp } from '../../../../core/maths';
import type { Point } from '../../content/town/shapes';
import './tags.css';

export type TagStyle = 'name' | 'good' | 'riddle' | 'alert' | 'speech' | 'cash' | 'goal' | 'police';

interface Tag {
  text: string;
  style: TagStyle;
  at: Point;
  height: number;
}

const spot = new Vector3();
/** How far above or below the middle of the screen the goal may go, out of 1. */
const GOAL_BAND = 0.4;
const REAR_BAND = 0.3;
/** These step down from under the HUD. Any other is left out there, and never half shown. */
const NEVER_COVERED: readonly TagStyle[] = ['speech', 'goal', 'police'];
/** These turn faint in front of the player. */
const MERE_NAMES: readonly TagStyle[] = ['name', 'good', 'riddle'];
const BODY = { width: 0.6, height: 1.9 };
const MARGIN_PIXELS = 28;
const GAP_PIXELS = 2;
const PLATE_GAP_PIXELS = 8;

/** A tag's element, its size when its text or style last changed, and where its foot goes, in pixels. */
interface Label {
  element: HTMLElement;
  width: number;
  height: number;
  x: number;
  y: number;
  dodges?: boolean;
  yields?: boolean;
}

function overlap(first: Label, second: Label): boolean {
  const across = Math.abs(first.x - second.x) < (first.width + second.width) / 2;
  return across && first.y > second.y - second.height && second.y > first.y - first.height;
}

function dodge(label: Label, plates: readonly DOMRect[]): void {
  for (const { left, right, bottom, height } of plates) {
    if (height > 0 && label.x + label.width / 2 > left && label.x - label.width / 2 < right) {
      label.y = Math.max(label.y, bottom + label.height + PLATE_GAP_PIXELS);
    }
  }
}

function isUnder({ x, y, width, height }: Label, plate: DOMRect): boolean {
  const across = x + width / 2 > plate.left && x - width / 2 < plate.right;
  return plate.height > 0 && across && y > plate.top && y - height < plate.bottom;
}

/** Where on the screen somebody stands. */
function boundsOf({ x, z }: Point, camera: Camera): DOMRect {
  const pixelsDown = (y: number): number =>
    ((1 - spot.set(x, y, z).project(camera).y) / 2) * window.innerHeight;
  const top = pixelsDown(BODY.height);
  const height = pixelsDown(0) - top;
  const width = (height * BODY.width) / BODY.height;
  return new DOMRect(((spot.x + 1) * window.innerWidth - width) / 2, top, width, height);
}

/** From the lowest up, each label climbs clear of those below it, unless the HUD is in the way. */
function stack(labels: Label[], plates: readonly DOMRect[], player: DOMRect): void {
  const settled: Label[] = [];
  const turn = ({ dodges, y }: Label): number => (dodges ? y + window.innerHeight : y);
  for (const label of labels.toSorted((first, second) => turn(second) - turn(first))) {
    for (const other of settled) {
      if (overlap(label, other)) {
        label.y = other.y - other.height - GAP_PIXELS;
      }
    }
    if (label.dodges) {
      dodge(label, plates);
      for (const other of settled.toReversed()) {
        label.y = overlap(label, other) ? other.y + label.height + GAP_PIXELS : label.y;
      }
    }
    const { style } = label.element;
    const covered = plates.some((plate) => isUnder(label, plate));
    label.element.toggleAttribute(
      'data-covers-player',
      label.yields === true && isUnder(label, player),
    );
    style.opacity = covered ? '0' : '';
    style.transform = `translate(${Math.round(label.x)}px, ${Math.round(label.y)}px)`;
    settled.push(label);
    settled.sort((first, second) => second.y - first.y);
  }
}

/** Words that hang in the world. They are page text, so they stay sharp at any resolution. */
export class Tags {
  readonly layer = document.createElement('div');
  private readonly wanted = new Map<string, Tag>();
  private readonly labels = new Map<string, Label>();

  constructor() {
    this.layer.className = 'tags';
    this.layer.ariaHidden = 'true';
  }

  /** Shows a tag on this frame only. A later one with the same key replaces it. */
  show(key: string, style: TagStyle, text: string, at: Point, height: number): void {
    this.wanted.set(key, { text, style, at, height });
  }

  /** Takes back this frame's tags that name this. */
  withdraw(text: string): void {
    this.wanted.forEach(
      (tag, key) => tag.style !== 'speech' && tag.text.startsWith(text) && this.wanted.delete(key),
    );
  }

  draw(camera: Camera, plates: readonly DOMRect[], player: Point): void {
    const shown = [...this.wanted].flatMap(([key, tag]) => this.place(key, tag, camera) ?? []);
    for (const [key, label] of this.labels) {
      if (!shown.includes(label)) {
        label.element.remove();
        this.labels.delete(key);
      }
    }
    stack(shown, plates, boundsOf(player, camera));
    this.wanted.clear();
  }

  private place(key: string, { text, style, at, height }: Tag, camera: Camera): Label | null {
    spot.set(at.x, height, at.z).applyMatrix4(camera.matrixWorldInverse);
    const behind = spot.z > 0;
    const side = Math.sign(spot.x) || 1;
    const rear = Math.max(0, spot.z) / Math.hypot(spot.x, spot.z);
    spot.applyMatrix4(camera.projectionMatrix);
    const outOfView = behind || Math.abs(spot.x) > 1;
    const pinned = style === 'goal' || style === 'police';
    const tooHigh = spot.y > 1 && style !== 'speech';
    if (!pinned && (outOfView || tooHigh || spot.y < -1)) {
      return null;
    }
    if (pinned) {
      // These never leave the screen: they wait at the side toward which to turn,
      // and the lower the further behind the camera.
      spot.x = outOfView ? side : spot.x;
      spot.y = outOfView ? -rear * REAR_BAND : clamp(spot.y, -GOAL_BAND, GOAL_BAND);
    }
    const edge = outOfView ? (side < 0 ? 'left' : 'right') : '';
    const label = this.write(key, text, `tag tag-${style} ${edge}`);
    label.element.style.setProperty('--rear', rear.toFixed(1));
    label.width ||= label.element.offsetWidth;
    label.height ||= label.element.offsetHeight;
    const margin = label.width / 2 + MARGIN_PIXELS;
    label.x = clamp(((spot.x + 1) / 2) * window.innerWidth, margin, window.innerWidth - margin);
    label.y = Math.max(label.height, ((1 - spot.y) / 2) * window.innerHeight);
    label.yields = MERE_NAMES.includes(style);
    label.dodges = NEVER_COVERED.includes(style);
    return label;
  }

  private write(key: string, text: string, className: string): Label {
    const known = this.labels.get(key);
    if (known?.element.textContent === text && known.element.className === className) {
      return known;
    }
    const element = known?.element ?? this.layer.appendChild(document.createElement('span'));
    element.textContent = text;
    element.className = className;
    const label = { element, width: 0, height: 0, x: 0, y: 0 };
    this.labels.set(key, label);
    return label;
  }
}
