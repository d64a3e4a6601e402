import { clamp } from '../../../../core/maths';
import { BYLAW_TERMS } from '../../content/town/bylaws';
import { STAFF } from '../../content/tuning';
import { createEngine } from '../../sim/mixing/engine';
import { knownTable, plannerSteps } from '../../sim/mixing/planner';
import { findBest } from '../../sim/mixing/search';
import { hasBylaw } from '../../sim/new-town/tables';
import type { Actor } from './actor';

const SHORTEST_RECIPE = 3;
const LONGEST_RECIPE = 6;
const RULES_BETWEEN_PLANS = 4;

/**
 * Plans as the journal's planner does, from the rules that have been met so far: one recipe for
 * each district's craze, and more that avoid the best effect of each one before, since the town
 * tires of what it has had.
 */
function plan({ state }: Actor): string[][] {
  const engine = createEngine(knownTable(state));
  const search = {
    baseId: 'thunderfudge',
    depth: clamp(
      plannerSteps(state.rank),
      SHORTEST_RECIPE,
      hasBylaw(state, 'small-spoons') ? BYLAW_TERMS.mostSteps : LONGEST_RECIPE,
    ),
  };
  const crazes = state.markets.flatMap(({ crazeEffectId }) => crazeEffectId ?? []);
  const unwanted: string[] = [];
  return Array.from(
    { length: clamp(state.rank, SHORTEST_RECIPE, STAFF.mostRecipes) },
    (_, index) => {
      const craze = state.employees.length > 1 ? crazes.slice(index, index + 1) : [];
      const found =
        findBest(engine, { ...search, unwanted, wanted: craze }) ??
        findBest(engine, { ...search, unwanted });
      unwanted.push(...(found?.effects.slice(0, 1) ?? []));
      return found?.additives ?? [];
    },
  ).filter((steps) => steps.length > 0);
}

export function menuOf(actor: Actor): string[][] {
  const { state, menu, style } = actor;
  const crazes = state.markets.map(({ crazeEffectId }) => crazeEffectId);
  const knowledge = `${state.rank}:${crazes}:${Math.floor(state.knownRules.length / RULES_BETWEEN_PLANS)}`;
  if (style.mixes && menu.plannedAt !== knowledge) {
    menu.steps = plan(actor);
    menu.plannedAt = knowledge;
  }
  return menu.steps;
}

/** The recipe whose turn it is, or one so many turns later. */
export function recipeInTurn(actor: Actor, ahead = 0): string[] {
  const menu = menuOf(actor);
  return menu[(actor.menu.turn + ahead) % menu.length] ?? [];
}
