import { HINTS, REPEATS_BEFORE_HINT } from '../content/hints';
import type { Career } from '../sim/career/career';
import { turnOf } from '../sim/play/turn';
import { wordsOf } from './words';

/** What a player needs to be told under the card on the desk, if anything. */
export function findHint(career: Career): string | undefined {
  return hasRunDry(career)
    ? `The cards have begun to repeat. “${wordsOf(career.rulebook).retire}” tells your story, whenever you like.`
    : HINTS[turnOf(career)];
}

/** No story ends by itself, so at the top a player could wait for ever for something new. */
function hasRunDry({ rulebook: { cards, stages }, stage, card, diary, values }: Career): boolean {
  const timesSeen = (id: string): number => {
    const seen = cards.find((each) => each.id === id);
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
