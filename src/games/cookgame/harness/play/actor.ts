import { waitSteps, type Script } from '../../../../core/bots';
import type { Send } from '../../../../core/harness';
import { TICKS_PER_SECOND } from '../../content/tuning';
import { rejectionOf } from '../../sim/simulation';
import type { Command } from '../../sim/state/commands';
import type { State } from '../../sim/state/state';

/** A way of playing. The experiments compare the expert with bots that differ in one habit. */
export interface Style {
  mixes: boolean;
  produces: boolean;
  /** Keeps its heat down, looks round before a deal, and hides when it is wanted. */
  careful: boolean;
  /** Does favours, showdowns and night runs, and looks for what is hidden. */
  adventurous: boolean;
}

export interface Actor {
  state: State;
  send: Send<Command>;
  style: Style;
  /** The recipes in use, and what was known when they were planned. */
  menu: { steps: string[][]; plannedAt: string; turn: number };
}

/** The seconds that a practised player spends in a panel. */
export const PAUSES = { glance: 1, click: 2, panel: 4, thought: 10, scene: 12, puzzle: 30 };

export function createActor(state: State, send: Send<Command>, style: Style): Actor {
  return { state, send, style, menu: { steps: [], plannedAt: '', turn: 0 } };
}

export function pause(seconds: number): Script {
  return waitSteps(Math.round(seconds * TICKS_PER_SECOND));
}

export function can({ state }: Actor, command: Command): boolean {
  return rejectionOf(state, command) === null;
}

/** Sends a command and, if it is accepted, pays a person's time for it. */
export function* sendAndWait(
  actor: Actor,
  command: Command,
  seconds = PAUSES.click,
): Script<boolean> {
  if (actor.send(command)) {
    return false;
  }
  yield* pause(seconds);
  return true;
}
