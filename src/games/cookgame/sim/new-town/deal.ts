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
import { solves } from '../mixing/products';
import { findBest, type Mix } from '../mixing/search';
import type { Rule } from '../mixing/table';
import type { Options } from '../state/commands';
import type { Town } from '../state/state';
import { mixesOnSale, tableOnSale } from './tables';

/** Answers are listed shortest first, and these are the ones that a player would hit on. */
const ROUGH_ANSWERS = 4;

const RULE_DEALS = 3;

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

/** Builds each riddle round an answer, so that it has one. Null if the rules leave a story none. */
function dealRiddles(random: Random, rules: readonly Rule[]): Town['riddles'] | null {
  const mixes: Mix[][] = [];
  const riddles: Town['riddles'] = {};
  for (const part of FAVOUR_PARTS.all) {
    const story = { wanted: [part.wants], unwanted: [part.bans] };
    let answers: Mix[] = [];
    let rank = part.rank - 1;
    while (answers.length === 0) {
      if (++rank > TOP_RANK) {
        return null;
      }
      mixes[rank] ??= mixesOnSale(rules, rank);
      answers = mixes[rank]!.filter(({ effects }) => solves(story, effects));
    }
    const { effects } = pick(random, answers);
    const others = effects.filter((id) => id !== part.wants);
    // What a rougher answer would leave in is the thing worth forbidding.
    const strays = [
      ...answers.slice(0, ROUGH_ANSWERS).flatMap((answer) => answer.effects),
      EFFECTS.all.find(({ id }) => id !== part.bans && !effects.includes(id))!.id,
    ];
    riddles[part.id] = {
      rank,
      also: part.also && others.length > 0 ? pick(random, others) : null,
      nor: pick(
        random,
        strays.filter((id) => !effects.includes(id)),
      ),
    };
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
  for (;;) {
    // The poorest of a few. In a rich town the dearest effects all fit in one recipe, the same every time.
    const deals = Array.from({ length: RULE_DEALS }, () => dealRules(random));
    const values = deals.map(bestValue);
    const rules = deals[values.indexOf(Math.min(...values))]!;
    const riddles = dealRiddles(random, rules);
    if (riddles) {
      return {
        bylawId: bylawId ?? dealtBylawId,
        daily,
        rules,
        tastes: dealTastes(random),
        riddles,
      };
    }
  }
}
