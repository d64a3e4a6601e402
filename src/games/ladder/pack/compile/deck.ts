import { groupBy } from '../group-by';
import {
  partsOf,
  type Card,
  type Compare,
  type Deck,
  type Gate,
  type Test,
  type Tier,
} from '../rulebook';
import { requireAll } from '../values';

export function buildDeck(cards: Card[], isFallback: (card: Card) => boolean): Deck {
  const tiers = [...groupBy(cards, (card) => card.priority)]
    .sort(([first], [second]) => second - first)
    .map(([priority, own]) => ({ own, tier: buildTier(priority, own) }));
  return {
    cards,
    tiers: tiers.map(({ tier }) => tier),
    fallback: tiers.flatMap(({ own }) => own).find(isFallback) ?? null,
  };
}

function buildTier(priority: number, all: Card[]): Tier {
  const cards = all.filter((card) => !card.weightFormula);
  let total = 0;
  const ends = Float64Array.from(cards, (card) => (total += card.weight));
  let reaching = 0;
  const shortcuts = Uint32Array.from(cards, (_, part) => {
    while (ends[reaching]! < (total * part) / cards.length) {
      reaching++;
    }
    return reaching;
  });
  const gates = buildGates(cards);
  const tests = new Map(
    gates.flatMap((gate) => gate.cards.map((card) => [card, gate.requires] as const)),
  );
  const gateTests = cards.map((card) => tests.get(card) ?? null);
  return {
    priority,
    cards,
    ends,
    shortcuts,
    gateTests,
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
  return Array.from(groups.values(), (group) => ({
    requires: requireAll(group[0]!.tests, []),
    cards: group.map(({ card }) => card),
  }));
}
