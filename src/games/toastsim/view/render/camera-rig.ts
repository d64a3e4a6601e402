import {
  MathUtils,
  PerspectiveCamera,
  Plane,
  Raycaster,
  Vector2,
  Vector3,
  type Object3D,
} from 'three';
import type { Point } from '../../sim/parts/hand';
import { ease, type Shot } from './scene';

/** The angle that the shorter side of the free frame takes in. A long lens flatters food. */
const LENS_DEGREES = 24;
const ARRIVAL_RATE = 11;
const ARRIVAL_SLIDE = 0.22;
const GLIDE_RATE = 6;

interface Pose {
  target: Vector3;
  distance: number;
  pitch: number;
  yaw: number;
}

/** A camera that fits a shot into the part of the screen that the panels leave free. */
export class CameraRig {
  readonly camera = new PerspectiveCamera(LENS_DEGREES, 1, 0.5, 80);
  private screen = new DOMRect(0, 0, 1, 1);
  private pose: Pose | null = null;
  private arrival = 0;

  /** Jumps to the next shot, sliding the last of the way if asked to. */
  cut(slide: boolean): void {
    this.pose = null;
    this.arrival = slide ? 1 : 0;
  }

  aim(wanted: Shot, screen: DOMRect, frame: DOMRect, seconds: number): void {
    const shot = screen.height > screen.width ? { ...wanted, ...wanted.portrait } : wanted;
    const focalPixels =
      Math.min(frame.width, frame.height) / 2 / Math.tan(MathUtils.degToRad(LENS_DEGREES / 2));
    const pixelsPerUnit = Math.min(frame.width / shot.width, frame.height / shot.height);
    const goal = {
      target: new Vector3(...shot.target),
      distance: focalPixels / pixelsPerUnit,
      pitch: MathUtils.degToRad(shot.pitch),
      yaw: MathUtils.degToRad(shot.yaw ?? 0),
    };
    const pose = (this.pose ??= goal);
    pose.target.lerp(goal.target, ease(0, 1, GLIDE_RATE, seconds));
    for (const part of ['distance', 'pitch', 'yaw'] as const) {
      pose[part] = ease(pose[part], goal[part], GLIDE_RATE, seconds);
    }
    this.arrival = ease(this.arrival, 0, ARRIVAL_RATE, seconds);
    this.screen = screen;
    this.place(pose, this.arrival * ARRIVAL_SLIDE * shot.width);
    this.shiftLens(frame, focalPixels);
  }

  private place({ target, distance, pitch, yaw }: Pose, slide: number): void {
    const { camera } = this;
    camera.position.setFromSphericalCoords(distance, Math.PI / 2 - pitch, yaw).add(target);
    camera.lookAt(target);
    camera.translateX(-slide);
    camera.updateMatrixWorld();
  }

  /** Centres the picture on the frame without turning the camera. */
  private shiftLens(frame: DOMRect, focalPixels: number): void {
    const { left, top, width, height } = this.screen;
    const right = left + width / 2 - (frame.left + frame.width / 2);
    const down = top + height / 2 - (frame.top + frame.height / 2);
    this.camera.fov = MathUtils.radToDeg(2 * Math.atan(height / 2 / focalPixels));
    this.camera.setViewOffset(width, height, right, down, width, height);
  }

  pixelOf(place: Vector3): Point {
    const { x, y } = place.clone().project(this.camera);
    const { left, top, width, height } = this.screen;
    return { x: left + ((x + 1) / 2) * width, y: top + ((1 - y) / 2) * height };
  }

  /** The pixel over a point of a hand's plane. */
  pixelOn(plane: Object3D, { x, y }: Point): Point {
    return this.pixelOf(plane.localToWorld(new Vector3(x, y, 0)));
  }

  /** Where a pixel of the page falls on a hand's plane, or null above its horizon. */
  pointOn(plane: Object3D, pixel: Point): Point | null {
    const { left, top, width, height } = this.screen;
    const caster = new Raycaster();
    const aim = new Vector2(((pixel.x - left) / width) * 2 - 1, 1 - ((pixel.y - top) / height) * 2);
    caster.setFromCamera(aim, this.camera);
    plane.updateWorldMatrix(true, false);
    const ray = caster.ray.applyMatrix4(plane.matrixWorld.clone().invert());
    return ray.intersectPlane(new Plane(new Vector3(0, 0, 1)), new Vector3());
  }

  /** The 3 by 3 matrix, row by row, that takes a hand's (x, y, 1) to the page's pixels. */
  homography(plane: Object3D): number[] {
    const { camera, screen } = this;
    plane.updateWorldMatrix(true, false);
    const { elements } = camera.projectionMatrix
      .clone()
      .multiply(camera.matrixWorldInverse)
      .multiply(plane.matrixWorld);
    const row = (index: number): number[] => [0, 4, 12].map((column) => elements[column + index]!);
    const depth = row(3);
    const toPixels = (clip: number[], scale: number, centre: number): number[] =>
      clip.map((value, column) => value * scale + depth[column]! * centre);
    return [
      ...toPixels(row(0), screen.width / 2, screen.left + screen.width / 2),
      ...toPixels(row(1), -screen.height / 2, screen.top + screen.height / 2),
      ...depth,
    ];
  }
}
