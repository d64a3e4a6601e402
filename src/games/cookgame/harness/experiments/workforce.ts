import { FEATURE_RANKS } from '../../content/career/ranks';
import { RULES } from '../../content/products/rules';
import { createEngine } from '../../sim/mixing/engine';
import { knownTable } from '../../sim/mixing/planner';
import { findBest } from '../../sim/mixing/search';
import type { Command } from '../../sim/state/commands';
import { insist, startGame, type Game } from './game';

const BASE = 'wobblejelly';
const RECIPE_DEPTH = 5;
const HOME = 'garage';

/** The best recipe that there is when dealers arrive, then the best that shares no effect with those before it, and so on. */
export function variedRecipes(count: number): string[][] {
  const knownRules = RULES.all.map(({ id }) => id);
  const engine = createEngine(knownTable({ town: null, rank: FEATURE_RANKS.dealers, knownRules }));
  const unwanted: string[] = [];
  return Array.from({ length: count }, () => {
    const found = findBest(engine, { baseId: BASE, depth: RECIPE_DEPTH, unwanted });
    unwanted.push(...(found?.effects ?? []));
    return found?.additives ?? [];
  });
}

/** A sandbox garage with a full staff who reorder their own supplies, and two dealers. */
export function staffedGarage(seed: string, recipes: readonly string[][]): Game {
  const game = startGame({ seed, sandbox: true });
  insist(
    game,
    ...game.state.batches.map(({ id }): Command => ({ type: 'discard', batchId: id })),
    ...recipes.map((additiveIds): Command => ({ type: 'noteRecipe', baseId: BASE, additiveIds })),
    ...['fern', 'ladle', 'whisk', 'parcel'].map((employeeId): Command => ({
      type: 'hire',
      employeeId,
      propertyId: HOME,
    })),
    { type: 'assign', employeeId: 'fern', propertyId: HOME, baseId: 'mumblemoss', recipeIds: [] },
    { type: 'assign', employeeId: 'ladle', propertyId: HOME, baseId: BASE, recipeIds: [] },
    { type: 'build', slotId: `${HOME}-slot-6`, kind: 'cooker' },
    { type: 'hireDealer', dealerId: 'tina' },
    { type: 'hireDealer', dealerId: 'neil' },
    { type: 'setStandingOrder', on: true },
  );
  const recipeIds = game.state.recipes.map(({ id }) => id);
  insist(game, { type: 'assign', employeeId: 'whisk', propertyId: HOME, baseId: null, recipeIds });
  return game;
}
