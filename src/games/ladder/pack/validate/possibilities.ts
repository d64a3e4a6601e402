import {
  isStat,
  resultsOf,
  type Card,
  type Compare,
  type Edit,
  type Field,
  type Rulebook,
  type Stage,
  type Test,
} from '../rulebook';
import type { Scalar, Value } from '../schema';
import { clampValue, createMatcher } from '../values';

export interface Range {
  low: number;
  high: number;
}

const EMPTY_RANGE: Range = { low: Infinity, high: -Infinity };

/**
 * Everything that might ever happen in a pack, found by growing from the first turn until nothing
 * is new. It errs on the hopeful side, so what it rules out is certain never to happen.
 */
export class Possibilities {
  readonly stages = new Set<Stage>();
  readonly cards = new Set<Card>();
  private readonly rulebook: Rulebook;
  private readonly taken = new Set<object>();
  private readonly ranges = new Map<Field, Range>();
  /** The values of a flag or a text, or the items of a list. */
  private readonly members = new Map<Field, Set<Scalar>>();

  constructor(rulebook: Rulebook) {
    this.rulebook = rulebook;
    rulebook.stats.forEach((field) => this.allow({ field, op: 'set', value: field.initial }));
    this.stages.add(rulebook.startingStage);
    let known = -1;
    // Sweeping one way only, a plot that is written last card first would need a sweep for each card.
    for (let isBackward = false; known < this.taken.size; isBackward = !isBackward) {
      known = this.taken.size;
      this.stages.forEach((stage) => this.explore(stage, isBackward));
    }
  }

  /** Whether a test might ever come out as `wanted`. */
  canBe(wanted: boolean, test: Test | null): boolean {
    if (test === null) {
      return wanted;
    }
    switch (test.kind) {
      case 'faulty':
        return true;
      case 'not':
        return this.canBe(!wanted, test.part);
      case 'compare':
        return this.canCompare(wanted, test);
      default:
        if ((test.kind === 'any') === wanted) {
          return test.parts.some((part) => this.canBe(wanted, part));
        }
        return (
          test.parts.every((part) => this.canBe(wanted, part)) && !(wanted && findClash(test.parts))
        );
    }
  }

  rangeOf(field: Field): Range {
    const card = this.rulebook.cards[field.eventIndex ?? -1];
    if (card && !this.cards.has(card)) {
      return field.source === 'since' ? EMPTY_RANGE : { low: 0, high: 0 };
    }
    const low = field.source === 'turn' || field.source === 'since' ? 1 : 0;
    return (
      this.ranges.get(field) ?? { low, high: field.source === 'seen' && card?.once ? 1 : Infinity }
    );
  }

  private explore({ deck, upkeep }: Stage, isBackward: boolean): void {
    for (const rule of upkeep.filter((each) => this.take(each))) {
      rule.edits.forEach((edit) => this.allow(edit));
    }
    const unfinished = deck.cards.filter(({ choices }) =>
      choices.some((choice) => !this.taken.has(choice)),
    );
    for (const card of isBackward ? unfinished.reverse() : unfinished) {
      const open = this.canBe(true, card.requires)
        ? card.choices.filter((choice) => this.take(choice))
        : [];
      for (const { edits, nextStage } of open.flatMap(resultsOf)) {
        this.cards.add(card);
        edits.forEach((edit) => this.allow(edit));
        this.stages.add(nextStage ?? this.rulebook.startingStage);
      }
    }
  }

  /** True the first time that a rule or an option is found to be possible. */
  private take(gated: { requires: Test | null }): boolean {
    const isNew = !this.taken.has(gated) && this.canBe(true, gated.requires);
    if (isNew) {
      this.taken.add(gated);
    }
    return isNew;
  }

  private allow({ field, op, value }: Edit): void {
    if (field.type === 'number' && typeof value === 'number') {
      const { low, high } = this.ranges.get(field) ?? EMPTY_RANGE;
      const furthest = op === 'add' ? (value === 0 ? low : value * Infinity) : value;
      const reached = clampValue(field, furthest) as number;
      this.ranges.set(field, { low: Math.min(low, reached), high: Math.max(high, reached) });
    } else if (op !== 'remove') {
      const members = this.members.get(field) ?? new Set();
      [value].flat().forEach((item) => members.add(item));
      this.members.set(field, members);
    }
  }

  private canCompare(wanted: boolean, { field, op, value }: Compare): boolean {
    if (field.type === 'list') {
      return !wanted || op !== 'includes' || this.membersOf(field).includes(value as Scalar);
    }
    const samples =
      field.type === 'number' ? this.sampleNumbers(field, value) : this.membersOf(field);
    const matches = createMatcher(op, value);
    return samples.some((sample) => matches(sample) === wanted);
  }

  /** A comparison's answer changes only at its own value, so a few samples stand for the range. */
  private sampleNumbers(field: Field, value: Value): number[] {
    const { low, high } = this.rangeOf(field);
    const inside = [low, high, (low + high) / 2, ...([value].flat() as number[])].filter(
      (sample) => sample >= low && sample <= high,
    );
    return field.source === 'since' ? [...inside, NaN] : inside;
  }

  private membersOf(field: Field): Scalar[] {
    if (isStat(field)) {
      return [...(this.members.get(field) ?? [])];
    }
    const card = this.rulebook.cards[field.eventIndex ?? -1];
    return card
      ? ['', ...card.choices.filter((choice) => this.taken.has(choice)).map((choice) => choice.id)]
      : [...this.stages].map((stage) => stage.id);
  }
}

/** The path, if there is one, that these conditions together leave no value for. */
export function findClash(parts: Test[]): string | undefined {
  const byPath = new Map<string, Compare[]>();
  for (const part of parts) {
    if (part.kind === 'compare' && part.field.type !== 'list') {
      byPath.set(part.field.path, byPath.get(part.field.path)?.concat(part) ?? [part]);
    }
  }
  return [...byPath].find(([, tests]) => tests.length > 1 && !canAgree(tests))?.[0];
}

const NUDGE = 1e-7;

function canAgree(tests: Compare[]): boolean {
  const matchers = tests.map(({ op, value }) => createMatcher(op, value));
  const samples = tests
    .flatMap(({ value }) => value)
    .flatMap((value): Scalar[] => {
      if (typeof value === 'number') {
        return [value, value - NUDGE, value + NUDGE, -Infinity, Infinity];
      }
      return [value, typeof value === 'boolean' ? !value : `not ${value}`];
    });
  return samples.some((sample) => matchers.every((matches) => matches(sample)));
}
