import { createEngine } from '../../sim/mixing/engine';
import { knownTable } from '../../sim/mixing/planner';
import { findBest } from '../../sim/mixing/search';
import type { Actor } from './actor';

/** How many recipes it sells in turn. */
export const MENU_LENGTH = 3;
const SHORTEST_RECIPE = 3;
const LONGEST_RECIPE = 6;
const RULES_BETWEEN_PLANS = 4;
/** Each recipe avoids this many of the best effects of each one before it. */
const EFFECTS_TO_VARY = 1;

/** Plans as the journal's planner does, from the rules that have been met so far. */
function plan({ state }: Actor): string[][] {
  const engine = createEngine(knownTable(state));
  const depth = Math.min(LONGEST_RECIPE, SHORTEST_RECIPE + state.rank);
  const unwanted: string[] = [];
  return Array.from({ length: MENU_LENGTH }, () => {
    const found = findBest(engine, { baseId: 'thunderfudge', depth, unwanted });
    unwanted.push(...(found?.effects.slice(0, EFFECTS_TO_VARY) ?? []));
    return found?.additives ?? [];
  });
}

export function menuOf(actor: Actor): string[][] {
  const { state, menu, style } = actor;
  const knowledge = `${state.rank}:${Math.floor(state.knownRules.length / RULES_BETWEEN_PLANS)}`;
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
