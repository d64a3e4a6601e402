import { describeError } from '../../core/errors';
import type { Summary } from '../../core/game-text';
import type { Start } from '../../core/recording';
import { Runner } from '../../core/runner';
import { downloadFile, toFileName } from '../files/download';
import { t } from '../language/language';
import { Autosave, type Origin } from '../saves/autosave';
import { lockSlot, type SlotLock } from '../saves/lock';
import { sealInBackground } from '../saves/sealing';
import { createId, type SlotLabel } from '../saves/slot';
import { findFreeName } from '../saves/slot-names';
import { describeStorageError, SaveStore } from '../saves/store';
import type { Autopilot } from '../session/autopilot';
import { LiveSession } from '../session/live-session';
import { requestPersistence } from '../storage/persistence';
import { ask } from '../ui/questions';
import { readAddress, writeAddress } from './address';
import type { GameDefinition, StartSettings } from './definition';
import { showMenu, usePageState, type AnySession, type Play, type WatchFrame } from './page-state';

export type AnyDefinition = GameDefinition<unknown, unknown, unknown, unknown>;
type SlotSettings = StartSettings & Pick<SlotLabel, 'challenge'>;
type AnyStart = Start<unknown> | { state: unknown };
type AnyRunner = AnySession['runner'];

/** A slot that this tab may write to. */
interface ClaimedSlot extends Origin {
  slot: SlotLabel;
  lock: Promise<SlotLock | null>;
}

/** Begins and ends the play on a game's page. */
export class GamePage {
  readonly definition: AnyDefinition;
  readonly store = new SaveStore();
  readonly shelf: string;
  readonly libraryHref: string | null;
  private lock: Promise<SlotLock | null> | null = null;
  private changing = false;

  constructor(definition: AnyDefinition) {
    this.definition = definition;
    this.shelf = definition.shelf ?? definition.simulation.id;
    this.libraryHref = definition.libraryHref === undefined ? '../' : definition.libraryHref;
  }

  get play(): Play | null {
    return usePageState.getState().play;
  }

  /** The name that the slot in play has now, since the player may have changed it. */
  get slotName(): string | undefined {
    const label = this.play?.autosave?.slot;
    return (usePageState.getState().slots.find(({ id }) => id === label?.id) ?? label)?.name;
  }

  async refreshSlots(): Promise<void> {
    try {
      usePageState.setState({ slots: await this.store.list(this.shelf), storageProblem: null });
    } catch (error) {
      usePageState.setState({ storageProblem: describeStorageError(error) });
    }
  }

  /** Plays in a new slot. */
  start(
    start: AnyStart,
    { name = t('shell.names.game'), saved = true, challenge }: SlotSettings = {},
  ): void {
    const { slots } = usePageState.getState();
    const slot = { id: createId(), shelf: this.shelf, name: findFreeName(name, slots), challenge };
    const runner = this.createRunner(start);
    const claimed = saved ? { slot, basedOn: null, stored: false, lock: lockSlot(slot.id) } : null;
    this.begin(runner, claimed, null);
  }

  /** Changes what is being played, unless a change is under way, as on the second click of two. */
  async changeGame(change: () => Promise<void>): Promise<void> {
    if (!this.changing) {
      this.changing = true;
      await change().finally(() => (this.changing = false));
    }
  }

  /** Plays in a new slot, once what is being played is safe. */
  switchTo(start: AnyStart, settings?: SlotSettings): Promise<void> {
    return this.changeGame(async () => {
      if (this.play) {
        if (!(await this.mayLeave())) {
          return;
        }
        await this.refreshSlots();
      }
      this.start(start, settings);
    });
  }

  resume(state: unknown, claimed: ClaimedSlot): void {
    this.begin(this.createRunner({ state }), claimed, null);
  }

  watch(runner: AnyRunner, autopilot: Autopilot, Frame: WatchFrame): void {
    this.begin(runner, null, autopilot, Frame);
  }

  /** Saves what is being played. If that fails, the player decides whether to leave it. */
  async mayLeave(): Promise<boolean> {
    const autosave = this.play?.autosave;
    if (!autosave || (await autosave.save()) || autosave.status.getState().kind === 'overtaken') {
      return true;
    }
    const choice = await ask({
      title: t('shell.saving.leaveTitle'),
      message: t('shell.saving.leave'),
      choices: {
        download: t('shell.saving.downloadAndLeave'),
        leave: t('shell.saving.leaveWithout'),
      },
      destructive: ['leave'],
      cancel: t('shell.saving.stay'),
    });
    if (choice === 'download') {
      this.downloadSave();
    }
    return choice !== null;
  }

  async quit(): Promise<void> {
    if (await this.mayLeave()) {
      await this.refreshSlots();
      this.end();
      usePageState.setState({ play: null, menu: null });
      writeAddress({});
    }
  }

  /** Keeps the lock of the slot in play, and stops saving if another tab takes it. */
  holdLock(lock: Promise<SlotLock | null>): void {
    const autosave = this.play?.autosave;
    this.lock = lock;
    void lock.then((held) => held?.lost.then(() => autosave?.giveWay()));
  }

  releaseLock(): void {
    void this.lock?.then((held) => held?.release());
    this.lock = null;
  }

  /** The state may be half changed, so the game stops and the last good save stays as it is. */
  fail(error: unknown): void {
    console.error(error);
    this.play?.session.stop();
    this.play?.autosave?.stop();
    usePageState.setState(({ failure }) => ({ failure: failure ?? describeError(error) }));
  }

  downloadSave(): void {
    if (this.play) {
      this.download(this.play.session.runner.save(), this.slotName ?? '', 'save');
    }
  }

  download(text: string, slotName: string, kind: 'save' | 'replay' | 'damaged'): void {
    downloadFile(`${toFileName(this.definition.simulation.id, slotName)}.${kind}.json`, text);
  }

  private createRunner(start: AnyStart): AnyRunner {
    return new Runner(this.definition.simulation, start, { record: true });
  }

  private begin(
    runner: AnyRunner,
    claimed: ClaimedSlot | null,
    autopilot: Autopilot | null,
    Frame?: WatchFrame,
  ): void {
    this.end();
    const host = {
      holdsClock: readAddress('harness') === 'manual',
      text: this.definition.text,
      openMenu: () => showMenu('pause'),
      quit: () => void this.quit(),
      fail: (error: unknown) => this.fail(error),
    };
    const session = new LiveSession(runner, host, autopilot);
    const autosave = claimed && this.startAutosave(runner, claimed);
    usePageState.setState({ play: { id: createId(), session, autosave, Frame }, menu: null });
    writeAddress({ slot: claimed?.slot.id });
    if (claimed) {
      this.holdLock(claimed.lock);
      void autosave?.save();
      void requestPersistence();
    }
  }

  private startAutosave(runner: AnyRunner, claimed: ClaimedSlot): Autosave {
    const game = {
      get revision(): number {
        return runner.revision;
      },
      snapshot: () => ({
        text: sealInBackground(runner.capture()),
        summary: keepPlainFacts(this.definition.text.summarize(runner.state)),
      }),
    };
    const autosave = new Autosave(this.store, game, claimed.slot, claimed);
    runner.onEvent((event) => this.definition.savesOn(event) && autosave.saveSoon());
    return autosave;
  }

  private end(): void {
    this.play?.session.stop();
    this.play?.autosave?.stop();
    this.releaseLock();
  }
}

/** Every slot is read to list any, so a copy keeps no summary's lists or tables. */
function keepPlainFacts(summary: Summary): Summary {
  const facts = Object.entries(summary).filter(([, fact]) => typeof fact !== 'object');
  return Object.fromEntries(facts) as Summary;
}
