import { createContext, use } from 'react';
import { createStore, useStore } from 'zustand';
import { describeError } from '../../../../core/errors';
import type { Session, Unsubscribe } from '../../../../shell/session/session';
import { notify } from '../../../../shell/ui/messages';
import { openPack, packText } from '../../pack/cache';
import type { Position, Problem } from '../../pack/problems';
import type { Card, Rulebook } from '../../pack/rulebook';
import type { Character } from '../../pack/schema';
import type { CareerState } from '../../sim/career/career';
import { carryOver, type Legacy } from '../../sim/career/legacy';
import { simulation } from '../../sim/simulation';
import { gatherStoredMedia } from '../media/library';
import { createLocalSession, type LocalSession } from '../play/local-session';
import type { CheckResult, Landmark } from './check/check';
import { startDraftWorker } from './check/start-worker';
import type { Draft, DraftCommand, DraftEvent } from './draft/draft';

// Long enough that a word in mid-typing is not called a mistake.
const CHECK_DELAY_MILLISECONDS = 400;

/** The screen is too narrow for the game to sit beside the tools. page/workshop.css agrees. */
export const NARROW_SCREEN = '(width < 900px)';

export type DraftSession = Session<Draft, DraftCommand, DraftEvent>;
export type Tab = 'write' | 'find' | 'cards' | 'map' | 'state' | 'playtest' | 'feedback' | 'play';

interface Checked extends Omit<CheckResult, 'packJson'> {
  /** Null while there are errors. */
  rulebook: Rulebook | null;
}

interface WorkbenchState {
  /** Null until the draft has been read for the first time. */
  checked: Checked | null;
  /** The last version that had no errors, and the game that is running on it. */
  playable: (Checked & ToolProps) | null;
  tab: Tab;
  file: string;
  cursorLine: number;
  /** Counts the author's requests for a card. Each turns the game back to its card, from any tab. */
  deals: number;
  /** Where the editor has been asked to go. */
  target: Position | null;
  /** Where on the screen a file was last dropped. */
  dropPoint: { x: number; y: number } | null;
  /** A picture or a sound that has just been added, and has yet to be put anywhere. */
  newMedia: string | null;
}

/** Keeps the checks and the running game in step with a draft, and moves between the tools. */
export class Workbench {
  readonly session: DraftSession;
  readonly store;
  readonly worker = startDraftWorker();
  private edits = 0;
  private checkedEdits = -1;
  private sentMedia: unknown;
  private runningCheck: Promise<void> | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** The place in the pack of a new card. Its id is no guide, since that is being typed over. */
  private followedIndex: number | undefined;

  constructor(session: DraftSession) {
    this.session = session;
    const names = session.state.files.map(({ name }) => name);
    this.store = createStore<WorkbenchState>(() => ({
      checked: null,
      playable: null,
      tab: 'write',
      file: names.find((name) => name.startsWith('pack.')) ?? names[0]!,
      cursorLine: 1,
      deals: 0,
      target: null,
      dropPoint: null,
      newMedia: null,
    }));
  }

  followEdits(): Unsubscribe {
    void this.check();
    const unsubscribe = this.session.onEvent(() => {
      const edits = ++this.edits;
      clearTimeout(this.timer);
      this.timer = setTimeout(
        () => void this.check(() => this.edits === edits),
        CHECK_DELAY_MILLISECONDS,
      );
    });
    return () => {
      clearTimeout(this.timer);
      unsubscribe();
      this.worker.stop();
    };
  }

  /** Catches up with the draft, for as long as that is wanted. */
  async check(isWanted = (): boolean => true): Promise<Rulebook | null> {
    while (this.checkedEdits !== this.edits && isWanted()) {
      this.runningCheck ??= this.runCheck().finally(() => (this.runningCheck = null));
      await this.runningCheck;
    }
    return this.store.getState().checked?.rulebook ?? null;
  }

  showTab(tab: Tab): void {
    this.store.setState({ tab });
  }

  openFile(file: string): void {
    this.store.setState({ file, cursorLine: 1, target: null });
  }

  reveal(target: Position): void {
    if (this.session.state.files.some(({ name }) => name === target.file)) {
      this.store.setState({ tab: 'write', file: target.file!, target: { ...target } });
    }
  }

  revealCard({ index }: Card): void {
    const { landmarks = [], rulebook } = this.store.getState().playable ?? {};
    const eventCount = rulebook?.cards.length ?? 0;
    const [section, place] =
      index < eventCount ? ['events', index] : ['actions', index - eventCount];
    this.reveal(landmarks.find((each) => each.section === section && each.index === place) ?? {});
  }

  /** Puts a card on the desk, whatever its conditions. Null deals one by the rules. */
  deal(eventId: string | null): void {
    const rejection = this.store.getState().playable?.game.send({ type: 'deal', event: eventId });
    if (rejection) {
      notify(rejection.reason);
      return;
    }
    this.turnToCard();
    if (matchMedia(NARROW_SCREEN).matches) {
      this.showTab('play');
    }
  }

  async playCardAtCursor(): Promise<void> {
    await this.check();
    const card = findCardAtCursor(this.store.getState());
    if (card) {
      this.deal(card.id);
    }
  }

  /** Shows the card at the cursor, and goes on showing it for as long as it is the one being written. */
  async followCardAtCursor(): Promise<void> {
    await this.check();
    this.followedIndex = findCardAtCursor(this.store.getState())?.index;
    this.keepFollowedCardDealt();
    this.turnToCard();
  }

  restart(carried?: Legacy): void {
    const { playable } = this.store.getState();
    playable?.game.replace(startCareer(playable.rulebook, carried));
    this.turnToCard();
  }

  private turnToCard(): void {
    this.store.setState(({ deals }) => ({ deals: deals + 1 }));
  }

  private keepFollowedCardDealt(): void {
    const state = this.store.getState();
    const card = findCardAtCursor(state);
    if (card && card.index === this.followedIndex) {
      state.playable?.game.send({ type: 'deal', event: card.id });
    } else if (state.checked?.rulebook) {
      this.followedIndex = undefined;
    }
  }

  private async runCheck(): Promise<void> {
    const { edits } = this;
    const { packJson, ...found } = await this.worker
      .run(async (tasks) => {
        const { media } = this.session.state;
        if (media !== this.sentMedia) {
          this.sentMedia = media;
          const stored = await gatherStoredMedia(Object.values(media));
          await tasks.setMedia(
            Object.entries(media).flatMap(([name, hash]) =>
              stored.has(hash) ? { name, content: stored.get(hash)!.bytes } : [],
            ),
          );
        }
        return tasks.checkDraft(this.session.state.files);
      })
      .catch(describeFailure);
    // The author has typed on. Its lines have moved, and compiling it would hold up the next key.
    if (edits !== this.edits) {
      return;
    }
    this.checkedEdits = edits;
    const rulebook = packJson === null ? null : openPack(packJson);
    const checked = { ...found, rulebook };
    this.store.setState({
      checked,
      ...(rulebook && { playable: { ...checked, rulebook, game: this.moveGameTo(rulebook) } }),
    });
    this.keepFollowedCardDealt();
  }

  /** The author's own notes go straight to the draft's feedback, as the game beside it is not saved. */
  private startGame(rulebook: Rulebook): LocalSession {
    const game: LocalSession = createLocalSession(startCareer(rulebook), () =>
      this.restart(carryOver(game.state, game.state.past)),
    );
    game.onEvent(({ type }) => {
      const { player, seed, notes } = game.state;
      if (type === 'noted' && notes.length > 0) {
        this.session.send({
          type: 'addReview',
          review: { player, seed, notes: structuredClone([...notes]) },
        });
      }
    });
    return game;
  }

  private moveGameTo(rulebook: Rulebook): LocalSession {
    const game = this.store.getState().playable?.game;
    if (!game) {
      return this.startGame(rulebook);
    }
    // Under another id it is another story, which should not begin with the last one's money.
    const isSameStory = game.state.rulebook.pack.id === rulebook.pack.id;
    const career = isSameStory ? game.upgraded(rulebook) : startCareer(rulebook);
    // Naming a new card would be reported as the loss of the one on the desk.
    game.replace(this.followedIndex === undefined ? career : { ...career, packChanges: [] });
    return game;
  }
}

function describeFailure(error: unknown): CheckResult {
  const message = describeError(error);
  const problems: Problem[] = [{ severity: 'error', code: 'unreadable', message, path: '' }];
  return { problems, packJson: null, landmarks: [], wordCount: 0 };
}

function startCareer(rulebook: Rulebook, carried?: Legacy): CareerState {
  const seed = Math.random().toString(36).slice(2, 8);
  return simulation.create({ seed, pack: packText(rulebook), practice: true, carried });
}

export function findLandmarkAtCursor({
  checked,
  file,
  cursorLine,
}: WorkbenchState): Landmark | undefined {
  return checked?.landmarks.findLast((each) => each.line <= cursorLine && each.file === file);
}

export function findCardAtCursor(state: WorkbenchState): Card | undefined {
  const { section, index } = findLandmarkAtCursor(state) ?? {};
  return section === 'events' ? state.checked?.rulebook?.cards[index ?? -1] : undefined;
}

export function findPersonAtCursor(state: WorkbenchState): Character | undefined {
  const { section, index } = findLandmarkAtCursor(state) ?? {};
  return section === 'characters' ? state.checked?.rulebook?.characters[index ?? -1] : undefined;
}

export const WorkbenchContext = createContext<Workbench | null>(null);

export function useWorkbench(): Workbench {
  return use(WorkbenchContext)!;
}

export function useWorkbenchState<Value>(select: (state: WorkbenchState) => Value): Value {
  return useStore(useWorkbench().store, select);
}

/** What the tools that need a working pack are given. */
export interface ToolProps {
  rulebook: Rulebook;
  game: LocalSession;
}
