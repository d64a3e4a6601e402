import { nextFloat, pickWeighted, type Random } from '../../../../core/random';
import { MAX_BLIND_DRAWS, MAX_GATE_DRAWS, MAX_WEIGHT } from '../../content/limits';
import {
  TURN_SLOT,
  type Card,
  type Choice,
  type Deck,
  type Gate,
  type Pile,
  type Tier,
  type Values,
} from '../../pack/rulebook';
import { evaluateNumber, holds } from '../../pack/values';

export function isOpen(choice: Choice, values: Values): boolean {
  return holds(choice.requires, values);
}

export function isSpent(card: Card, values: Values): boolean {
  return card.once && values[card.seenSlot] !== 0;
}

/** How many more turns must pass before the card can be dealt again. */
export function turnsToRest(card: Card, values: Values): number {
  if (card.cooldown === null || values[card.seenSlot] === 0) {
    return 0;
  }
  const due =
    (values[card.lastSeenSlot] as number) + Math.ceil(evaluateNumber(card.cooldown, values)) + 1;
  return Math.max(0, due - (values[TURN_SLOT] as number));
}

export function hasOpenChoice(card: Card, values: Values): boolean {
  return card.hasUngatedChoice || card.choices.some((choice) => isOpen(choice, values));
}

export function isEligible(card: Card, values: Values): boolean {
  return (
    !isSpent(card, values) &&
    turnsToRest(card, values) === 0 &&
    holds(card.requires, values) &&
    hasOpenChoice(card, values)
  );
}

export function weightOf({ weight, weightFormula }: Card, values: Values): number {
  return weightFormula
    ? Math.min(MAX_WEIGHT, Math.max(0, evaluateNumber(weightFormula, values)))
    : weight;
}

function isGateOpen({ slot, low, high, requires }: Gate, values: Values): boolean {
  const value = values[slot] as number;
  return value >= low && value <= high && holds(requires, values);
}

function listEligible(gates: readonly Gate[], values: Values): Card[] {
  const eligible: Card[] = [];
  for (const gate of gates) {
    if (isGateOpen(gate, values)) {
      for (const card of gate.cards) {
        if (isEligible(card, values) && weightOf(card, values) > 0) {
          eligible.push(card);
        }
      }
    }
  }
  return eligible;
}

export function priorityOf({ priority, priorityFormula }: Card, values: Values): number {
  return priorityFormula ? evaluateNumber(priorityFormula, values) : priority;
}

/** Of some eligible cards, those of the highest priority, and that priority. */
function keepHighest(cards: Card[], values: Values): { cards: Card[]; priority: number } {
  const priority = cards.reduce(
    (most, card) => Math.max(most, priorityOf(card, values)),
    -Infinity,
  );
  return { cards: cards.filter((card) => priorityOf(card, values) === priority), priority };
}

/** The eligible cards of the highest priority that has any. */
export function listContenders({ tiers, floatingGates }: Deck, values: Values): Card[] {
  const gates = [floatingGates, ...tiers.flatMap((tier) => [tier.gates, tier.formulaGates])].flat();
  return keepHighest(listEligible(gates, values), values).cards;
}

export function drawCard(
  { tiers, floatingGates, fallback }: Deck,
  values: Values,
  random: Random,
): Card {
  const floating =
    floatingGates.length > 0 ? keepHighest(listEligible(floatingGates, values), values) : null;
  for (const tier of tiers) {
    if (floating && floating.priority > tier.priority) {
      break;
    }
    const card = drawFromTier(
      tier,
      floating?.priority === tier.priority ? floating.cards : null,
      values,
      random,
    );
    if (card) {
      return card;
    }
  }
  // The fallback's options were proved to cover every case, but practice can set a stat to what play can't.
  return floating?.cards.length ? drawAmong(floating.cards, values, random) : fallback!;
}

/**
 * Draws from the whole tier by weight and puts back what is not eligible. That gives each eligible
 * card a chance exactly proportional to its weight, and tests a handful of cards instead of all.
 */
function drawFromTier(
  tier: Tier,
  guests: Card[] | null,
  values: Values,
  random: Random,
): Card | undefined {
  const { cards, gatesByCard } = tier;
  // The cards whose weight or priority is a formula take a stretch of their own, past the end of the line.
  const weighed = listEligible(tier.formulaGates, values);
  guests?.forEach((card) => weighed.push(card));
  const beyond = weighed.reduce((sum, card) => sum + weightOf(card, values), 0);
  const reach = (tier.weight + beyond) / tier.weight;
  // Cards of high priority are seldom eligible, so there drawing blind would be wasted.
  for (
    let draws = tier.priority > 0 ? 0 : Math.min(cards.length, MAX_BLIND_DRAWS);
    draws > 0;
    draws--
  ) {
    const fraction = nextFloat(random) * reach;
    if (!(fraction < 1)) {
      return drawAmong(weighed, values, random);
    }
    const index = indexAt(tier, fraction);
    if (isGateOpen(gatesByCard[index]!, values) && isEligible(cards[index]!, values)) {
      return cards[index];
    }
  }
  // Nearly all the weight is on cards that can't be dealt. The odds are the same in both of these ways.
  const open = tier.gates.filter((gate) => isGateOpen(gate, values));
  for (
    let draws = cards.length > MAX_BLIND_DRAWS && open.length > 0 ? MAX_GATE_DRAWS : 0;
    draws > 0;
    draws--
  ) {
    const gate = pickWeighted(random, [...open, null], (each) => each?.weight ?? beyond);
    const card = gate
      ? gate.cards[indexAt(gate, nextFloat(random))]!
      : drawAmong(weighed, values, random);
    if (isEligible(card, values)) {
      return card;
    }
  }
  const eligible = listEligible(open, values)
    .sort((first, second) => first.index - second.index)
    .concat(weighed);
  return eligible.length > 0 ? drawAmong(eligible, values, random) : undefined;
}

function drawAmong(cards: readonly Card[], values: Values, random: Random): Card {
  return pickWeighted(random, cards, (card) => weightOf(card, values));
}

function indexAt({ ends, shortcuts }: Pile, fraction: number): number {
  const last = ends.length - 1;
  const point = fraction * ends[last]!;
  let index = shortcuts[Math.floor(fraction * ends.length)]!;
  while (index < last && ends[index]! <= point) {
    index++;
  }
  return index;
}
