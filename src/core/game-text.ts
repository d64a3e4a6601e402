import type { Rejection } from './simulation';

/** A few facts about a state, for the save list, the library card and the command line. */
export interface Summary {
  /** One short line of progress, such as "Day 4, best grade A". */
  headline: string;
  [fact: string]: unknown;
}

/** A rejection, with the sentence that tells a player why. */
export interface ExplainedRejection extends Rejection {
  reason: string;
}

/** What the shell and the command line need of a game's `text/` layer. The rules never read it. */
export interface GameText<State, GameRejection extends Rejection = Rejection> {
  explain(rejection: GameRejection, state: State): string;
  summarize(state: State): Summary;
}

export function withReason<State>(
  text: GameText<State>,
  rejection: Rejection | null,
  state: State,
): ExplainedRejection | null {
  return rejection && { ...rejection, reason: text.explain(rejection, state) };
}
