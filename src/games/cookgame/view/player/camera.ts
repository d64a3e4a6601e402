import { Ray, Vector3, type PerspectiveCamera } from 'three';
import { clamp, lerp } from '../../../../core/maths';
import type { Point } from '../../content/town/shapes';
import { propertyAt } from '../../content/town/town';
import { distance } from '../../sim/town/places';
import { clearDistance, furnitureDistance, looksThrough } from './sightline';

const FOCUS_HEIGHT = 2.3;
const CLOSE_FOCUS_HEIGHT = 1.6;
const PITCH = {
  lowest: 0.02,
  highest: 1.2,
  usual: 0.23,
  indoors: 0.62,
  talking: 0.14,
  working: 0.36,
  peering: 0.6,
  overhead: 1.54,
};
const DISTANCE = { nearest: 4, farthest: 15, usual: 9, talking: 6.4 };
const NARROW_SCREEN_RETREAT = 1.3;
const FIELD_DEGREES = { wide: 52, tall: 74 };
/** How far round from straight behind the player a conversation is seen. */
const OVER_THE_SHOULDER = { street: 1.15, indoors: 0.75 };
/** Backed against a wall, the camera climbs: at once for the least room, and gently for more. */
const ROOM = { least: 3.6, comfortable: 5.8 };
const CLIMB_STEP = 0.03;
/** Beside a wall it swings out instead, by the least of these that leaves a margin for awnings. */
const SWINGS = [0.2, -0.2, 0.4, -0.4, 0.6, -0.6, 0.8, -0.8];
const SWING_MARGIN = 0.2;
/** From overhead it looks this far past the player, to show where they are going. */
const OVERHEAD_TILT = 0.07;

export interface Shot {
  player: Point;
  /** Somebody or something to frame beside the player. */
  subject: Point | null;
  /** A panel covers the right of a wide screen, or the bottom of a tall one. */
  besidePanel: boolean;
  speed: number;
  /** How far off the ground the player is. */
  lift?: number;
}

function ease(rate: number, seconds: number): number {
  return 1 - Math.exp(-rate * seconds);
}

function shorterWay(radians: number): number {
  return Math.atan2(Math.sin(radians), Math.cos(radians));
}

/** A third-person camera. With a `yaw` of 0 it stands south of the player and looks north. */
export class FollowCamera {
  yaw = -0.16;
  /** The property whose roof is off: the one that the player is in, or has just walked out of. */
  cutAwayId: string | undefined;
  private pitch = PITCH.usual;
  private zoom = DISTANCE.usual;
  private shown = {
    pitch: PITCH.usual,
    distance: DISTANCE.usual,
    closeness: 0,
    shift: 0,
    rush: 0,
    lift: 0,
    swing: 0,
  };
  private subject: Point = { x: 0, z: 0 };
  /** From what the camera looks at, back toward it. */
  private readonly sight = new Ray();

  look(right: number, down: number): void {
    this.yaw -= right;
    this.pitch = clamp(this.pitch + down, PITCH.lowest, PITCH.highest);
  }

  zoomBy(notches: number): void {
    this.zoom = clamp(this.zoom + notches, DISTANCE.nearest, DISTANCE.farthest);
  }

  /** Drifts round behind somebody who walks this way. */
  trail(heading: number, share: number): void {
    this.yaw += shorterWay(heading + Math.PI - this.yaw) * share;
  }

  aim(camera: PerspectiveCamera, shot: Shot, seconds: number): void {
    const { shown, sight } = this;
    this.focusOn(shot, seconds);
    const talking = DISTANCE.talking * (camera.aspect < 1 ? NARROW_SCREEN_RETREAT : 1);
    const reach = lerp(this.zoom, talking, shown.closeness);
    const left = this.cutAwayId;
    const behind = left !== undefined && looksThrough(left, this.sightAt(shown.pitch), reach);
    this.cutAwayId = propertyAt(shot.player)?.id ?? (behind ? left : undefined);

    const free = this.cutAwayId ? Math.max(this.pitch, PITCH.indoors) : this.pitch;
    const wanted = lerp(free, this.cutAwayId ? PITCH.working : PITCH.talking, shown.closeness);
    const unposed = this.cutAwayId || shot.subject ? 0 : this.swingFromWall(wanted);
    // A close-up only borrows the camera, so the keys that led in still lead out afterwards.
    const swing = shot.subject
      ? this.sideOn(shot.player, shot.subject, talking) - this.yaw
      : unposed;
    shown.swing = shorterWay(shown.swing + shorterWay(swing - shown.swing) * ease(6, seconds));
    const comfortable = this.climb(this.peer(wanted, reach), Math.min(reach, ROOM.comfortable));
    shown.pitch = this.climb(lerp(shown.pitch, comfortable, ease(6, seconds)), ROOM.least);
    // It eases away from a wall but never toward one.
    const eased = lerp(Math.max(shown.distance, ROOM.least), reach, ease(4, seconds));
    // Rounding a corner, the player can be nearer to it than the camera may go. Overhead is clear.
    shown.distance = Math.max(ROOM.least, this.room(shown.pitch, eased));

    sight.at(shown.distance, camera.position);
    camera.lookAt(sight.origin);
    camera.rotateX(OVERHEAD_TILT * clamp((shown.pitch - PITCH.indoors) * 2, 0, 1));
    this.frame(camera, shot, seconds);
  }

  private focusOn({ player, subject, lift = 0 }: Shot, seconds: number): void {
    const { shown } = this;
    this.subject = subject ?? this.subject;
    shown.closeness = lerp(shown.closeness, subject ? 1 : 0, ease(5, seconds));
    // A mere hop leaves the camera where it is.
    shown.lift = lerp(shown.lift, Math.max(0, lift - 1), ease(5, seconds));
    const lean = shown.closeness * 0.6;
    this.sight.origin.set(
      lerp(player.x, this.subject.x, lean),
      lerp(FOCUS_HEIGHT, CLOSE_FOCUS_HEIGHT, shown.closeness) + shown.lift,
      lerp(player.z, this.subject.z, lean),
    );
  }

  /** The yaw that shows both: from the nearer side, unless the other has clearly more room. */
  private sideOn(player: Point, subject: Point, metres: number): number {
    const behind = Math.atan2(player.x - subject.x, player.z - subject.z);
    const door = propertyAt(player)?.front;
    const side = Math.sign(shorterWay(this.yaw - behind)) || 1;
    const swing = side * OVER_THE_SHOULDER[door ? 'indoors' : 'street'];
    // Indoors no wall stops the camera, but stations line every side except the one with the door.
    const roomAt = (yaw: number): number =>
      door
        ? -distance(door, this.sightAt(PITCH.talking, yaw).at(metres, new Vector3()))
        : furnitureDistance(
            this.sightAt(PITCH.talking, yaw),
            this.room(PITCH.talking, metres, yaw),
          );
    return roomAt(behind - swing) > roomAt(behind + swing) + 1 ? behind - swing : behind + swing;
  }

  private swingFromWall(pitch: number): number {
    const fits = (swing: number, metres: number): boolean =>
      [-SWING_MARGIN, 0, SWING_MARGIN].every(
        (margin) => this.room(pitch, metres, this.yaw + swing + margin) === metres,
      );
    return fits(0, ROOM.least) ? 0 : (SWINGS.find((swing) => fits(swing, ROOM.comfortable)) ?? 0);
  }

  /** Rises a little to see over a hedge or a van. They pass too soon to be worth a real climb. */
  private peer(from: number, metres: number): number {
    let pitch = from;
    while (pitch < PITCH.peering && furnitureDistance(this.sightAt(pitch), metres) < metres) {
      pitch += CLIMB_STEP;
    }
    return pitch;
  }

  /** The first pitch from this one up at which the camera has so much room. */
  private climb(from: number, metres: number): number {
    let pitch = from;
    while (pitch < PITCH.overhead && this.room(pitch, metres) < metres) {
      pitch += CLIMB_STEP;
    }
    return Math.min(pitch, PITCH.overhead);
  }

  private sightAt(pitch: number, yaw = this.yaw + this.shown.swing): Ray {
    this.sight.direction.setFromSphericalCoords(1, Math.PI / 2 - pitch, yaw);
    return this.sight;
  }

  private room(pitch: number, most: number, yaw?: number): number {
    return clearDistance(this.sightAt(pitch, yaw), most, this.cutAwayId);
  }

  private frame(camera: PerspectiveCamera, { besidePanel, speed }: Shot, seconds: number): void {
    const { shown } = this;
    const { aspect } = camera;
    const tall = aspect < 1;
    shown.shift = lerp(shown.shift, besidePanel ? 1 : 0, ease(6, seconds));
    shown.rush = lerp(shown.rush, Math.max(0, speed - 5), ease(3, seconds));
    camera.fov = FIELD_DEGREES[tall ? 'tall' : 'wide'] + shown.rush;
    const [right, down] = tall ? [0, 0.26 * shown.shift] : [0.2 * aspect * shown.shift, 0];
    camera.setViewOffset(aspect, 1, right, down, aspect, 1);
    camera.updateMatrixWorld();
  }
}
