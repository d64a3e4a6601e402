import { groupBy } from '../group-by';
import {
  partsOf,
  TURN_SLOT,
  type Card,
  type Compare,
  type Deck,
  type Gate,
  type Pile,
  type Test,
  type Tier,
} from '../rulebook';
import { requireAll } from '../values';

export function buildDeck(cards: Card[], isFallback: (card: Card) => boolean): Deck {
  const tiers = [
    ...groupBy(
      cards.filter((card) => !card.priorityFormula),
      (card) => card.priority,
    ),
  ]
    .sort(([first], [second]) => second - first)
    .map(([priority, own]) => ({ own, tier: buildTier(priority, own) }));
  return {
    cards,
    tiers: tiers.map(({ tier }) => tier),
    floatingGates: buildGates(cards.filter((card) => card.priorityFormula)),
    fallback: tiers.flatMap(({ own }) => own).find(isFallback) ?? null,
  };
}

function buildPile(cards: Card[]): Pile {
  let total = 0;
  const ends = Float64Array.from(cards, (card) => (total += card.weight));
  let reaching = 0;
  const shortcuts = Uint32Array.from(cards, (_, part) => {
    while (ends[reaching]! < (total * part) / cards.length) {
      reaching++;
    }
    return reaching;
  });
  return { cards, weight: total, ends, shortcuts };
}

function buildTier(priority: number, all: Card[]): Tier {
  const cards = all.filter((card) => !card.weightFormula);
  const gates = buildGates(cards);
  const gateOf = new Map(gates.flatMap((gate) => gate.cards.map((card) => [card, gate] as const)));
  const gatesByCard = cards.map((card) => gateOf.get(card)!);
  return {
    priority,
    ...buildPile(cards),
    gatesByCard,
    gates,
    formulaGates: buildGates(all.filter((card) => card.weightFormula)),
  };
}

/** Sorts cards by what they ask of the path that most of them ask about, such as an age. */
function buildGates(cards: Card[]): Gate[] {
  const asked = cards.map((card) => ({
    card,
    tests: partsOf(card.requires).filter((test): test is Test & Compare => test.kind === 'compare'),
  }));
  const uses = groupBy(
    asked.flatMap(({ tests }) => tests),
    ({ field }) => field.path,
  );
  const popularity = ({ field }: Compare): number => uses.get(field.path)!.length;
  const gated = asked.map(({ card, tests }) => {
    const path = tests.toSorted((first, second) => popularity(second) - popularity(first))[0]?.field
      .path;
    return { card, tests: tests.filter(({ field }) => field.path === path) };
  });
  const groups = groupBy(gated, ({ tests }) =>
    JSON.stringify(tests.map(({ field, op, value }) => [field.path, op, value])),
  );
  return Array.from(groups.values(), (group) =>
    createGate(
      group[0]!.tests,
      group.map(({ card }) => card),
    ),
  );
}

/** The range includes both ends even for < and >, since each card that passes is still tested in full. */
function createGate(tests: (Test & Compare)[], cards: Card[]): Gate {
  const field = tests[0]?.field;
  const isRange = field?.type === 'number' && field.source !== 'since';
  const listEnds = (...operators: string[]): number[] =>
    tests
      .filter(({ op }) => isRange && operators.includes(op))
      .flatMap(({ value }) => value as number);
  return {
    slot: isRange ? field.slot : TURN_SLOT,
    low: listEnds('>', '>=', '==').reduce((low, end) => Math.max(low, end), -Infinity),
    high: listEnds('<', '<=', '==').reduce((high, end) => Math.min(high, end), Infinity),
    requires: isRange ? null : requireAll(tests, []),
    ...buildPile(cards),
  };
}
