import { createRandom, pick, shuffled, type Random } from '../../../../core/random';
import { TOP_RANK } from '../../content/career/ranks';
import { CUSTOMERS } from '../../content/people/customers';
import { FAVOUR_PARTS } from '../../content/people/favours';
import { ADDITIVES } from '../../content/products/additives';
import { EFFECTS } from '../../content/products/effects';
import { RULES } from '../../content/products/rules';
import { BYLAW_IDS } from '../../content/town/bylaws';
import { RIDDLES } from '../../content/tuning';
import { createEngine } from '../mixing/engine';
import { findBest } from '../mixing/search';
import type { Rule } from '../mixing/table';
import type { Options } from '../state/commands';
import type { Town } from '../state/state';
import { mixesOnSale, tableOnSale } from './tables';

/** Answers are listed shortest first, and these are the ones that a player would hit on. */
const ROUGH_ANSWERS = 4;

/** An answer takes at most this many steps and one for each rank, so that the first riddles are easier. */
const FIRST_STEPS = 1;

const RULE_DEALS = 3;
const EFFECT_IDS = EFFECTS.all.map(({ id }) => id);

/** Swaps every effect for another of its tier, so that a new town is about as rich as the first. */
function shuffleTiers(random: Random): (effectId: string) => string {
  const swaps = new Map<string, string>();
  for (const tier of [1, 2, 3]) {
    const effects = EFFECTS.all.filter((effect) => effect.tier === tier);
    shuffled(random, effects).forEach(({ id }, index) => swaps.set(effects[index]!.id, id));
  }
  return (effectId) => swaps.get(effectId)!;
}

function dealRules(random: Random): Rule[] {
  // One swap serves for all the results, so that no effect is left without a way to it.
  const swapResult = shuffleTiers(random);
  return ADDITIVES.all.flatMap(({ id: additive }) => {
    for (;;) {
      const swap = shuffleTiers(random);
      const rules = RULES.all
        .filter((rule) => rule.additive === additive)
        .map(({ from, to }) => ({ additive, from: swap(from), to: swapResult(to) }));
      if (rules.every(({ from, to }) => from !== to)) {
        return rules;
      }
    }
  });
}

function dealTastes(random: Random): Town['tastes'] {
  const entries = CUSTOMERS.all.map(({ id, likes, hates }) => {
    const swap = shuffleTiers(random);
    return [id, { likes: likes.map(swap), hates: swap(hates) }];
  });
  return Object.fromEntries(entries);
}

/** Of these effects, one that the fewest riddles so far have asked for. */
function leastAsked(random: Random, effects: readonly string[], asked: readonly string[]): string {
  const times = (effectId: string): number => asked.filter((id) => id === effectId).length;
  const fewest = Math.min(...effects.map(times));
  return pick(
    random,
    effects.filter((id) => times(id) === fewest),
  );
}

/** Builds each riddle round an answer that is on sale at its rank, so that it has one. */
function dealRiddles(random: Random, rules: readonly Rule[]): Town['riddles'] {
  const asked: string[] = [];
  const riddles: Town['riddles'] = {};
  for (const part of FAVOUR_PARTS.all) {
    const wanted: string[] = [];
    let answers = mixesOnSale(rules, part.rank).filter(
      ({ additives }) => additives.length <= FIRST_STEPS + part.rank,
    );
    while (wanted.length < part.wanted.length) {
      const fresh = EFFECT_IDS.filter(
        (id) =>
          id !== part.wanted[0] &&
          !wanted.includes(id) &&
          answers.some(({ effects }) => effects.includes(id)),
      );
      if (fresh.length === 0) {
        break;
      }
      const effectId = leastAsked(random, fresh, asked);
      wanted.push(effectId);
      answers = answers.filter(({ effects }) => effects.includes(effectId));
    }
    const avoidable = (id: string): boolean => answers.some(({ effects }) => !effects.includes(id));
    // What the roughest answer would leave in is the thing worth forbidding.
    const strays = [...answers.slice(0, ROUGH_ANSWERS), { effects: EFFECT_IDS }]
      .map(({ effects }) => effects.filter(avoidable))
      .find((effects) => effects.length > 0)!;
    riddles[part.id] = { wanted, unwanted: [pick(random, strays)] };
    asked.push(...wanted);
  }
  return riddles;
}

function bestValue(rules: readonly Rule[]): number {
  const engine = createEngine(tableOnSale(rules, TOP_RANK));
  return findBest(engine, { baseId: 'thunderfudge', depth: RIDDLES.steps + 1 })!.value;
}

export function dealTown(
  seed: string,
  { bylawId, daily = false }: NonNullable<Options['town']>,
): Town {
  const random = createRandom(seed, 'new-town');
  const dealtBylawId = pick(random, BYLAW_IDS);
  // The poorest of a few. In a rich town the dearest effects all fit in one recipe, the same every time.
  const deals = Array.from({ length: RULE_DEALS }, () => dealRules(random));
  const values = deals.map(bestValue);
  const rules = deals[values.indexOf(Math.min(...values))]!;
  return {
    bylawId: bylawId ?? dealtBylawId,
    daily,
    rules,
    tastes: dealTastes(random),
    riddles: dealRiddles(random, rules),
  };
}
