import type { IconName, Mood } from '../content/vocabulary';
import { resultsOf, type Action, type Card, type Choice } from '../pack/rulebook';
import type { Character } from '../pack/schema';
import { evaluateNumber, holds } from '../pack/values';
import type { Career } from '../sim/career/career';
import type { Change, Entry } from '../sim/career/records';
import { findObstacle, listActions } from '../sim/play/actions';
import { hasOpenChoice, turnsToRest } from '../sim/play/deck';
import { turnOf } from '../sim/play/position';
import { oddsPercent, PASS } from '../sim/play/turn';
import { say } from './language';
import { pictureOf, type Picture } from './media';
import { describeLack, describeNeed } from './needs';
import { formatNumber } from './numbers';
import { moodOf } from './people';
import { listStakes, type Stake } from './stakes';
import { countTurns, fillText, nameStat, printPhrase, titleOf } from './words';

export interface ShownOption {
  id: string;
  label: string;
  subtitle: string;
  /** Null while it is open. */
  lockedReason: string | null;
  oddsPercent: number | null;
  stakes: Stake[];
}

export interface ShownAction extends ShownOption {
  /** Such as "Money $20" and "1 day". */
  costs: string[];
  icon: IconName | null;
  character: Character | null;
}

export interface ShownCard {
  turn: number;
  step: number;
  isOpening: boolean;
  event: string;
  /** Empty when the pack gives none. */
  title: string;
  subtitle: string;
  text: string;
  character: Character | null;
  mood: Mood;
  icon: IconName | null;
  picture: Picture | null;
  /** The names of files in the pack. The music is the card's own, or its stage's, or the pack's. */
  sound: string | null;
  music: string | null;
  /** What the card itself did as it was dealt. */
  changes: readonly Change[];
  options: ShownOption[];
}

/** The card on the desk, as the player sees it. */
export function showCard(career: Career): ShownCard {
  const { card, values, step, dealt } = career;
  const last = career.ended ? showAnswered(career) : null;
  if (last) {
    return last;
  }
  const offered = card.choices.filter(({ visible }) => holds(visible, values));
  return {
    ...showLooks(career, card, turnOf(career), step),
    title: fillText(career, card.title),
    subtitle: fillText(career, card.subtitle),
    text: fillText(career, card.description),
    changes: dealt,
    options: (career.ended ? [] : hasOpenChoice(card, values) ? offered : [...offered, PASS]).map(
      (choice) => showOption(career, choice),
    ),
  };
}

/** The card or action that was last answered, in the words that it had then, and with no options. */
export function showAnswered(career: Career): ShownCard | null {
  const { rulebook, lastCard, diary } = career;
  const entry = diary.at(-1);
  const card = entry && rulebook.findCard(entry.event);
  if (!card || !lastCard) {
    return null;
  }
  return {
    ...showLooks(career, card, entry.turn, entry.step),
    title: printPhrase(rulebook, entry.title),
    subtitle: printPhrase(rulebook, lastCard.subtitle),
    text: printPhrase(rulebook, lastCard.description),
    // An action's entry keeps what the card that it set aside had done.
    changes: card.index < rulebook.cards.length ? entry.dealt : [],
    options: [],
  };
}

function showLooks(
  career: Career,
  card: Card,
  turn: number,
  step: number,
): Omit<ShownCard, 'title' | 'subtitle' | 'text' | 'changes' | 'options'> {
  const { character, definition } = card;
  return {
    turn,
    step,
    isOpening: turn === 0,
    event: card.id,
    character,
    mood: definition.mood ?? (character ? moodOf(career, character) : 'calm'),
    icon: definition.icon ?? null,
    picture: pictureOf(definition),
    sound: definition.sound ?? null,
    music: definition.music ?? career.stage.definition.music ?? career.rulebook.pack.music ?? null,
  };
}

function showOption(career: Career, choice: Choice): ShownOption {
  return {
    id: choice.id,
    label:
      choice === PASS ? say(career.rulebook, 'option.continue') : fillText(career, choice.label),
    subtitle: fillText(career, choice.subtitle),
    lockedReason: explainLock(career, choice),
    oddsPercent: choice.gamble && oddsPercent(choice.gamble, career.values),
    stakes: listStakes(career, choice),
  };
}

export function explainLock(career: Career, { requires, lockedReason }: Choice): string | null {
  if (requires === null || requires.holds(career.values)) {
    return null;
  }
  const { rulebook } = career;
  return (
    fillText(career, lockedReason) ||
    say(rulebook, 'need.locked', { lack: describeLack(rulebook, describeNeed(career, requires)) })
  );
}

export function showActions(career: Career): ShownAction[] {
  const { rulebook, values } = career;
  return listActions(career).map((action) => ({
    ...showOption(career, action.choices[0]!),
    lockedReason: explainObstacle(career, action),
    costs: [
      ...action.cost.map(({ field, amount }) =>
        say(rulebook, 'action.cost', {
          name: nameStat(rulebook, field),
          amount: formatNumber(rulebook, field, evaluateNumber(amount, values)),
        }),
      ),
      ...(action.takesTurn ? [countTurns(rulebook, 1)] : []),
    ],
    icon: action.definition.icon ?? null,
    character: action.character,
  }));
}

function explainObstacle(career: Career, action: Action): string | null {
  const { rulebook, values } = career;
  switch (findObstacle(career, action)) {
    case 'resting':
      return say(rulebook, 'action.resting', {
        turns: countTurns(rulebook, turnsToRest(action, values)),
      });
    case 'busy':
      return say(rulebook, 'action.busy');
    default:
      return explainLock(career, action.choices[0]!);
  }
}

/** An entry of the diary in words, and the file of the sound that its answer makes. */
export function showEntry(
  career: Career,
  entry: Entry,
): { title: string; choice: string; outcome: string; sound: string | null } {
  const { rulebook } = career;
  const card = rulebook.findCard(entry.event);
  const choice = card?.choices.find(({ id }) => id === entry.option);
  const [own, success, failure] = choice ? resultsOf(choice) : [];
  const branch = entry.luck && { success, failure }[entry.luck];
  return {
    title: printPhrase(rulebook, entry.title) || (card ? titleOf(career, card) : ''),
    choice:
      entry.option === PASS.id
        ? say(rulebook, 'option.continue')
        : printPhrase(rulebook, entry.choice),
    outcome: printPhrase(rulebook, entry.outcome).trim(),
    sound: branch?.definition.sound ?? own?.definition.sound ?? null,
  };
}
