import type { Object3D, PerspectiveCamera } from 'three';
import type { Box, Point } from '../../content/town/shapes';
import type { Event } from '../../sim/state/events';
import type { ReadonlyState } from '../../sim/state/state';
import { distance } from '../../sim/town/places';
import type { Beat } from '../cutscenes/scripts';
import { FollowCamera } from '../player/camera';
import { Hop } from '../player/hop';
import { Particles } from './particles';
import { Tags } from './tags';

const LENS_METRES = 3;

/** What the layers of the world share while they draw a frame. */
export class SceneContext {
  readonly state: ReadonlyState;
  readonly follow = new FollowCamera();
  readonly hop = new Hop();
  readonly tags = new Tags();
  readonly particles = new Particles();
  /** Where the player was before the last tick. */
  readonly previous: Point;
  /** Where they are drawn, between that and where they are. */
  readonly player: Point;
  /** How high the player's head reaches, with whatever they have tasted. */
  playerMetres = 0;
  /** How long this frame took, and how far it lies between two ticks. */
  seconds = 0;
  blend = 1;
  elapsedSeconds = 0;
  /** True while a still picture stands in for the fixed town. */
  townCached = false;
  /** The ground under whatever props stand in the street on this frame, which stops the player. */
  clutter: Box[] = [];
  /** Somebody whom the camera stays on after a deal, until the player walks off. */
  lingerOn: Point | null = null;
  /** Whom or what the camera frames beside the player on this frame. */
  subject: Point | null = null;

  /** The beat of a cutscene that is playing, and for how long it has been. */
  playing: { beat: Beat; seconds: number } | null = null;

  constructor(state: ReadonlyState) {
    const { x, z } = state.player;
    this.state = state;
    this.previous = { x, z };
    this.player = { x, z };
  }

  /** True about this many times a second, whatever the frame rate. */
  chance(timesPerSecond: number): boolean {
    return Math.random() < timesPerSecond * this.seconds;
  }

  /** True of a bystander who would fill the screen, or come between the camera and a close-up. */
  blocksView(bystander: Point, camera: PerspectiveCamera): boolean {
    if (this.playing) {
      return (
        distance(camera.position, bystander) <
        distance(camera.position, this.follow.focus) - LENS_METRES
      );
    }
    const clearing = this.subject ? distance(camera.position, this.player) + 0.3 : LENS_METRES;
    return bystander !== this.subject && distance(camera.position, bystander) < clearing;
  }

  /** How far to move toward a goal on this frame. */
  ease(rate: number): number {
    return 1 - Math.exp(-rate * this.seconds);
  }
}

export interface Layer extends Object3D {
  draw(context: SceneContext, camera: PerspectiveCamera): void;
  react?(event: Event, context: SceneContext): void;
}
