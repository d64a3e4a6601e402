import { HINTS, REPEATS_BEFORE_HINT } from '../content/hints';
import type { Career } from '../sim/career/career';
import { turnOf } from '../sim/play/position';
import { canEnd } from './cover';
import { say } from './language';
import { wordsOf } from './words';

/** What a player needs to be told under the card on the desk, if anything. */
export function findHint(career: Career): string | undefined {
  const { rulebook, step, ended } = career;
  if (hasRunDry(career) && !canEnd(rulebook)) {
    return say(rulebook, 'hint.repeats', { retire: wordsOf(rulebook).retire });
  }
  const hint = step === 0 && !ended ? HINTS[turnOf(career)] : undefined;
  const isUntrue =
    (hint === 'hint.retire' && canEnd(rulebook)) ||
    (hint === 'hint.goal' && rulebook.stages.length === 1) ||
    (hint === 'hint.people' && rulebook.characters.length === 0);
  return hint && !isUntrue ? say(rulebook, hint) : undefined;
}

/** Where no story ends by itself, at the top a player could wait for ever for something new. */
function hasRunDry({
  rulebook: { findCard, stages },
  stage,
  card,
  diary,
  values,
}: Career): boolean {
  const timesSeen = (id: string): number => {
    const seen = findCard(id);
    return seen ? (values[seen.seenSlot] as number) : 0;
  };
  const recent = diary.slice(-REPEATS_BEFORE_HINT);
  return (
    stage === stages.at(-1) &&
    timesSeen(card.id) > 0 &&
    recent.length === REPEATS_BEFORE_HINT &&
    recent.every(({ event }) => timesSeen(event) > 1)
  );
}
