import * as z from 'zod';
import { defineExperiment } from '../../../../core/harness';
import { FEATURE_RANKS, RANKS, TOP_RANK } from '../../content/career/ranks';
import { RIDDLES, SHOWDOWNS } from '../../content/tuning';
import { createEngine, type Engine } from '../../sim/mixing/engine';
import { findBest, listMixes } from '../../sim/mixing/search';
import { tableOnSale, tablesOf } from '../../sim/new-town/tables';
import { dealContest, wouldWin } from '../../sim/showdowns/judging';
import { simulation } from '../../sim/simulation';
import type { Options } from '../../sim/state/commands';
import type { State } from '../../sim/state/state';
import { countParameter } from './game';

const BEST_RECIPE_DEPTH = 5;

/** Whether the exact search finds something on sale that scores more than the rival. */
function canWin(state: State, engine: Engine, margin: number): boolean {
  const contest = {
    ...dealContest(state, margin),
    day: 0,
    rivalId: '',
    final: false,
    nobbled: false,
  };
  return listMixes(engine, RIDDLES.steps).some(({ effects }) => wouldWin(contest, effects));
}

/** What can't be won in a town with the additives on sale by then, and its most valuable recipe. */
export function surveyTown(options: Options): {
  unwinnable: string[];
  best: string;
  bestEffects: string;
} {
  const state = simulation.create(options);
  const { rules, riddles } = tablesOf(state);
  const engines = RANKS.map((_, rank) => createEngine(tableOnSale(rules.all, rank)));
  const unwinnable = riddles.all
    .filter(
      ({ rank, wanted, unwanted }) =>
        !findBest(engines[rank]!, { baseId: 'mumblemoss', depth: RIDDLES.steps, wanted, unwanted }),
    )
    .map(({ id }) => id);
  for (state.rank = FEATURE_RANKS.rivals; state.rank <= TOP_RANK; state.rank++) {
    const engine = engines[state.rank]!;
    const seller = findBest(engine, { baseId: 'thunderfudge', depth: RIDDLES.steps })!;
    state.soldEffects = Object.fromEntries(seller.effects.map((id) => [id, 1]));
    const margin =
      state.rank === TOP_RANK
        ? SHOWDOWNS.finalMargin
        : SHOWDOWNS.margins[state.rank % SHOWDOWNS.margins.length]!;
    if (!canWin(state, engine, margin)) {
      unwinnable.push(`showdown-${state.rank}`);
    }
  }
  const best = findBest(engines[TOP_RANK]!, { baseId: 'thunderfudge', depth: BEST_RECIPE_DEPTH })!;
  return { unwinnable, best: best.additives.join(), bestEffects: best.effects.join() };
}

export const towns = defineExperiment({
  description:
    'Proves by exact search that dealt towns can be won, and counts how often one recipe is the best.',
  parameters: z.object({ towns: countParameter(200, 10000) }),
  run({ seed, towns: count }, progress) {
    const surveys = Array.from({ length: count }, (_, index) => {
      progress(`Town ${index + 1} of ${count}`);
      return surveyTown({ seed: `${seed}-${index}`, town: {} });
    });
    const mostAlike = (key: 'best' | 'bestEffects'): number =>
      Math.max(
        ...surveys.map((survey) => surveys.filter((other) => other[key] === survey[key]).length),
      );
    return {
      towns: count,
      unwinnable: surveys.flatMap(({ unwinnable }, index) =>
        unwinnable.map((id) => `${index}: ${id}`),
      ),
      mostTownsWithOneBestRecipe: mostAlike('best'),
      mostTownsWithOneBestEffectSet: mostAlike('bestEffects'),
    };
  },
});
