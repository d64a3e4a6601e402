import { createStore } from 'zustand';
import { describeError } from '../../core/errors';
import type { Summary } from '../../core/game-text';
import { leaveRescue } from './rescue';
import { createId, type SlotWrite } from './slot';
import { describeStorageError, StaleWriteError, type SaveStore } from './store';

const TIMER_MILLISECONDS = 20_000;
// A burst of key actions becomes one save.
const GAP_MILLISECONDS = 1000;

export type SaveStatus =
  | { kind: 'unsaved' | 'saving' | 'overtaken' }
  | { kind: 'saved'; copyId: string }
  | { kind: 'failed'; reason: string };

interface Saveable {
  /** Changes whenever the state may have. */
  readonly revision: number;
  snapshot(): { text: string; summary: Summary };
}

/** Keeps one slot up to date with a running game. */
export class Autosave {
  readonly status = createStore<SaveStatus>(() => ({ kind: 'unsaved' }));
  readonly slot: SlotWrite['slot'];
  private readonly store: SaveStore;
  private readonly game: Saveable;
  private readonly basedOn: string | null;
  private readonly writer = createId();
  private readonly timer = setInterval(() => void this.save(), TIMER_MILLISECONDS);
  private soon: ReturnType<typeof setTimeout> | undefined;
  private latest: { revision: number; write: SlotWrite; outcome: Promise<boolean> } | null = null;
  private stopped = false;

  constructor(store: SaveStore, game: Saveable, slot: SlotWrite['slot'], basedOn: string | null) {
    this.store = store;
    this.game = game;
    this.slot = slot;
    this.basedOn = basedOn;
  }

  /** For key actions. It never saves at once, since they are announced in the middle of a tick. */
  saveSoon(): void {
    const sinceLast = Date.now() - (this.latest?.write.copy.savedAt ?? 0);
    const delay = Math.min(GAP_MILLISECONDS, Math.max(0, GAP_MILLISECONDS - sinceLast));
    this.soon ??= setTimeout(() => {
      this.soon = undefined;
      void this.save();
    }, delay);
  }

  /** Resolves to whether the present state is safely stored. */
  save(): Promise<boolean> {
    if (this.stopped) {
      return Promise.resolve(false);
    }
    const { revision } = this.game;
    if (this.latest?.revision === revision && this.status.getState().kind !== 'failed') {
      return this.latest.outcome;
    }
    try {
      const write = this.prepareWrite();
      this.latest = { revision, write, outcome: this.commit(write) };
      return this.latest.outcome;
    } catch (error) {
      this.report({
        kind: 'failed',
        reason: `The game can't be written out: ${describeError(error)}`,
      });
      return Promise.resolve(false);
    }
  }

  /** For a page that is hiding, and may never run again. */
  saveUrgently(): void {
    void this.save();
    if (this.latest && !this.stopped && this.status.getState().kind === 'saving') {
      leaveRescue(this.latest.write);
    }
  }

  stop(): void {
    this.stopped = true;
    clearInterval(this.timer);
    clearTimeout(this.soon);
  }

  /** Another tab owns the slot now. */
  giveWay(): void {
    this.stop();
    this.report({ kind: 'overtaken' });
  }

  private prepareWrite(): SlotWrite {
    const { text, summary } = this.game.snapshot();
    // The store orders one writer's copies by time, so time must not run back with the clock.
    const savedAt = Math.max(Date.now(), (this.latest?.write.copy.savedAt ?? 0) + 1);
    const { slot, writer, basedOn } = this;
    return { slot, writer, basedOn, text, copy: { id: createId(), savedAt, summary } };
  }

  private async commit(write: SlotWrite): Promise<boolean> {
    this.report({ kind: 'saving' });
    try {
      await this.store.write(write);
      if (this.latest?.write === write) {
        this.report({ kind: 'saved', copyId: write.copy.id });
      }
      return true;
    } catch (error) {
      if (error instanceof StaleWriteError) {
        this.giveWay();
      } else {
        this.report({ kind: 'failed', reason: describeStorageError(error) });
      }
      return false;
    }
  }

  private report(status: SaveStatus): void {
    if (this.status.getState().kind !== 'overtaken') {
      this.status.setState(status, true);
    }
  }
}
