import type { ZodType } from 'zod';

/** Hands an event to the presentation. Events never feed back into the rules. */
export type Emit<Event> = (event: Event) => void;

/** Why a command was refused. A game's own rejections add ids and numbers, and its text words them. */
export interface Rejection {
  code: string;
}

/** Turns the data of one save version into the next. It must import no live rules. */
export type Migration = (data: unknown) => unknown;

/** A game's rules: pure, deterministic, and driven only by commands and ticks. */
export interface Simulation<Options, State, Command, Event> {
  id: string;
  /** Raise it whenever the same commands would give another state: old replays then go unverified. */
  rulesVersion: number;
  /** Null when time passes only through commands. */
  ticksPerSecond: number | null;
  /** `migrations[0]` turns version 1 into 2, so the current save version is the length plus one. */
  migrations: readonly Migration[];
  /** The schemas guard what is read from a replay file. They must not alter a valid value. */
  optionsSchema: ZodType<Options>;
  commandSchema: ZodType<Command>;
  create(options: Options): State;
  /** Mutates the state, or returns a rejection and changes nothing. */
  apply(state: State, command: Command, emit: Emit<Event>): Rejection | null;
  step(state: State, emit: Emit<Event>): void;
  /** Plain JSON data. It is serialised at once, so it may share parts with the state. */
  save(state: State): unknown;
  /**
   * For a large game: what `save` gives, with its long top-level lists of integers as `Int32Array`s
   * of their own. An autosave leaves writing those out to a worker. `finishDraft` makes `save` of it.
   */
  draft?(state: State): object;
  /** Validates data of the current save version, or throws an `InputError` that names the cause. */
  load(data: unknown): State;
}

export function finishDraft(draft: object): object {
  return Object.fromEntries(
    Object.entries(draft).map(([key, value]) => [
      key,
      value instanceof Int32Array ? listOf(value) : value,
    ]),
  );
}

/** Several times as fast as `Array.from`. */
function listOf(integers: Int32Array): number[] {
  const list: number[] = [];
  for (let index = 0; index < integers.length; index++) {
    list.push(integers[index]!);
  }
  return list;
}
