import { createContext, use } from 'react';
import { createStore, useStore } from 'zustand';
import type { Session, Unsubscribe } from '../../../../shell/session/session';
import { notify } from '../../../../shell/ui/messages';
import type { Position } from '../../pack/problems';
import { readPackFiles, type ReadPack } from '../../pack/read/read';
import type { PackFile } from '../../pack/read/unwrap';
import type { Card, Rulebook } from '../../pack/rulebook';
import type { Character } from '../../pack/schema';
import type { Career } from '../../sim/career/career';
import { upgradeCareer } from '../../sim/saves/restore';
import { simulation } from '../../sim/simulation';
import { createLocalSession, type LocalSession } from '../play/local-session';
import type { Draft, DraftCommand, DraftEvent } from './draft/draft';

// Long enough that a word in mid-typing is not called a mistake.
const CHECK_DELAY_MILLISECONDS = 400;

/** The screen is too narrow for the game to sit beside the tools. page/workshop.css agrees. */
export const NARROW_SCREEN = '(width < 900px)';

export type DraftSession = Session<Draft, DraftCommand, DraftEvent>;
export type Tab = 'write' | 'cards' | 'map' | 'state' | 'playtest' | 'feedback' | 'play';

interface WorkbenchState {
  checked: ReadPack;
  /** The draft has changed since `checked`, so its lines may have moved. */
  stale: boolean;
  /** The last version that had no errors, and the game that is running on it. */
  playable: { rulebook: Rulebook; locate: ReadPack['locate']; game: LocalSession } | null;
  tab: Tab;
  file: string;
  cursorLine: number;
  /** The field of the pack that the cursor is under. */
  cursorSection: string | undefined;
  /** Counts the author's requests for a card. Each turns the game back to its card, from any tab. */
  deals: number;
  /** Where the editor has been asked to go. */
  target: Position | null;
}

/** Keeps the checks and the running game in step with a draft, and moves between the tools. */
export class Workbench {
  readonly session: DraftSession;
  readonly store;
  /** A file that has not changed is handed over as the same object, and is not parsed again. */
  private packFiles: PackFile[] = [];
  /** The place in the pack of a new card. Its id is no guide, since that is being typed over. */
  private followedIndex: number | undefined;

  constructor(session: DraftSession) {
    this.session = session;
    const names = session.state.files.map(({ name }) => name);
    this.store = createStore<WorkbenchState>(() => ({
      ...this.read(null),
      tab: 'write',
      file: names.find((name) => name.startsWith('pack.')) ?? names[0]!,
      cursorLine: 1,
      cursorSection: undefined,
      deals: 0,
      target: null,
    }));
  }

  followEdits(): Unsubscribe {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const unsubscribe = this.session.onEvent(() => {
      this.store.setState({ stale: true });
      clearTimeout(timer);
      timer = setTimeout(() => this.check(), CHECK_DELAY_MILLISECONDS);
    });
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }

  /** Catches up with the draft at once. */
  check(): ReadPack {
    const { stale, playable } = this.store.getState();
    if (stale) {
      this.store.setState(this.read(playable));
      this.keepFollowedCardDealt();
    }
    return this.store.getState().checked;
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
    this.reveal(this.store.getState().playable?.locate(['events', index]) ?? {});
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

  playCardAtCursor(): void {
    this.check();
    const card = findCardAtCursor(this.store.getState());
    if (card) {
      this.deal(card.id);
    }
  }

  /** Shows the card at the cursor, and goes on showing it for as long as it is the one being written. */
  followCardAtCursor(): void {
    this.check();
    this.followedIndex = findCardAtCursor(this.store.getState())?.index;
    this.keepFollowedCardDealt();
    this.turnToCard();
  }

  restart(): void {
    const { playable } = this.store.getState();
    playable?.game.replace(startCareer(playable.rulebook));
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
    } else if (state.checked.ok) {
      this.followedIndex = undefined;
    }
  }

  private read(
    before: WorkbenchState['playable'],
  ): Pick<WorkbenchState, 'checked' | 'stale' | 'playable'> {
    this.packFiles = this.session.state.files.map(({ name, text }) => {
      const known = this.packFiles.find((file) => file.name === name && file.content === text);
      return known ?? { name, content: text };
    });
    const checked = readPackFiles(this.packFiles);
    const { rulebook, locate } = checked;
    if (!rulebook) {
      return { checked, stale: false, playable: before };
    }
    if (before) {
      const career = upgradeCareer(before.game.state, rulebook);
      // Naming a new card would be reported as the loss of the one on the desk.
      const isNaming = this.followedIndex !== undefined;
      before.game.replace(isNaming ? { ...career, packChanges: [] } : career);
    }
    const game = before?.game ?? createLocalSession(startCareer(rulebook));
    return { checked, stale: false, playable: { rulebook, locate, game } };
  }
}

function startCareer({ pack }: Rulebook): Career {
  return simulation.create({ seed: Math.random().toString(36).slice(2, 8), pack, practice: true });
}

export function findCardAtCursor(state: WorkbenchState): Card | undefined {
  return findAtCursor(state, 'events', state.checked.rulebook?.cards);
}

export function findPersonAtCursor(state: WorkbenchState): Character | undefined {
  return findAtCursor(state, 'characters', state.checked.rulebook?.characters);
}

/** The last of a section's items that begins at or above the cursor, while it is in that section. */
function findAtCursor<Item>(
  { checked, file, cursorLine, cursorSection }: WorkbenchState,
  section: 'events' | 'characters',
  items: Item[] = [],
): Item | undefined {
  if ((cursorSection ?? 'events') !== section) {
    return undefined;
  }
  return items.findLast((_, index) => {
    const start = checked.locate([section, index]);
    return start.file === file && (start.line ?? Infinity) <= cursorLine;
  });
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
