import { Object3D, type Vector3, type Vector3Tuple } from 'three';
import type { DeepReadonly } from '../../../../core/deep-readonly';
import type { Voice } from '../../../../shell/audio/sounds';
import type { Timbre } from '../../../../shell/audio/sources';
import type { StationId } from '../../content/stations';
import type { Cue } from '../../sim/jobs/job';
import type { Hand, Point } from '../../sim/parts/hand';
import type { Work } from '../../sim/shift/ticket';
import type { Shift } from '../../sim/state';
import type { Particles } from '../graphics/particles';

/** What the camera must show, in the part of the screen that the panels leave free. */
export interface Shot {
  target: Vector3Tuple;
  width: number;
  height: number;
  /** Degrees above the horizon. */
  pitch: number;
  yaw?: number;
  /** What to change on a screen that is taller than it is wide. */
  portrait?: Partial<Omit<Shot, 'portrait'>>;
}

export interface FrameInfo {
  /** Since the last frame. It can be 0, or several seconds. */
  seconds: number;
  /** Since the scene was entered. */
  time: number;
  /** The hand as the rules know it. */
  hand: Hand;
  /** The same place, but fresh on every frame: draw the tool here. */
  pointer: Point;
}

/** A station in 3D. The counter's top is y = 0, the wall is at z = -3, and a unit is 10 cm. */
export interface Scene {
  root: Object3D;
  /** Things that never change and hide nothing in `root`. A slow machine draws them only once. */
  scenery?: Object3D;
  /** The hand moves on its local x and y: see `tabletop` and `upright`. */
  plane: Object3D;
  /** Read on every frame, so a scene may change it. */
  shot: Shot;
  /** Where the tool waits for the hand's first move, if it would hide the food in the middle. */
  toolRest?: Point;
  /** Where a hand that is steered by keys or a stick starts. */
  handHome?: Point;
  /** There is something to take here, so an open hand that a stick steers slows down over it. */
  isTarget?: (point: Point) => boolean;
  /** The tilt past which the tool does something else. A held key or trigger rests there a moment. */
  tiltLine?: number;
  /**
   * Where a stick needs help: it keeps `straight` to upright and level strokes, or it swings the
   * hand round the middle, at the radius of `orbit`. Where there is one thing to take hold of, the
   * hand is `tethered` to its home until it grips.
   */
  steering?: 'straight' | 'tethered' | { orbit: number };
  /** What a hint can point at. */
  anchors?: Record<string, Object3D>;
  /** Blurs the picture by this many pixels, as tears do. */
  blur?: number;
  draw(moment: FrameInfo): void;
  /** Before each tick, for physics. */
  tick?(hand: Hand): void;
  /** One of this job's cues. */
  cue?(cue: Cue): void;
  /** Geometries, materials and textures under `root` are freed without it. */
  dispose?(): void;
}

export interface SceneContext {
  /** The live work on the same ticket. */
  works: DeepReadonly<Work[]>;
  shift: DeepReadonly<Shift>;
  particles: Particles;
  /** Where the camera is. */
  eye: Readonly<Vector3>;
  /** Sends an action to the job. True if it was accepted. */
  act(action: string): boolean;
  redraw(): void;
}

export interface Sound {
  voices(amount: number): readonly Voice[];
  /** For a sound that tells the player something. */
  caption?: string;
}

/** A sound that goes on. The same `timbre` object means the same sound from frame to frame. */
export interface SoundLoop {
  timbre: Timbre;
  gain: number;
  hertz?: number;
}

/** How one kind of job looks and sounds. */
export interface JobView<Own> {
  /** A scene is built on arrival and freed on leaving. `work` stays live for all of that time. */
  scenes: Partial<Record<StationId, (work: DeepReadonly<Own>, props: SceneContext) => Scene>>;
  /** The very food that was made, for the judge's plate: about 1.4 across, resting on y = 0. */
  plate?(work: DeepReadonly<Own>, works: DeepReadonly<Work[]>): Object3D | null;
  /** By cue name. They play wherever the cook stands. */
  sounds?: Record<string, Sound>;
  /** `station` is null while the cook is on another job. */
  loops?(work: DeepReadonly<Own>, station: StationId | null): SoundLoop[];
}

/** A level plane, on which the hand's (x, y) is the world's (x, height, -y). */
export function tabletop(height = 0): Object3D {
  const plane = new Object3D();
  plane.position.y = height;
  plane.rotation.x = -Math.PI / 2;
  return plane;
}

/** A plane that faces the player, on which the hand's (x, y) is the world's (x, y, depth). */
export function upright(depth = 0): Object3D {
  const plane = new Object3D();
  plane.position.z = depth;
  return plane;
}

/** Eases a drawn value toward its goal, at any frame rate. */
export function ease(value: number, goal: number, rate: number, seconds: number): number {
  return goal + (value - goal) * Math.exp(-rate * seconds);
}
