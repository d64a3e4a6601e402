import type { MessageId } from './messages/catalogue';

/** One for each of the first few turns, shown under the options. */
export const HINTS: Record<number, MessageId> = {
  1: 'hint.answer',
  2: 'hint.stakes',
  3: 'hint.goal',
  5: 'hint.people',
  8: 'hint.retire',
};

/** After so many old cards in a row on the last stage, the player is reminded that they can stop. */
export const REPEATS_BEFORE_HINT = 8;
