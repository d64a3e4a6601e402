import { describeError } from '../../core/errors';
import { writeReplay } from '../../core/files/replay';
import type { Start } from '../../core/recording';
import { Runner } from '../../core/runner';
import { downloadFile, toFileName } from '../files/download';
import { Autosave } from '../saves/autosave';
import { lockSlot, type SlotLock } from '../saves/lock';
import { createId, type Slot } from '../saves/slot';
import { describeStorageError, SaveStore } from '../saves/store';
import type { Autopilot } from '../session/autopilot';
import { LiveSession } from '../session/live-session';
import { ask } from '../ui/questions';
import { readAddress, writeAddress } from './address';
import type { GameDefinition, StartSettings } from './definition';
import { showMenu, usePageState, type AnySession, type Play } from './page-state';

export type AnyDefinition = GameDefinition<unknown, unknown, unknown, unknown>;
type AnyRunner = AnySession['runner'];

/** A slot that this tab may write to. */
interface Seat {
  slot: Pick<Slot, 'id' | 'shelf' | 'name'>;
  basedOn: string | null;
  lock: Promise<SlotLock | null>;
}

/** Begins and ends the play on a game's page. */
export class GamePage {
  readonly definition: AnyDefinition;
  readonly store = new SaveStore();
  readonly shelf: string;
  readonly libraryHref: string | null;

  constructor(definition: AnyDefinition) {
    this.definition = definition;
    this.shelf = definition.shelf ?? definition.simulation.id;
    this.libraryHref = definition.libraryHref === undefined ? '../' : definition.libraryHref;
  }

  get play(): Play | null {
    return usePageState.getState().play;
  }

  async refreshSlots(): Promise<void> {
    try {
      usePageState.setState({ slots: await this.store.list(this.shelf), storageProblem: null });
    } catch (error) {
      usePageState.setState({ storageProblem: describeStorageError(error) });
    }
  }

  /** Plays in a new slot. */
  start(start: Start<unknown>, { name = 'Game', saved = true }: StartSettings = {}): void {
    const slot = { id: createId(), shelf: this.shelf, name: this.findFreeName(name) };
    const runner = this.createRunner(start);
    this.begin(runner, saved ? { slot, basedOn: null, lock: lockSlot(slot.id) } : null, null);
    void this.play?.autosave?.save();
    if (saved) {
      // Asks the browser not to evict the saves when its disk runs low. A refusal changes nothing.
      navigator.storage?.persist?.().catch(() => {});
    }
  }

  /** Plays in a new slot, once what is being played is safe. */
  async switchTo(start: Start<unknown>, settings?: StartSettings): Promise<void> {
    if (this.play) {
      if (!(await this.mayLeave())) {
        return;
      }
      await this.refreshSlots();
    }
    this.start(start, settings);
  }

  resume(save: string, seat: Seat): void {
    this.begin(this.createRunner({ save }), seat, null);
  }

  watch(runner: AnyRunner, autopilot: Autopilot): void {
    this.begin(runner, null, autopilot);
  }

  /** Saves what is being played. If that fails, the player decides whether to leave it. */
  async mayLeave(): Promise<boolean> {
    const autosave = this.play?.autosave;
    if (!autosave || (await autosave.save()) || autosave.status.getState().kind === 'overtaken') {
      return true;
    }
    const choice = await ask({
      title: 'This game is not saved',
      message: 'The browser could not store it. Download it as a file to keep your progress.',
      choices: { download: 'Download, then leave', leave: 'Leave without it' },
      cancel: 'Stay',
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

  /** The state may be half changed, so the game stops and the last good save stays as it is. */
  fail(error: unknown): void {
    console.error(error);
    this.play?.session.stop();
    this.play?.autosave?.stop();
    usePageState.setState(({ failure }) => ({ failure: failure ?? describeError(error) }));
  }

  downloadSave(): void {
    if (this.play) {
      this.download(this.play.session.runner.save(), this.play.autosave?.slot.name ?? '', 'save');
    }
  }

  downloadReplay(): void {
    if (this.play) {
      const { runner } = this.play.session;
      this.download(writeReplay(runner.simulation, runner.recording()), '', 'replay');
    }
  }

  download(text: string, slotName: string, kind: 'save' | 'replay' | 'damaged'): void {
    downloadFile(`${toFileName(this.definition.simulation.id, slotName)}.${kind}.json`, text);
  }

  private createRunner(start: Start<unknown>): AnyRunner {
    return new Runner(this.definition.simulation, start, { record: true });
  }

  private begin(runner: AnyRunner, seat: Seat | null, autopilot: Autopilot | null): void {
    this.end();
    const host = {
      holdsClock: readAddress('harness') === 'manual',
      text: this.definition.text,
      openMenu: () => showMenu('pause'),
      quit: () => void this.quit(),
      fail: (error: unknown) => this.fail(error),
    };
    const session = new LiveSession(runner, host, autopilot);
    const autosave = seat && this.startAutosave(runner, seat);
    const play = { id: createId(), session, autosave, lock: seat?.lock ?? null };
    usePageState.setState({ play, menu: null });
    writeAddress({ slot: seat?.slot.id });
  }

  private startAutosave(runner: AnyRunner, { slot, basedOn, lock }: Seat): Autosave {
    const game = {
      get revision(): number {
        return runner.revision;
      },
      snapshot: () => ({
        text: runner.save(),
        summary: { headline: this.definition.text.summarize(runner.state).headline },
      }),
    };
    const autosave = new Autosave(this.store, game, slot, basedOn);
    runner.onEvent((event) => this.definition.savesOn(event) && autosave.saveSoon());
    void lock.then((held) => held?.lost.then(() => autosave.giveWay()));
    return autosave;
  }

  private end(): void {
    this.play?.session.stop();
    this.play?.autosave?.stop();
    void this.play?.lock?.then((held) => held?.release());
  }

  private findFreeName(wanted: string): string {
    const taken = new Set(usePageState.getState().slots.map(({ name }) => name));
    let name = wanted;
    for (let number = 2; taken.has(name); number++) {
      name = `${wanted} ${number}`;
    }
    return name;
  }
}
