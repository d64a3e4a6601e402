import type { Card, Test, Values } from '../pack/rulebook';
import { readField } from '../pack/values';
import type { Career } from '../sim/career/career';
import { hasOpenChoice, isSpent, listContenders, turnsToRest, weightOf } from '../sim/play/deck';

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
    weightOf(card, values) === 0 &&
      (card.weightFormula
        ? `Its weight, ${card.definition.weight}, comes to 0 or less.`
        : 'Its weight is 0, so only "next" or the opening deals it.'),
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
  const contenders = listContenders(stage.deck, values);
  if (!contenders.includes(card)) {
    return {
      reasons: [`"${contenders[0]?.id}" is eligible, and has a higher priority.`],
      chance: 0,
    };
  }
  return {
    reasons,
    chance:
      weightOf(card, values) / contenders.reduce((sum, each) => sum + weightOf(each, values), 0),
  };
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
    case 'computed': {
      const [left, right] = [test.left, test.right].map((side) =>
        JSON.stringify(side.evaluate(values)),
      );
      return `${test.source} (which asks whether ${left} ${test.op} ${right})`;
    }
    case 'not':
      return `not ${writeTest(test.part, values)}`;
    case 'faulty':
      return 'a condition that has an error';
    default:
      return `${test.kind} of [${test.parts.map((part) => writeTest(part, values)).join(', ')}]`;
  }
}
