import type { IconName, Mood } from '../content/vocabulary';
import type { Choice } from '../pack/rulebook';
import type { Character } from '../pack/schema';
import type { Career } from '../sim/career/career';
import { isOpen } from '../sim/play/deck';
import { oddsPercent, turnOf } from '../sim/play/turn';
import { describeLack, describeNeed } from './needs';
import { moodOf } from './people';
import { listStakes, type Stake } from './stakes';
import { fillText, titleOf } from './words';

export interface ShownOption {
  id: string;
  label: string;
  /** Null while it is open. */
  lockedReason: string | null;
  oddsPercent: number | null;
  stakes: Stake[];
}

export interface ShownCard {
  turn: number;
  event: string;
  title: string;
  text: string;
  character: Character | null;
  mood: Mood;
  icon: IconName | null;
  options: ShownOption[];
}

/** The card on the desk, as the player sees it. */
export function showCard(career: Career): ShownCard {
  const { card, values } = career;
  const { character, definition } = card;
  const offered = card.choices.filter(
    (choice) => !choice.definition.secret || isOpen(choice, values),
  );
  return {
    turn: turnOf(career),
    event: card.id,
    title: titleOf(career, card),
    text: fillText(career, definition.description),
    character,
    mood: definition.mood ?? (character ? moodOf(career, character) : 'calm'),
    icon: definition.icon ?? null,
    options: offered.map((choice) => ({
      id: choice.id,
      label: fillText(career, choice.definition.label),
      lockedReason: explainLock(career, choice),
      oddsPercent: choice.gamble && oddsPercent(choice.gamble, values),
      stakes: listStakes(career.stage, choice),
    })),
  };
}

export function explainLock(career: Career, { requires, definition }: Choice): string | null {
  if (requires === null || requires.holds(career.values)) {
    return null;
  }
  return definition.lockedReason
    ? fillText(career, definition.lockedReason)
    : `Needs ${describeLack(describeNeed(career, requires))}`;
}
