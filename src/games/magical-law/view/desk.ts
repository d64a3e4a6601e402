import { createContext, useContext } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import type { Session } from '../../../shell/session/session';
import { useProjection } from '../../../shell/session/use-projection';
import { notify } from '../../../shell/ui/messages';
import { KEEP_SITE, type LandId } from '../content/lands';
import type { Layout } from '../sim/blueprints/blueprint';
import type { Command, GameEvent } from '../sim/commands';
import type { Point } from '../sim/map/geometry';
import type { State } from '../sim/state';
import { nearestLand, WORLD_AREA } from './art/ground/island';
import { ProductionLog } from './books/production-log';
import type { Tool } from './building/tool';
import { Camera } from './camera/camera';
import { chime } from './sound/chimes';

export type GameSession = Session<State, Command, GameEvent>;

export type BookId =
  | 'research'
  | 'recipes'
  | 'goalRecipes'
  | 'charts'
  | 'stock'
  | 'blueprints'
  | 'alerts'
  | 'laws'
  | 'chronicle'
  | 'briefing'
  | 'score'
  | 'victory';

/** What the player has chosen, as opposed to what the world holds. None of it is saved. */
export interface Choices {
  tool: Tool | null;
  shelf: string;
  /** A tile of the building in the inspector. */
  inspected: Point | null;
  clipboard: Layout;
  book: BookId | null;
  /** How often a link has sent the camera somewhere, so that panels can get out of the way. */
  journeys: number;
  /** The land at which the book of laws opens. */
  lesson: LandId;
  speed: number;
  halted: boolean;
  /** The tutor has not been sent away. */
  tutored: boolean;
  /** The panels are put away, to show the map alone. */
  bare: boolean;
}

/** What the map and all the panels of one game share. */
export interface Desk {
  session: GameSession;
  camera: Camera;
  choices: StoreApi<Choices>;
  log: ProductionLog;
}

export const WORKING_TILE_PIXELS = 40;

export function createDesk(session: GameSession): Desk {
  // Panels read the camera before the map frames it, and must not take that for a visit to a land.
  const camera = new Camera(WORLD_AREA, { ...KEEP_SITE, tilePixels: WORKING_TILE_PIXELS });
  const choices = createStore<Choices>(() => ({
    tool: null,
    shelf: 'roads',
    inspected: null,
    journeys: 0,
    clipboard: [],
    book:
      session.state.mode === 'portal' && session.state.tick === 0 && !session.spectating
        ? 'briefing'
        : null,
    lesson: 'kingdom',
    speed: 1,
    halted: false,
    bare: false,
    tutored: !session.spectating,
  }));
  return { session, camera, choices, log: new ProductionLog() };
}

export function refuse(reason: string): void {
  chime('refuse');
  notify(reason);
}

/** Sends a command, and tells the player why if it is refused. */
export function order({ session }: Desk, command: Command): boolean {
  const rejection = session.send(command);
  if (rejection) {
    refuse(rejection.reason);
  }
  session.redraw();
  return rejection === null;
}

export function take({ choices }: Desk, tool: Tool | null): void {
  choices.setState(tool ? { tool, inspected: null, book: null } : { tool });
}

/** A book with a chapter for each land opens at the land that is in view. */
export function openBook({ camera, choices }: Desk, book: BookId | null): void {
  chime('quill');
  choices.setState({ book, lesson: nearestLand(camera.x, camera.y).id });
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) {
    throw new Error('This panel belongs inside the play screen.');
  }
  return desk;
}

export function useChoice<Value>(select: (choices: Choices) => Value): Value {
  return useStore(useDesk().choices, select);
}

/** Plain data from the world, read again about ten times a second. */
export function useWorld<Value>(select: (state: State) => Value): Value {
  return useProjection(useDesk().session, select);
}
