/** One for each of the first few turns, shown under the options. */
export const HINTS: Record<number, string> = {
  1: 'Pick an answer. None is the right one, and all are remembered.',
  2: 'The signs on an answer show which stats it may move, up or down. A dark sign means a lot.',
  3: 'Your next step up, and what it takes, is always shown with your stats.',
  5: 'People remember what you did, and it shows on their faces.',
  8: 'You can’t lose. Stop whenever you like, and read how your story went.',
};

/** After so many old cards in a row on the last stage, the player is reminded that they can stop. */
export const REPEATS_BEFORE_HINT = 8;
