import { createStore } from 'zustand';
import { InputError } from '../../core/errors';
import type { Playback } from '../../core/playback';
import { t } from '../language/language';
import { createId } from '../saves/slot';
import type { Autopilot } from '../session/autopilot';

// A drag or a held arrow key asks for many steps, and only the one where it rests is sought.
const SETTLE_MILLISECONDS = 150;
const SLICE_MILLISECONDS = 40;

export type AnyPlayback = Playback<unknown, unknown, unknown, unknown>;

interface ViewerHost {
  /** Puts another runner on the screen. A view is built around one state, so this is a new session. */
  show(runner: AnyPlayback['runner']): void;
  isShowing(): boolean;
}

interface ViewerStatus {
  /** The step being sought. */
  target: number | null;
  /** How far the search has come, from 0 to 1. */
  progress: number;
  /** Why the replay can't go on from here. */
  problem: string | null;
}

/** Plays a replay for the page, and moves to any of its steps. */
export class ReplayViewer implements Autopilot {
  readonly id = createId();
  readonly label = t('shell.watch.replay');
  readonly status = createStore<ViewerStatus>(() => ({ target: null, progress: 0, problem: null }));
  playback: AnyPlayback;
  private readonly host: ViewerHost;
  private seeks = 0;

  constructor(playback: AnyPlayback, host: ViewerHost) {
    this.playback = playback;
    this.host = host;
  }

  advance(): void {
    if (this.status.getState().target !== null) {
      return;
    }
    const { runner } = this.playback;
    try {
      this.playback.advance();
    } catch (error) {
      this.stopAt(error);
    }
    if (this.playback.runner !== runner) {
      this.host.show(this.playback.runner);
    }
  }

  finished(): boolean {
    return this.playback.finished || this.status.getState().problem !== null;
  }

  /** Plays unseen from the nearest keyframe, in slices, so that the page still answers. */
  async seek(target: number): Promise<void> {
    const seek = ++this.seeks;
    const rest = async (milliseconds: number): Promise<boolean> => {
      await new Promise((resolve) => setTimeout(resolve, milliseconds));
      return seek === this.seeks && this.host.isShowing();
    };
    this.status.setState({ target, progress: 0 });
    if (!(await rest(SETTLE_MILLISECONDS))) {
      return;
    }
    try {
      const playback = this.playback.forkNear(target);
      const from = playback.runner.steps;
      while (playback.runner.steps < target) {
        const deadline = performance.now() + SLICE_MILLISECONDS;
        while (playback.runner.steps < target && performance.now() < deadline) {
          playback.advance();
        }
        this.status.setState({ progress: (playback.runner.steps - from) / (target - from) });
        if (!(await rest(0))) {
          return;
        }
      }
      this.playback = playback;
      this.status.setState({ target: null, problem: null });
      this.host.show(playback.runner);
    } catch (error) {
      this.stopAt(error);
    }
  }

  /** A replay that diverges, or whose keyframe is damaged, is no fault of the page. */
  private stopAt(error: unknown): void {
    if (!(error instanceof InputError)) {
      throw error;
    }
    this.status.setState({ target: null, problem: error.message });
  }
}
