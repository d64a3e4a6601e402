import { createContext, useContext } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import { rumble } from '../../../shell/input/rumble';
import type { Session } from '../../../shell/session/session';
import { useProjection } from '../../../shell/session/use-projection';
import { notify } from '../../../shell/ui/messages';
import { KEEP_SITE, type Area, type LandId } from '../content/lands';
import type { Layout } from '../sim/blueprints/blueprint';
import type { Command, GameEvent } from '../sim/commands';
import type { Point } from '../sim/map/geometry';
import type { ReadonlyState, State } from '../sim/state';
import { nearestLand, WORLD_AREA } from './art/ground/island';
import type { Tool } from './building/tool';
import { Camera } from './camera/camera';
import { playCue } from './sound/cues';

export type GameSession = Session<State, Command, GameEvent>;

export type BookId =
  | 'research'
  | 'recipes'
  | 'goalRecipes'
  | 'planner'
  | 'contracts'
  | 'charts'
  | 'stock'
  | 'blueprints'
  | 'alerts'
  | 'laws'
  | 'greatLaws'
  | 'chronicle'
  | 'briefing'
  | 'score'
  | 'victory';

export const OVERLAYS = ['busy', 'mana', 'soil', 'souls', 'heat'] as const;
export type Overlay = (typeof OVERLAYS)[number];

/** What the player has chosen, as opposed to what the world holds. */
export interface UiState {
  tool: Tool | null;
  /** A line has been begun by a click or a tap, and the map is free to move until the next. */
  lineWaits: boolean;
  shelf: string;
  /** A tile of the building in the inspector. */
  inspected: Point | null;
  /** The area whose survey is on show. */
  surveyed: Area | null;
  overlay: Overlay | null;
  /** What the planner is working out: one good, or else the goal's whole standing order. */
  planned: {
    item: string;
    perMinute: number;
    ways: Record<string, string>;
    whole?: boolean;
  } | null;
  clipboard: Layout;
  book: BookId | null;
  /** How often a link has sent the camera somewhere, so that panels can get out of the way. */
  cameraJumps: number;
  /** The land at which the book of laws opens. */
  lesson: LandId;
  /** The lands whose lesson has been shown. */
  landsTaught: LandId[];
  /** The page of an ending, from the moment that it is earned until it is closed. */
  unreadEnding: 'victory' | 'score' | null;
  speed: number;
  timeStopped: boolean;
  /** The tutor has not been sent away. */
  hintsShown: boolean;
  /** The panels are put away, to show the map alone. */
  panelsHidden: boolean;
}

/** What the map and all the panels of one game share. */
export interface GameView {
  session: GameSession;
  camera: Camera;
  ui: StoreApi<UiState>;
  /** A picture of part of the map, for a result card. The map supplies it once it is running. */
  photograph(area: Area): HTMLCanvasElement;
}

export const SPEEDS = [1, 2, 4, 8];
export const WORKING_TILE_PIXELS = 40;

export function createGameView(session: GameSession): GameView {
  // Panels read the camera before the map frames it, and must not take that for a visit to a land.
  const camera = new Camera(WORLD_AREA, { ...KEEP_SITE, tilePixels: WORKING_TILE_PIXELS });
  const ui = createStore<UiState>(() => ({
    tool: null,
    lineWaits: false,
    shelf: 'roads',
    inspected: null,
    cameraJumps: 0,
    surveyed: null,
    overlay: null,
    planned: null,
    clipboard: [],
    book:
      session.state.mode === 'portal' && session.state.tick === 0 && !session.spectating
        ? 'briefing'
        : null,
    lesson: 'kingdom',
    landsTaught: [],
    unreadEnding: null,
    speed: 1,
    timeStopped: false,
    panelsHidden: false,
    hintsShown: !session.spectating,
  }));
  return {
    session,
    camera,
    ui,
    photograph: () => document.createElement('canvas'),
  };
}

export function showRefusal(reason: string): void {
  playCue('refuse');
  rumble(0.5);
  notify({ text: reason, topic: 'refusal' });
}

/** Sends a command, and tells the player why if it is refused. */
export function sendCommand({ session }: GameView, command: Command): boolean {
  const rejection = session.send(command);
  if (rejection) {
    showRefusal(rejection.reason);
  }
  session.redraw();
  return rejection === null;
}

export function holdTool({ ui }: GameView, tool: Tool | null): void {
  ui.setState(tool ? { tool, inspected: null, book: null } : { tool });
}

/** A book with a chapter for each land opens at the land that is in view. */
export function openBook({ camera, ui }: GameView, book: BookId | null): void {
  playCue('quill');
  ui.setState({ book, lesson: nearestLand(camera.x, camera.y).id });
}

export const GameContext = createContext<GameView | null>(null);

export function useGame(): GameView {
  const game = useContext(GameContext);
  if (!game) {
    throw new Error('This panel belongs inside the play screen.');
  }
  return game;
}

export function useUi<Value>(select: (ui: UiState) => Value): Value {
  return useStore(useGame().ui, select);
}

/** Plain data from the world, read again about ten times a second. */
export function useGameState<Value>(select: (state: ReadonlyState) => Value): Value {
  return useProjection(useGame().session, select);
}
