import type { ComponentType } from 'react';
import type { GameText, Summary } from '../../core/game-text';
import type { Harness } from '../../core/harness';
import type { Simulation } from '../../core/simulation';
import type { Controls } from '../input/controls';
import type { Session } from '../session/session';
import type { GameSetting } from '../settings/settings';
import type { Challenge } from '../sharing/challenge';

export interface StartSettings {
  /** The new slot's name in the list of saves. */
  name?: string;
  /** False plays without a slot, as a practice mode might. */
  saved?: boolean;
}

export interface SavedGame<State = unknown> {
  id: string;
  name: string;
  /** The headline, and those facts that are not lists or tables. Version 0.1 kept only the headline. */
  summary: Summary;
  resume(): void;
  /** Its state, to look at, or null if it does not load. */
  read(): Promise<State | null>;
}

/** What a title screen can do. */
export interface Launcher<Options, State = unknown> {
  /** The slots that can be played, the one played last first. Challenges are left out. */
  saves: SavedGame<State>[];
  /** Starts a game in a new slot; nothing is ever overwritten. */
  start(options: Options, settings?: StartSettings): void;
  /** Plays a challenge in a slot of its own. With `resume`, a slot that it already has goes on. */
  startChallenge(challenge: Challenge, settings?: { resume: boolean }): void;
}

/** How a game's challenge links become games. */
export interface Challenges<Options> {
  /** The game and its slot's name. The link is anyone's text: throw an `InputError` for a bad one. */
  prepare(challenge: Challenge): Promise<{ options: Options; name: string }>;
  formatScore(score: number, mode: string): string;
}

/** Everything that the shell needs to turn a simulation into a page. */
export interface GameDefinition<Options, State, Command, Event> {
  simulation: Simulation<Options, State, Command, Event>;
  text: GameText<NoInfer<State>>;
  title: string;
  /** From `defineControls`. */
  controls: Controls;
  /** The settings that this game honours, besides those that every game has. */
  settings?: readonly GameSetting[];
  needsWebGL: boolean;
  /** It should include `<TitleLinks />`, which leads to saves, settings, watching and the library. */
  TitleScreen: ComponentType<{ launcher: Launcher<Options, NoInfer<State>> }>;
  /** The shell adds the pause button in the top right corner, so keep 60 px square free there. */
  PlayScreen: ComponentType<{ session: Session<State, Command, Event> }>;
  /** Marks the key actions that autosave at once. */
  savesOn(event: Event): boolean;
  /** Loaded on demand, for `?harness` and `?watch=`. Without it the page offers neither. */
  loadHarness?(): Promise<Harness<Options, State, Command, Event>>;
  /** Brings a state that was just loaded up to date with content that lives outside the save. */
  afterLoad?(state: State, readOtherSaves: () => Promise<State[]>): Promise<State>;
  /** Whether `afterLoad` took anything away. If so, play goes on in a new slot and the old one stays. */
  lostInLoading?(state: State): boolean;
  challenges?: Challenges<NoInfer<Options>>;
  /** Starts or resumes a date's daily, for the library's board, which links to `#daily`. */
  playDaily?(launcher: Launcher<NoInfer<Options>, NoInfer<State>>, date: string): void;
  /** The way to the library from this page: '../' unless given, null for a page on its own. */
  libraryHref?: string | null;
  /** Keeps this page's slots apart from others of the same simulation. */
  shelf?: string;
}
