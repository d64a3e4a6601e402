// Measures of whether a pack's cards are choices, and two simple ways of playing Corporate Ladder.
import { isOpen } from '../../src/games/ladder/sim/play/deck';
import { turnOf } from '../../src/games/ladder/sim/play/position';
import { PASS, playAnswer, startPosition } from '../../src/games/ladder/sim/play/turn';
import { valueAfter } from '../../src/games/ladder/pack/values';

export const REPUTATIONS = ['reputation.goodwill', 'reputation.dread', 'skills.competence'];

/** By path, what an answer adds to each stat that the player sees. A gamble counts half each way. */
function listGains({ edits, gamble }) {
  const gains = new Map<string, number>();
  const parts = gamble ? [edits, gamble.success.edits, gamble.failure.edits] : [edits];
  parts.forEach((part, index) => {
    for (const { field, op, value } of part) {
      if (op === 'add' && !field.hidden) {
        const sign = field.definition.better === 'low' || field.path.endsWith('.grudge') ? -1 : 1;
        gains.set(field.path, (gains.get(field.path) ?? 0) + (sign * value) / (index > 0 ? 2 : 1));
      }
    }
  });
  return gains;
}

/** Each reputation is the one most raised by some answer, so that a player need not read the card. */
export function offersOneOfEach({ choices }) {
  const raised = choices.map((choice) => {
    const gains = listGains(choice);
    const gainOf = (path) => gains.get(path) ?? 0;
    return REPUTATIONS.filter((path) => gainOf(path) > 0).sort((a, b) => gainOf(b) - gainOf(a))[0];
  });
  return REPUTATIONS.every((path) => raised.includes(path));
}

/** The unlocked answers that are at least as good as all their fellows, in every stat that counts. */
export function listFreeLunches({ choices }, counts = (_path: string) => true) {
  const gains = choices.map(listGains);
  const isAsGood = (mine, theirs) =>
    [...mine.keys(), ...theirs.keys()]
      .filter(counts)
      .every((path) => (mine.get(path) ?? 0) >= (theirs.get(path) ?? 0));
  return choices.filter(
    (choice, index) =>
      !choice.definition.secret &&
      !choice.definition.lockedReason &&
      !choice.nextStage &&
      gains.every((theirs) => isAsGood(gains[index], theirs)),
  );
}

/**
 * Plays a career by looking one answer ahead, and gives the turn on which it reached the top, or
 * Infinity. `worth` is what a point of each stat is worth to it. It takes every promotion.
 */
export function climbGreedily(rulebook, seed, worth, { origin = '', turns = 250 } = {}) {
  const position = startPosition(rulebook, seed);
  const score = (choice) => {
    const rise = (choice.nextStage?.rank ?? position.stage.rank) - position.stage.rank;
    const values = position.values.slice();
    for (const edit of choice.edits) {
      values[edit.field.slot] = valueAfter(edit, values);
    }
    return Object.entries(worth).reduce(
      (sum, [path, each]) => sum + each * values[rulebook.findField(path).slot],
      1000 * rise + (choice.id === origin ? 1000 : 0),
    );
  };
  while (turnOf(position) <= turns) {
    if (position.stage === rulebook.stages.at(-1)) {
      return turnOf(position);
    }
    const open = position.card.choices.filter((choice) => isOpen(choice, position.values));
    playAnswer(position, open.sort((a, b) => score(b) - score(a))[0] ?? PASS);
  }
  return Infinity;
}
