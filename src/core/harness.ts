import type { output, ZodObject } from 'zod';
import type { GameText } from './game-text';
import type { Rejection, Simulation } from './simulation';

export type Send<Command> = (command: Command) => Rejection | null;

/** A player made of code. It reads the state and acts only through commands. */
export interface Bot<State, Command> {
  /** Called once before each step. The first state it meets may be any loaded save. */
  act(state: State, send: Send<Command>): void;
  finished(state: State): boolean;
}

export type BotFactory<State, Command> = (seed: string) => Bot<State, Command>;

/** A running game, as a script drives it in Node or in the page. */
export interface Driver<State, Command> {
  readonly state: State;
  send: Send<Command>;
  step(): void;
}

export type ReportProgress = (message: string) => void;

/** A named measurement on the real rules, run by `oddjobs measure`. */
export interface Experiment<Parameters extends ZodObject = ZodObject> {
  description: string;
  /** Values arrive as text, so use `z.coerce`. Every experiment is also given `seed`. */
  parameters: Parameters;
  run(parameters: output<Parameters> & { seed: string }, progress: ReportProgress): object;
}

/** Everything that plays or measures one game without a person. */
export interface Harness<Options, State, Command, Event> {
  simulation: Simulation<Options, State, Command, Event>;
  text: GameText<State>;
  /** The game that a bot starts when nothing else is asked for. */
  defaultOptions(seed: string): Options;
  bots: Record<string, BotFactory<State, Command>> &
    Record<'expert' | 'random', BotFactory<State, Command>>;
  /** Where a run stops when the bot has not finished and no limit was given. */
  stepLimit: number;
  experiments: Record<string, Experiment>;
  /** Throws when the state breaks a rule that must always hold. */
  checkInvariants(state: State): void;
  /** Named gestures for scripts; the page offers them on `window.__t`. */
  verbs?(driver: Driver<State, Command>): object;
}

export type AnyHarness = Harness<unknown, unknown, unknown, unknown>;

/** Infers the type of `run`'s parameters from their schema. */
export function defineExperiment<Parameters extends ZodObject>(
  experiment: Experiment<Parameters>,
): Experiment<Parameters> {
  return experiment;
}
