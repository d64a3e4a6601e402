import type { DeepReadonly } from '../../core/deep-readonly';
import type { ExplainedRejection } from '../../core/game-text';

export type Unsubscribe = () => void;

/** A tick's place among those of one frame, for spreading a pointer stroke over them. */
export interface Tick {
  index: number;
  count: number;
  /** The moment that it stands for, on the clock of events' `timeStamp`. None when a script steps. */
  time?: number | undefined;
}

export interface Frame {
  /** Real seconds since the last frame; 0 for a mere redraw. */
  seconds: number;
  /** How far time has moved from the last tick toward the next, from 0 to 1. */
  blend: number;
}

/** What a renderer spent on its last frame, for tests and benchmarks. */
export interface FrameCost {
  drawCalls: number;
  /** Geometries and textures that are alive on the GPU. */
  gpuObjects: number;
}

/** A game being played or watched: a view's only way to the simulation. */
export interface Session<State, Command, Event> {
  /** The live state, which only commands may change. Loading another save makes a new session. */
  readonly state: DeepReadonly<State>;
  /** A bot or a replay is playing, so `send` refuses and the view should follow the state. */
  readonly spectating: boolean;
  /** The pause menu is open or the tab is hidden: no ticks run. */
  readonly paused: boolean;
  send(command: Command): ExplainedRejection | null;
  onEvent(listener: (event: Event) => void): Unsubscribe;
  /** Before each tick: step physics and turn held input into commands here. */
  onTick(listener: (tick: Tick) => void): Unsubscribe;
  /** After a frame's ticks: draw here, and nowhere else. */
  onFrame(listener: (frame: Frame) => void): Unsubscribe;
  /** When panels should read the state again: ten times a second, and after a click or key. */
  onRefresh(listener: () => void): Unsubscribe;
  /** Game seconds per real second. At 0 time stands still but commands still work. */
  setSpeed(multiplier: number): void;
  /** Asks for a frame even while paused, as after a resize or a late-loading asset. */
  redraw(): void;
  reportFrameCost(cost: FrameCost): void;
  openMenu(): void;
  /** Saves and returns to the title screen. */
  quit(): void;
}
