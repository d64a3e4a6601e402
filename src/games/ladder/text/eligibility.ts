import type { Card, Test, Values } from '../pack/rulebook';
import { readField } from '../pack/values';
import type { Career } from '../sim/career/career';
import { hasOpenChoice, isEligible, isSpent, turnsToRest } from '../sim/play/deck';

export interface Eligibility {
  /** Why the event can't be dealt as things stand. Empty when it can. */
  reasons: string[];
  /** Its share of a deal as things stand, from 0 to 1. */
  chance: number;
}

/** Answers an author's "why can't this event fire?", in the pack's own paths. */
export function explainEligibility({ stage, values }: Career, card: Card): Eligibility {
  const rest = turnsToRest(card, values);
  const reasons = [
    !card.stages.includes(stage) &&
      `It belongs to ${card.stages.map(({ id }) => id).join(', ')}, and the stage is ${stage.id}.`,
    card.weight === 0 && 'Its weight is 0.',
    isSpent(card, values) && `It comes only once, and came on turn ${values[card.lastSeenSlot]}.`,
    rest > 0 && `Its cooldown has ${rest} more ${rest === 1 ? 'turn' : 'turns'} to run.`,
    ...listUnmet(card.requires, values).map((unmet) => `It needs ${unmet}.`),
    ...(hasOpenChoice(card, values) ? [] : card.choices).map(
      ({ id, requires }) =>
        `No option is open: "${id}" needs ${listUnmet(requires, values).join(' and ')}.`,
    ),
  ].filter((reason) => reason !== false);
  if (reasons.length > 0) {
    return { reasons, chance: 0 };
  }
  const total = stage.deck.cards.reduce(
    (sum, each) => sum + (isEligible(each, values) ? each.weight : 0),
    0,
  );
  return { reasons, chance: card.weight / total };
}

function listUnmet(test: Test | null, values: Values): string[] {
  if (test === null || test.holds(values)) {
    return [];
  }
  return test.kind === 'all'
    ? test.parts.flatMap((part) => listUnmet(part, values))
    : [writeTest(test, values)];
}

function writeTest(test: Test, values: Values): string {
  switch (test.kind) {
    case 'compare': {
      const actual = readField(test.field, values);
      const isUnplayed = Number.isNaN(actual) || (test.field.source === 'chose' && actual === '');
      const now = isUnplayed ? 'it has not happened' : `it is ${JSON.stringify(actual)}`;
      return `${test.field.path} ${test.op} ${[test.value].flat().join(' | ')} (${now})`;
    }
    case 'not':
      return `not ${writeTest(test.part, values)}`;
    case 'faulty':
      return 'a condition that has an error';
    default:
      return `${test.kind} of [${test.parts.map((part) => writeTest(part, values)).join(', ')}]`;
  }
}
