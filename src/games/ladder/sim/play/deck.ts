import { nextFloat, pickWeighted, type Random } from '../../../../core/random';
import { TURN_SLOT, type Card, type Choice, type Deck, type Values } from '../../pack/rulebook';
import { holds } from '../../pack/values';

export function isOpen(choice: Choice, values: Values): boolean {
  return holds(choice.requires, values);
}

export function isSpent(card: Card, values: Values): boolean {
  return card.once && values[card.seenSlot] !== 0;
}

/** How many more turns must pass before the card can be dealt again. */
export function turnsToRest(card: Card, values: Values): number {
  const lastSeen = values[card.lastSeenSlot] as number;
  return lastSeen === 0
    ? 0
    : Math.max(0, lastSeen + card.cooldown + 1 - (values[TURN_SLOT] as number));
}

export function hasOpenChoice(card: Card, values: Values): boolean {
  return card.hasUngatedChoice || card.choices.some((choice) => isOpen(choice, values));
}

export function isEligible(card: Card, values: Values): boolean {
  return (
    !isSpent(card, values) &&
    (card.cooldown === 0 || turnsToRest(card, values) === 0) &&
    holds(card.requires, values) &&
    hasOpenChoice(card, values)
  );
}

/**
 * Draws from the whole deck by weight and puts back what is not eligible. That gives each eligible
 * card a chance exactly proportional to its weight, and tests a handful of cards instead of all.
 */
export function drawCard(deck: Deck, values: Values, random: Random): Card {
  const { cards } = deck;
  for (let tries = 0; tries < cards.length; tries++) {
    const card = cardAt(deck, nextFloat(random));
    if (isEligible(card, values)) {
      return card;
    }
  }
  // Nearly all the weight is on cards that can't be dealt. The odds are the same this way.
  return pickWeighted(
    random,
    cards.filter((card) => isEligible(card, values)),
    (card) => card.weight,
  );
}

function cardAt({ cards, ends, shortcuts }: Deck, fraction: number): Card {
  const last = cards.length - 1;
  const point = fraction * ends[last]!;
  let index = shortcuts[Math.floor(fraction * cards.length)]!;
  while (index < last && ends[index]! <= point) {
    index++;
  }
  return cards[index]!;
}
