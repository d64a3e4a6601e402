import {
  formulasOf,
  isStat,
  resultsOf,
  type Card,
  type Compare,
  type Computed,
  type Edit,
  type Field,
  type Route,
  type Rulebook,
  type Stage,
  type Test,
} from '../rulebook';
import type { Scalar, Value } from '../schema';
import { clampValue, COMPARE } from '../values';

export interface Range {
  low: number;
  high: number;
}

const NUDGE = 1e-6;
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
  private readonly finished = new Set<Card>();
  private readonly ranges = new Map<Field, Range>();
  /** The values of a flag or a text, or the items of a list. */
  private readonly members = new Map<Field, Set<Scalar>>();
  /** Stats that are not numbers, and that a formula may set to anything. */
  private readonly unbounded = new Set<Field>();
  /** Cards that the opening or a `next` may deal, whatever their own conditions. */
  private readonly routed = new Set<Card>();

  constructor(rulebook: Rulebook) {
    this.rulebook = rulebook;
    for (const field of rulebook.stats) {
      for (const formula of [null, ...formulasOf(field)]) {
        this.allow({ field, op: 'set', value: field.initial, formula, when: null });
      }
    }
    this.stages.add(rulebook.startingStage);
    let known = -1;
    // Sweeping one way only, a plot that is written last card first would need a sweep for each card.
    for (let isBackward = false; known < this.taken.size; isBackward = !isBackward) {
      known = this.taken.size;
      this.follow(rulebook.opening);
      this.routed.forEach((card) => this.answer(card));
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
      case 'computed':
        return canCompute(wanted, test);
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
    const card = this.rulebook.everyCard[field.eventIndex ?? -1];
    if (card && !this.cards.has(card)) {
      return field.source === 'since' ? EMPTY_RANGE : { low: 0, high: 0 };
    }
    const isOnce = field.source === 'seen' && card?.once && !this.routed.has(card);
    // Only a scene or an action can follow an event within its own turn.
    const hasScenes = this.routed.size + this.rulebook.actions.length > 0;
    const low = field.source === 'since' && !hasScenes ? 1 : field.min;
    return this.ranges.get(field) ?? { low, high: isOnce ? 1 : Infinity };
  }

  private explore(stage: Stage, isBackward: boolean): void {
    const { deck, upkeep } = stage;
    for (const rule of upkeep.filter((each) => this.take(each))) {
      rule.edits.forEach((edit) => this.allow(edit));
    }
    const actions = this.rulebook.actions.filter((action) => action.stages.includes(stage));
    const drawn = deck.cards.filter(
      ({ priority }) => priority >= (deck.fallback?.priority ?? -Infinity),
    );
    const unfinished = [...drawn, ...actions].filter((card) => !this.finished.has(card));
    for (const card of isBackward ? unfinished.reverse() : unfinished) {
      if (
        this.canBe(true, card.requires) &&
        card.choices.some(({ requires }) => this.canBe(true, requires))
      ) {
        this.answer(card);
      }
    }
  }

  /** Allows what dealing a card does, and each of its options that can be open. */
  private answer(card: Card): void {
    if (!this.cards.has(card)) {
      this.cards.add(card);
      this.taken.add(card);
      card.edits.forEach((edit) => this.allow(edit));
    }
    let isFinished = true;
    for (const choice of card.choices) {
      for (const { edits, nextStage } of this.take(choice) ? resultsOf(choice) : []) {
        edits.forEach((edit) => this.allow(edit));
        this.stages.add(nextStage ?? this.rulebook.startingStage);
      }
      const isDone =
        this.taken.has(choice) &&
        resultsOf(choice)
          .map(({ routes }) => this.follow(routes))
          .every(Boolean);
      isFinished &&= isDone;
    }
    if (isFinished) {
      this.finished.add(card);
    }
  }

  /** True when all of them can be taken. */
  private follow(routes: readonly Route[]): boolean {
    for (const route of routes.filter((each) => this.take(each))) {
      this.routed.add(this.rulebook.cards[route.cardIndex]!);
    }
    return routes.every((route) => this.taken.has(route));
  }

  /** True the first time that a rule or an option is found to be possible. */
  private take(gated: { requires: Test | null }): boolean {
    const isNew = !this.taken.has(gated) && this.canBe(true, gated.requires);
    if (isNew) {
      this.taken.add(gated);
    }
    return isNew;
  }

  private allow({ field, op, value, formula }: Edit): void {
    if (field.type === 'number') {
      for (const amount of formula ? [formula.low, formula.high] : [value as number]) {
        const { low, high } = this.ranges.get(field) ?? EMPTY_RANGE;
        const furthest = op === 'add' ? (amount === 0 ? low : amount * Infinity) : amount;
        const reached = clampValue(field, furthest) as number;
        this.ranges.set(field, { low: Math.min(low, reached), high: Math.max(high, reached) });
      }
    } else if (formula && op !== 'remove') {
      this.unbounded.add(field);
    } else if (op !== 'remove') {
      const members = this.members.get(field) ?? new Set();
      [value].flat().forEach((item) => members.add(item));
      this.members.set(field, members);
    }
  }

  private canCompare(wanted: boolean, { field, op, value }: Compare): boolean {
    if (field.source === 'past' || this.unbounded.has(field)) {
      return true;
    }
    if (field.type === 'list') {
      return !wanted || op !== 'includes' || this.membersOf(field).includes(value as Scalar);
    }
    const samples =
      field.type === 'number' ? this.sampleNumbers(field, value) : this.membersOf(field);
    return samples.some((sample) => COMPARE[op](sample, value) === wanted);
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
    const card = this.rulebook.everyCard[field.eventIndex ?? -1];
    return card
      ? ['', ...card.choices.filter((choice) => this.taken.has(choice)).map((choice) => choice.id)]
      : [...this.stages].map((stage) => stage.id);
  }
}

/** Judges only the order of two numbers, by the ranges that the pack declares. */
function canCompute(wanted: boolean, { left, op, right }: Computed): boolean {
  if (!wanted || !/^[<>]/.test(op)) {
    return true;
  }
  return COMPARE[op](left.low - NUDGE, right.high) || COMPARE[op](left.high + NUDGE, right.low);
}

/** The path, if there is one, that these conditions together leave no value for. */
export function findClash(parts: readonly Test[]): string | undefined {
  const byPath = new Map<string, Compare[]>();
  for (const part of parts) {
    if (part.kind === 'compare' && part.field.type !== 'list') {
      byPath.set(part.field.path, byPath.get(part.field.path)?.concat(part) ?? [part]);
    }
  }
  return [...byPath].find(([, tests]) => tests.length > 1 && !canAgree(tests))?.[0];
}

function canAgree(tests: Compare[]): boolean {
  const agreeOn = (sample: Scalar): boolean =>
    tests.every(({ op, value }) => COMPARE[op](sample, value));
  return tests.some(({ value }) =>
    (typeof value === 'object' ? value : [value]).some(
      (item) => agreeOn(item) || listNeighbours(item).some(agreeOn),
    ),
  );
}

function listNeighbours(value: Scalar): Scalar[] {
  if (typeof value === 'number') {
    return [value - NUDGE / 10, value + NUDGE / 10, -Infinity, Infinity];
  }
  return [typeof value === 'boolean' ? !value : `not ${value}`];
}
