import type { DeepReadonly } from '../../core/deep-readonly';
import { withReason, type ExplainedRejection, type GameText } from '../../core/game-text';
import { lerp } from '../../core/maths';
import type { Runner } from '../../core/runner';
import { noteFrameTime } from '../graphics/quality';
import { t } from '../language/language';
import { currentGameSpeed } from '../settings/settings';
import type { Autopilot } from './autopilot';
import { Clock, MAX_FRAME_SECONDS } from './clock';
import type { Frame, FrameCost, Session, Tick, Unsubscribe } from './session';
import { Signal } from './signal';

const REFRESH_SECONDS = 0.1;
// Slow enough to read a card, when a bot plays a game that has no ticks.
const WATCHED_TURNS_PER_SECOND = 0.25;
// At a speed that the machine can't reach, the page must still answer.
const TICK_BUDGET_MILLISECONDS = 200;
// Bounds the memory of a game left running for days, and keeps its replay small enough to read.
const MAX_RECORDED_CHARACTERS = 16_000_000;

export interface SessionHost {
  /** Time passes only through `advance`, as browser tests want. */
  holdsClock: boolean;
  text: GameText<unknown>;
  openMenu(): void;
  quit(): void;
  fail(error: unknown): void;
}

/** Runs a simulation against the display's frames. */
export class LiveSession<Options, State, Command, Event> implements Session<State, Command, Event> {
  readonly runner: Runner<Options, State, Command, Event>;
  readonly autopilot: Autopilot | null;
  paused = false;
  frameCost: FrameCost | null = null;
  /** The spectator's own speed, on top of the game's. */
  private watchSpeed = 1;
  private speed = 1;
  private readonly host: SessionHost;
  private readonly clock: Clock;
  private readonly ticks = new Signal<Tick>();
  private readonly frames = new Signal<Frame>();
  private readonly refreshes = new Signal();
  private frameRequest: number | null = null;
  private lastFrameTime: number | null = null;
  private secondsSinceRefresh = 0;
  private refreshQueued = false;
  private advancing = false;
  private stopped = false;

  constructor(
    runner: Runner<Options, State, Command, Event>,
    host: SessionHost,
    autopilot: Autopilot | null = null,
  ) {
    this.runner = runner;
    this.host = host;
    this.autopilot = autopilot;
    this.clock = new Clock(
      runner.simulation.ticksPerSecond ?? (autopilot ? WATCHED_TURNS_PER_SECOND : 0),
    );
    this.redraw();
  }

  get state(): DeepReadonly<State> {
    return this.runner.state as DeepReadonly<State>;
  }

  get spectating(): boolean {
    return this.autopilot !== null;
  }

  readonly onTick = this.ticks.subscribe;
  readonly onFrame = this.frames.subscribe;
  readonly onRefresh = this.refreshes.subscribe;
  readonly onEvent = (listener: (event: Event) => void): Unsubscribe =>
    this.runner.onEvent(listener);
  readonly openMenu = (): void => this.host.openMenu();
  readonly quit = (): void => this.host.quit();
  readonly setSpeed = (multiplier: number): void => void (this.speed = multiplier);
  readonly setWatchSpeed = (multiplier: number): void => void (this.watchSpeed = multiplier);
  readonly reportFrameCost = (cost: FrameCost): void => void (this.frameCost = cost);

  readonly send = (command: Command): ExplainedRejection | null => {
    if (this.spectating) {
      return { code: 'spectating', reason: t('shell.watch.onlyWatching') };
    }
    const rejection = this.runner.send(command);
    if (!rejection && this.runner.simulation.ticksPerSecond === null) {
      this.runner.step();
    }
    if (!this.advancing) {
      this.queueRefresh();
    }
    return withReason(this.host.text, rejection, this.runner.state);
  };

  readonly redraw = (): void => {
    if (!this.stopped) {
      this.frameRequest ??= requestAnimationFrame(this.runFrame);
    }
  };

  setPaused(paused: boolean): void {
    if (paused !== this.paused) {
      this.paused = paused;
      this.lastFrameTime = null;
      this.queueRefresh();
      this.redraw();
    }
  }

  /** Runs the ticks that fall due in this much real time, giving up on the rest at `deadline`. */
  advance(seconds: number, deadline = Infinity, span?: { from: number; to: number }): void {
    const pace = this.spectating ? this.watchSpeed : currentGameSpeed();
    const blendBefore = this.clock.blend;
    const count = this.clock.advance(seconds * this.speed * pace);
    const ticksSpanned = count + this.clock.blend - blendBefore;
    this.advancing = true;
    try {
      for (let index = 0; index < count && performance.now() < deadline; index++) {
        const time = span && lerp(span.from, span.to, (index + 1 - blendBefore) / ticksSpanned);
        this.tick({ index, count, time });
      }
    } finally {
      this.advancing = false;
    }
    this.runner.recorder?.trimTo(MAX_RECORDED_CHARACTERS, this.runner.state);
  }

  draw(seconds: number): void {
    this.frames.emit({ seconds, blend: this.host.holdsClock ? 1 : this.clock.blend });
  }

  refresh(): void {
    this.secondsSinceRefresh = 0;
    this.refreshes.emit();
  }

  stop(): void {
    this.stopped = true;
    if (this.frameRequest !== null) {
      cancelAnimationFrame(this.frameRequest);
    }
  }

  private tick(tick: Tick): void {
    this.ticks.emit(tick);
    if (!this.autopilot) {
      this.runner.step();
    } else if (!this.autopilot.finished()) {
      this.autopilot.advance();
    }
  }

  private readonly runFrame = (time: number): void => {
    this.frameRequest = null;
    const running = !this.paused && !this.host.holdsClock;
    const elapsed = running ? (time - (this.lastFrameTime ?? time)) / 1000 : 0;
    const seconds = Math.min(elapsed, MAX_FRAME_SECONDS);
    this.lastFrameTime = running ? time : null;
    try {
      this.advance(seconds, performance.now() + TICK_BUDGET_MILLISECONDS, {
        from: time - elapsed * 1000,
        to: time,
      });
      this.draw(seconds);
      this.secondsSinceRefresh += seconds;
      if (this.secondsSinceRefresh >= REFRESH_SECONDS) {
        this.refresh();
      }
    } catch (error) {
      this.host.fail(error);
      return;
    }
    if (running) {
      noteFrameTime(elapsed);
      this.redraw();
    }
  };

  private queueRefresh(): void {
    if (!this.refreshQueued) {
      this.refreshQueued = true;
      queueMicrotask(() => {
        this.refreshQueued = false;
        this.refresh();
      });
    }
  }
}
