import { SCORING } from '../../content/bots';
import { listExits } from '../../pack/exits';
import {
  isDrawn,
  isStat,
  type Computed,
  resultsOf,
  type Card,
  type Choice,
  type Compare,
  type Rulebook,
  type Stage,
  type Test,
  type Values,
} from '../../pack/rulebook';
import type { Value } from '../../pack/schema';
import { COMPARE, evaluateNumber, valueAfter } from '../../pack/values';
import { isSpent } from '../../sim/play/deck';

/** Roughly how many well-played turns it would take to get somewhere. */
export type Distance = (values: Values) => number;

interface Offer {
  card: Card;
  choice: Choice;
  exits: Stage[];
}

/** What a bot can learn by reading a pack: which way is up, and how far off each way is. */
export class Routes {
  /** By slot, the usual size of a change to a number. */
  readonly stepSizes: Float64Array;
  /** By rank, how many moves a stage is from the last. */
  readonly movesToTop: number[];
  /** By rank, the distance to the next move up. */
  readonly distances: Distance[];
  private readonly rulebook: Rulebook;
  private readonly offers: Offer[];
  private readonly paces: { up: Float64Array; down: Float64Array };

  constructor(rulebook: Rulebook) {
    this.rulebook = rulebook;
    this.offers = rulebook.everyCard.flatMap((card) =>
      card.choices.map((choice) => ({ card, choice, exits: listExits(rulebook, choice) })),
    );
    this.stepSizes = measureSteps(rulebook, this.offers);
    this.paces = { up: measurePaces(rulebook, 1), down: measurePaces(rulebook, -1) };
    this.movesToTop = countMoves(rulebook.stages, this.offers);
    this.distances = rulebook.stages.map((stage) => this.distanceUp(stage));
  }

  private distanceUp(stage: Stage): Distance {
    const isNearer = (next: Stage): boolean =>
      this.movesToTop[next.rank]! < this.movesToTop[stage.rank]!;
    const routes = this.offers
      .filter(
        ({ card, exits }) =>
          exits.some(isNearer) && card.stages.includes(stage) && this.beginsTurn(card),
      )
      .slice(0, SCORING.routesPerStage)
      .map((offer) => this.distanceToOffer(offer, SCORING.errandDepth));
    return routes.length > 0 ? nearest(routes, SCORING.otherRoutesShare / routes.length) : () => 0;
  }

  /** A card that only `next` deals is reached by way of another. */
  private beginsTurn(card: Card): boolean {
    return isDrawn(card) || card.index >= this.rulebook.cards.length;
  }

  private distanceToOffer({ card, choice }: Offer, depth: number): Distance {
    const distance = sum(
      [card.requires, choice.requires].flatMap((test) =>
        test ? this.distanceToTest(test, true, depth) : [],
      ),
    );
    return (values) => (isSpent(card, values) ? SCORING.closedSteps : distance(values));
  }

  private distanceToTest(test: Test, wanted: boolean, depth: number): Distance {
    if (test.kind === 'not') {
      return this.distanceToTest(test.part, !wanted, depth);
    }
    if (test.kind === 'all' || test.kind === 'any') {
      const parts = test.parts.map((part) => this.distanceToTest(part, wanted, depth));
      return (test.kind === 'all') === wanted ? sum(parts) : nearest(parts, 0);
    }
    const remaining =
      test.kind === 'compare'
        ? this.distanceToValue(test, wanted, depth)
        : test.kind === 'computed'
          ? this.distanceToSum(test)
          : () => 0;
    return (values) => (test.holds(values) === wanted ? 0 : remaining(values));
  }

  private distanceToSum({ left, right }: Computed): Distance {
    const step = Math.max(
      0,
      ...[...left.reads, ...right.reads].map(({ slot }) => this.stepSizes[slot]!),
    );
    return left.type === 'number' && right.type === 'number' && step > 0
      ? (values) =>
          1 + Math.abs(evaluateNumber(right, values) - evaluateNumber(left, values)) / step
      : () => SCORING.errandSteps;
  }

  private distanceToValue(test: Compare, wanted: boolean, depth: number): Distance {
    const { field, value } = test;
    const stepSize = this.stepSizes[field.slot]!;
    if (isStat(field) && typeof value === 'number' && field.type === 'number' && stepSize > 0) {
      // A few large steps are a long way when the cards that offer them are rare.
      const up = this.paces.up[field.slot]! || stepSize;
      const down = this.paces.down[field.slot]! || stepSize;
      return (values) => {
        const gap = value - (values[field.slot] as number);
        return 1 + (gap > 0 ? gap / up : -gap / down);
      };
    }
    const sources = (depth > 0 && wanted ? this.offers : [])
      .filter((offer) => this.brings(offer, test))
      .slice(0, SCORING.errandSources)
      .map((offer) => this.distanceToOffer(offer, depth - 1));
    const errand = sources.length > 0 ? nearest(sources, 0) : () => 0;
    // An event that has come and now only needs time to pass is not an errand any more.
    const isWaiting = (values: Values): boolean =>
      field.source === 'since' && values[field.slot - 1] !== 0;
    return (values) => (isWaiting(values) ? 1 : SCORING.errandSteps + errand(values));
  }

  private brings({ card, choice }: Offer, { field, op, value }: Compare): boolean {
    const matches = (actual: Value): boolean => COMPARE[op](actual, value);
    if (field.eventIndex !== undefined) {
      return field.eventIndex === card.index && (field.source !== 'chose' || matches(choice.id));
    }
    return resultsOf(choice).some(({ edits }) =>
      edits.some(
        (edit) =>
          edit.field === field &&
          matches(valueAfter({ ...edit, when: null }, this.rulebook.initialValues)),
      ),
    );
  }
}

function sum(parts: Distance[]): Distance {
  return (values) => {
    let total = 0;
    for (const part of parts) {
      total += part(values);
    }
    return total;
  };
}

function nearest(parts: Distance[], shareOfEach: number): Distance {
  return (values) => {
    let least = SCORING.closedSteps;
    let total = 0;
    for (const part of parts) {
      const distance = part(values);
      least = Math.min(least, distance);
      total += distance;
    }
    return least + total * shareOfEach;
  };
}

function measureSteps({ initialValues }: Rulebook, offers: Offer[]): Float64Array {
  const totals = new Float64Array(initialValues.length);
  const counts = new Float64Array(initialValues.length);
  for (const { field, op, value } of offers
    .flatMap(({ choice }) => resultsOf(choice))
    .flatMap((result) => result.edits)) {
    if (op === 'add') {
      totals[field.slot]! += Math.abs(value as number);
      counts[field.slot]!++;
    }
  }
  return totals.map((total, slot) => total / counts[slot]! || 0);
}

/** By slot, how far the average card can move a number that way. A gamble counts half. */
function measurePaces({ initialValues, cards }: Rulebook, direction: 1 | -1): Float64Array {
  const totals = new Float64Array(initialValues.length);
  for (const { choices } of cards) {
    const best = new Map<number, number>();
    for (const choice of choices) {
      for (const result of resultsOf(choice)) {
        for (const { field, value } of result.edits.filter(({ op }) => op === 'add')) {
          const move = (direction * (value as number)) / (result === choice ? 1 : 2);
          best.set(field.slot, Math.max(best.get(field.slot) ?? 0, move));
        }
      }
    }
    best.forEach((move, slot) => (totals[slot]! += move));
  }
  return totals.map((total) => total / cards.length);
}

function countMoves(stages: readonly Stage[], offers: Offer[]): number[] {
  const moves = stages.map((stage) => (stage === stages.at(-1) ? 0 : stages.length));
  const links = offers.flatMap(({ card, exits }) =>
    exits.flatMap((to) => card.stages.map((from) => ({ from, to }))),
  );
  for (let round = 1; round < stages.length; round++) {
    for (const { from, to } of links) {
      // A rare leap over several stages must not make the steps between them look pointless.
      moves[from.rank] = Math.min(
        moves[from.rank]!,
        moves[to.rank]! + Math.max(1, to.rank - from.rank),
      );
    }
  }
  return moves;
}
