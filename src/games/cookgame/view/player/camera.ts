import { PerspectiveCamera, Vector3 } from 'three';
import { clamp, lerp } from '../../../../core/maths';
import type { Point } from '../../content/town/shapes';
import { propertyAt } from '../../content/town/town';
import { distance } from '../../sim/town/places';
import { isInTheWay, occludersBetween } from './sightline';

const FOCUS_HEIGHT = 2.3;
const CLOSE_FOCUS_HEIGHT = 1.6;
const PITCH = {
  lowest: 0.02,
  highest: 1.2,
  usual: 0.23,
  indoors: 0.62,
  talking: 0.14,
  working: 0.36,
};
const DISTANCE = { nearest: 4, farthest: 15, usual: 9, talking: 6.4 };
/** How far the camera climbs and backs off for each metre that a taste adds to the player. */
const GIANT = { pitch: 0.07, distance: 1.8, mostMetres: 2.5 };
const WARY = { pitch: 0.26, distance: 2 };
const ZOOM_STOPS = [5.5, DISTANCE.usual, 13];
const NARROW_SCREEN_RETREAT = 1.3;
const FIELD_DEGREES = { wide: 52, tall: 74 };
/** How far round from straight behind the player a conversation is seen. */
const OVER_THE_SHOULDER = { street: 1.15, indoors: 0.75 };

export interface Shot {
  player: Point;
  /** Somebody or something to frame beside the player. */
  subject: Point | null;
  /** A panel covers the right of a wide screen, or the bottom of a tall one. */
  besidePanel: boolean;
  /** The officers' cones matter, so the camera climbs and backs off to show the ground all round. */
  wary?: boolean;
  speed: number;
  /** How far off the ground the player is. */
  lift?: number;
  /** How tall they are. The camera looks over the head of a giant. */
  height?: number;
  /** How far the frame lies between two ticks. */
  blend?: number;
}

function ease(rate: number, seconds: number): number {
  return 1 - Math.exp(-rate * seconds);
}

function shorterWay(radians: number): number {
  return Math.atan2(Math.sin(radians), Math.cos(radians));
}

/**
 * A third-person camera. With a `yaw` of 0 it stands south of the player and looks north. It never
 * dodges: whatever comes between it and the player lies flat.
 */
export class FollowCamera {
  yaw = -0.16;
  /** The property whose roof is off: the one that the player is in, or has just walked out of. */
  cutAwayId: string | undefined;
  /** What the camera looks at. */
  readonly focus = new Vector3();
  private pitch = PITCH.usual;
  private zoom = DISTANCE.usual;
  private lastTurn = 0;
  private shown = {
    pitch: PITCH.usual,
    distance: DISTANCE.usual,
    closeness: 0,
    shift: 0,
    wariness: 0,
    rush: 0,
    lift: 0,
    swing: 0,
  };
  private subject: Point = { x: 0, z: 0 };

  look(right: number, down: number): void {
    this.yaw -= right;
    this.pitch = clamp(this.pitch + down, PITCH.lowest, PITCH.highest);
  }

  /** A turn by key or stick. It comes a tick at a time, and is spread over the frames between. */
  turnOverTick(right: number, down: number): void {
    this.look(right, down);
    this.lastTurn = right;
  }

  zoomBy(notches: number): void {
    this.zoom = clamp(this.zoom + notches, DISTANCE.nearest, DISTANCE.farthest);
  }

  cycleZoom(): void {
    this.zoom = ZOOM_STOPS.find((stop) => stop > this.zoom) ?? ZOOM_STOPS[0]!;
  }

  /** Drifts round behind somebody who walks this way. */
  trail(heading: number, share: number): void {
    this.yaw += shorterWay(heading + Math.PI - this.yaw) * share;
  }

  aim(camera: PerspectiveCamera, shot: Shot, seconds: number): void {
    const { shown } = this;
    this.focusOn(shot, seconds);
    const talking = DISTANCE.talking * (camera.aspect < 1 ? NARROW_SCREEN_RETREAT : 1);
    const left = this.cutAwayId;
    const behind = left !== undefined && isInTheWay(left, this.focus, camera.position);
    this.cutAwayId = propertyAt(shot.player)?.id ?? (behind ? left : undefined);

    const growth = clamp((shot.height ?? 0) - FOCUS_HEIGHT, 0, GIANT.mostMetres);
    const free = this.cutAwayId
      ? Math.max(this.pitch, PITCH.indoors)
      : Math.min(this.pitch + GIANT.pitch * growth + WARY.pitch * shown.wariness, PITCH.highest);
    const pitch = lerp(free, this.cutAwayId ? PITCH.working : PITCH.talking, shown.closeness);
    // A close-up only borrows the camera, so the keys that led in still lead out afterwards.
    const swing = shot.subject ? this.sideOn(shot.player, shot.subject, talking) - this.yaw : 0;
    shown.swing = shorterWay(shown.swing + shorterWay(swing - shown.swing) * ease(6, seconds));
    shown.pitch = lerp(shown.pitch, pitch, ease(10, seconds));
    shown.distance = lerp(
      shown.distance,
      lerp(
        this.zoom + GIANT.distance * growth + WARY.distance * shown.wariness,
        talking,
        shown.closeness,
      ),
      ease(6, seconds),
    );

    const yaw = this.yaw + this.lastTurn * (1 - (shot.blend ?? 1)) + shown.swing;
    camera.position.copy(this.eyeAt(shown.distance, shown.pitch, yaw));
    camera.lookAt(this.focus);
    this.frame(camera, shot, seconds);
  }

  private eyeAt(metres: number, pitch: number, yaw: number): Vector3 {
    return new Vector3().setFromSphericalCoords(metres, Math.PI / 2 - pitch, yaw).add(this.focus);
  }

  private focusOn({ player, subject, lift = 0 }: Shot, seconds: number): void {
    const { shown } = this;
    this.subject = subject ?? this.subject;
    shown.closeness = lerp(shown.closeness, subject ? 1 : 0, ease(5, seconds));
    // A mere hop leaves the camera where it is.
    shown.lift = lerp(shown.lift, Math.max(0, lift - 1), ease(5, seconds));
    const lean = shown.closeness * 0.6;
    this.focus.set(
      lerp(player.x, this.subject.x, lean),
      lerp(FOCUS_HEIGHT, CLOSE_FOCUS_HEIGHT, shown.closeness) + shown.lift,
      lerp(player.z, this.subject.z, lean),
    );
  }

  /** The yaw that shows both: from the nearer side, unless the other has the clearer view. */
  private sideOn(player: Point, subject: Point, metres: number): number {
    const behind = Math.atan2(player.x - subject.x, player.z - subject.z);
    const door = propertyAt(player)?.front;
    const side = Math.sign(shorterWay(this.yaw - behind)) || 1;
    const swing = side * OVER_THE_SHOULDER[door ? 'indoors' : 'street'];
    // Indoors, stations line every side except the one with the door.
    const clutterAt = (yaw: number): number => {
      const eye = this.eyeAt(metres, PITCH.talking, yaw);
      return door ? distance(door, eye) : 2 * occludersBetween(this.focus, eye).length;
    };
    return clutterAt(behind - swing) + 1 < clutterAt(behind + swing)
      ? behind - swing
      : behind + swing;
  }

  private frame(
    camera: PerspectiveCamera,
    { besidePanel, wary, speed }: Shot,
    seconds: number,
  ): void {
    const { shown } = this;
    const { aspect } = camera;
    const tall = aspect < 1;
    shown.shift = lerp(shown.shift, besidePanel ? 1 : 0, ease(6, seconds));
    shown.wariness = lerp(shown.wariness, wary ? 1 : 0, ease(3, seconds));
    shown.rush = lerp(shown.rush, Math.max(0, speed - 5), ease(3, seconds));
    camera.fov = FIELD_DEGREES[tall ? 'tall' : 'wide'] + shown.rush;
    const [right, down] = tall ? [0, 0.3 * shown.shift] : [0.2 * aspect * shown.shift, 0];
    camera.setViewOffset(aspect, 1, right, down, aspect, 1);
    camera.updateMatrixWorld();
  }
}
