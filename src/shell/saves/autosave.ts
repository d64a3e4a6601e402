import { createStore } from 'zustand';
import { describeError } from '../../core/errors';
import type { Summary } from '../../core/game-text';
import { t } from '../language/language';
import { leaveRescue } from './rescue';
import type { PendingText } from './sealing';
import { createId, type Slot, type SlotLabel, type SlotWrite } from './slot';
import { describeStorageError, StaleWriteError, type SaveStore } from './store';

const TIMER_MILLISECONDS = 20_000;
// A burst of key actions becomes one save.
const GAP_MILLISECONDS = 1000;
// Storage that neither commits nor fails is as bad as storage that fails.
const PATIENCE_MILLISECONDS = 30_000;

export type SaveStatus =
  | { kind: 'unsaved' | 'saving' | 'overtaken' }
  | { kind: 'saved'; copyId: string }
  | { kind: 'failed'; reason: string };

interface Saveable {
  /** Changes whenever the state may have. */
  readonly revision: number;
  snapshot(): { text: PendingText; summary: Summary };
}

type PendingWrite = Omit<SlotWrite, 'text'> & { text: PendingText };

/** Where the game came from. */
export interface Origin {
  /** The slot's newest copy when it was opened. */
  basedOn: string | null;
  /** The game begins exactly as that copy has it, so there is nothing to store yet. */
  stored: boolean;
}

/** Keeps one slot up to date with a running game. */
export class Autosave {
  readonly status = createStore<SaveStatus>(() => ({ kind: 'unsaved' }));
  readonly slot: SlotLabel;
  private readonly store: SaveStore;
  private readonly game: Saveable;
  private readonly basedOn: string | null;
  private readonly writer = createId();
  private readonly openedAt = Date.now();
  private readonly timer = setInterval(() => void this.save(), TIMER_MILLISECONDS);
  private soon: ReturnType<typeof setTimeout> | undefined;
  private latest: { revision: number; outcome: Promise<boolean> } | null;
  private latestWrite: PendingWrite | null = null;
  private stopped = false;

  constructor(store: SaveStore, game: Saveable, slot: SlotLabel, { basedOn, stored }: Origin) {
    this.store = store;
    this.game = game;
    this.slot = slot;
    this.basedOn = basedOn;
    this.latest = stored ? { revision: game.revision, outcome: Promise.resolve(true) } : null;
  }

  /** For key actions. It never saves at once, since they are announced in the middle of a tick. */
  saveSoon(): void {
    const sinceLast = Date.now() - (this.latestWrite?.copy.savedAt ?? 0);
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
    const { kind } = this.status.getState();
    if (this.latest?.revision === revision && kind !== 'failed') {
      return kind === 'saved' ? Promise.resolve(true) : this.latest.outcome;
    }
    try {
      this.latestWrite = this.prepareWrite();
      this.latest = { revision, outcome: this.commit(this.latestWrite) };
      return this.latest.outcome;
    } catch (error) {
      this.reportUnwritable(error);
      return Promise.resolve(false);
    }
  }

  /** For a page that is hiding, and may never run again. */
  saveUrgently(): void {
    void this.save();
    if (this.latestWrite && !this.stopped && this.status.getState().kind !== 'saved') {
      const text = this.latestWrite.text.finishNow();
      if (text !== null) {
        leaveRescue({ ...this.latestWrite, text });
      }
    }
  }

  /** Whether another page has saved to the slot since this one opened it. */
  isBehind({ writer, copies }: Slot): boolean {
    return writer !== this.writer && (copies[0]?.id ?? null) !== this.basedOn;
  }

  /** Whether all of this page's play reached the slot. */
  isIn({ copies }: Slot): boolean {
    const { kind } = this.status.getState();
    const written = copies.some(({ id }) => id === this.latestWrite?.copy.id);
    return this.latest?.revision === this.game.revision && (kind !== 'failed' || written);
  }

  /** Only for a game that is ending: one that plays on must never stop saving in silence. */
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

  private prepareWrite(): PendingWrite {
    const { text, summary } = this.game.snapshot();
    const before = this.latestWrite?.copy.savedAt ?? this.openedAt - 1;
    // The store orders one writer's copies by time, so time must not run back with the clock.
    const savedAt = Math.max(Date.now(), before + 1);
    // A longer gap than the timer's means that the game stood still.
    const addedMilliseconds = Math.min(savedAt - before, TIMER_MILLISECONDS);
    const { slot, writer, basedOn } = this;
    const copy = { id: createId(), savedAt, summary };
    return { slot, writer, basedOn, text, copy, addedMilliseconds };
  }

  private commit(write: PendingWrite): Promise<boolean> {
    // A warning stays up until a save has really been made.
    if (this.status.getState().kind !== 'failed') {
      this.report({ kind: 'saving' });
    }
    return new Promise((settle) => {
      const watchdog = setTimeout(() => {
        this.report({ kind: 'failed', reason: t('shell.saving.silent') });
        settle(false);
      }, PATIENCE_MILLISECONDS);
      void this.write(write).then((written) => {
        clearTimeout(watchdog);
        settle(written);
      });
    });
  }

  private async write(write: PendingWrite): Promise<boolean> {
    const text = await write.text.ready.catch((error: unknown) => this.reportUnwritable(error));
    if (text === undefined) {
      return false;
    }
    try {
      await this.store.write({ ...write, text });
      if (this.latestWrite === write) {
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

  private reportUnwritable(error: unknown): undefined {
    this.report({
      kind: 'failed',
      reason: t('shell.saving.unwritable', { reason: describeError(error) }),
    });
  }

  private report(status: SaveStatus): void {
    if (this.status.getState().kind !== 'overtaken') {
      this.status.setState(status, true);
    }
  }
}
