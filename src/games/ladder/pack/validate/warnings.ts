import { PALETTES, READABLE_CONTRAST } from '../../content/looks';
import type { Problems } from '../problems';
import {
  isDrawn,
  isStat,
  resultsOf,
  type Card,
  type Compare,
  type Rulebook,
  type Test,
} from '../rulebook';
import { contrastRatio } from './contrast';
import { findClash, Possibilities } from './possibilities';

/** Finds what is legal but surely not meant. */
export function findWarnings(rulebook: Rulebook, problems: Problems): void {
  const possible = new Possibilities(rulebook);
  for (const stage of rulebook.stages.filter((each) => !possible.stages.has(each))) {
    const message = `The stage "${stage.id}" can't be reached: no option that can be chosen has it as "nextStage".`;
    problems.warn('unreachable-stage', stage.place, message);
  }
  for (const card of rulebook.cards) {
    if (
      !isDrawn(card) &&
      possible.cards.has(card) &&
      (card.requires ?? card.cooldown ?? card.once)
    ) {
      const message = `Only "next" or the opening deals "${card.id}", and they do so whatever its "requires", "once" or "cooldown". Put the condition where it is dealt: next: [{ event: ${card.id}, requires: [...] }].`;
      problems.warn('ignored', ['events', card.index], message);
    }
    if (!possible.cards.has(card) && card.stages.length > 0 && card.choices.length > 0) {
      const message = `The event "${card.id}" can never be dealt: ${explainUnreachable(card, possible)}.`;
      problems.warn('unreachable-event', ['events', card.index], message);
    }
  }
  for (const test of listTests(rulebook, possible)) {
    warnIfImpossible(test, possible, problems);
  }
  warnOfDivisions(rulebook, possible, problems);
  warnOfUnreadStats(rulebook, problems);
  warnOfLowContrast(rulebook, problems);
}

function explainUnreachable(card: Card, possible: Possibilities): string {
  if (!isDrawn(card)) {
    return 'its weight is 0, and no "next" that can be reached leads to it';
  }
  const blocker = card.stages.map(({ deck }) => deck.fallback);
  if (blocker.every((fallback) => fallback && fallback.priority > card.priority)) {
    return `"${blocker[0]?.id}" is always eligible, and has a higher priority`;
  }
  if (!card.stages.some((stage) => possible.stages.has(stage))) {
    return "its stage can't be reached";
  }
  return possible.canBe(true, card.requires)
    ? 'none of its options can ever be open'
    : 'its conditions can never hold';
}

function listTests(rulebook: Rulebook, possible: Possibilities): Test[] {
  const { everyCard: cards, stages, dangers, retrospective, opening, achievements } = rulebook;
  // What a stage that is out of reach would have set is unknown, so its cards are not judged.
  const inReach = cards.filter((card) => card.stages.some((stage) => possible.stages.has(stage)));
  const gated = [
    ...inReach.flatMap((card) => [
      card,
      ...card.choices,
      ...card.choices.flatMap(resultsOf).flatMap(({ routes }) => routes),
    ]),
    ...opening,
    ...achievements,
    ...stages.flatMap((stage) => stage.upkeep),
    ...dangers,
    ...retrospective.passages,
    ...retrospective.epitaphs,
  ];
  return gated.flatMap(({ requires }) => requires ?? []);
}

function warnIfImpossible(test: Test, possible: Possibilities, problems: Problems): void {
  const warn = (message: string): void =>
    problems.warn('impossible-condition', test.place, message);
  if (test.kind === 'all' || test.kind === 'any') {
    test.parts.forEach((part) => warnIfImpossible(part, possible, problems));
    const clash = test.kind === 'all' ? findClash(test.parts) : undefined;
    if (clash !== undefined) {
      warn(
        `These conditions can never hold together: they contradict each other about "${clash}".`,
      );
    } else if (test.kind === 'any' && test.parts.length === 0) {
      warn('An empty "any" can never hold.');
    }
  } else if (test.kind === 'compare' && !possible.canBe(true, test)) {
    const written = `${test.field.path} ${test.op} ${[test.value].flat().join(' | ')}`;
    warn(`"${written}" can never hold: ${explainImpossible(test, possible)}.`);
  } else if (test.kind === 'computed' && !possible.canBe(true, test)) {
    warn(`A comparison in "${test.source}" can never hold, given the ranges of its stats.`);
  } else if (!possible.canBe(true, test)) {
    warn('This "not" can never hold: what it denies is always true.');
  }
}

function explainImpossible({ field }: Compare, possible: Possibilities): string {
  if (field.type !== 'number') {
    return isStat(field) ? 'nothing that can happen sets it so' : "that can't be reached";
  }
  const { low, high } = possible.rangeOf(field);
  if (low >= high) {
    return isStat(field)
      ? `nothing that can happen changes it from ${low}`
      : 'that event can never be dealt';
  }
  if (high >= Number.MAX_SAFE_INTEGER) {
    return `it is never below ${low}`;
  }
  return low <= Number.MIN_SAFE_INTEGER
    ? `it is never above ${high}`
    : `it stays between ${low} and ${high}`;
}

function warnOfDivisions(
  { divisions, initialValues, pack }: Rulebook,
  possible: Possibilities,
  problems: Problems,
): void {
  for (const { divisor, place, source, offset } of divisions) {
    const range = divisor.field && possible.rangeOf(divisor.field);
    const mayBeZero = range
      ? range.low <= 0 && range.high >= 0
      : divisor.evaluate(initialValues) === 0;
    // Whoever compares the divisor with anything, in the same event or rule, has thought of this.
    const owner = JSON.stringify(
      place.slice(0, 2).reduce((part: object, key) => Reflect.get(part, key), pack),
    ).replaceAll(' ', '');
    const isGuarded = divisor.reads.some(({ path }) =>
      ['>', '<', '!=', '==', '","op":">', '","op":"!'].some((sign) => owner.includes(path + sign)),
    );
    if (mayBeZero && !isGuarded) {
      const message =
        'This can divide by zero, which would count as 0. Rule that out with a condition, or divide by max(1, ...).';
      problems.warn('division-by-zero', place, message, { text: source, offset });
    }
  }
}

function warnOfUnreadStats({ stats, readPaths }: Rulebook, problems: Problems): void {
  // A relationship stat has done its job when any one character's copy is read.
  const read = new Set(
    stats
      .filter((stat) => readPaths.has(stat.path) || stat.definition.carry)
      .map((stat) => stat.place),
  );
  for (const { place } of stats.filter((stat) => !read.has(stat.place))) {
    const message = `Nothing reads "${place[1]}": no condition, chance or text depends on it.`;
    problems.warn('unread-stat', place, message);
  }
}

function warnOfLowContrast({ pack: { theme } }: Rulebook, problems: Problems): void {
  const palette = { ...PALETTES[theme?.style || 'memo'], ...theme?.colors };
  for (const key of ['ink', 'accent'] as const) {
    const ratio = contrastRatio(palette[key], palette.paper);
    if (ratio < READABLE_CONTRAST) {
      const message = `The ${key} is hard to read on the paper: their contrast is ${ratio.toFixed(1)}, and ${READABLE_CONTRAST} is needed.`;
      problems.warn('low-contrast', ['theme', 'colors', key], message);
    }
  }
}
