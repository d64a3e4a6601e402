import { ADDITIVES, NEVER_ON_SALE } from '../../content/products/additives';
import { STAFF, STOCK } from '../../content/tuning';
import { suitsCargo } from '../effects/traits';
import { findRecipe } from '../mixing/journal';
import { costOf, sameEffects, valueOf } from '../mixing/products';
import type { Batch, Employee, ReadonlyState, Recipe } from '../state/state';
import { amountOf } from '../stock/batches';
import { goingRate } from './pricing';

/* What a mixer makes next. */

/** Jars that came by night run are the player's to spend. */
function isFromTheShops({ steps }: Recipe): boolean {
  return steps.every((id) => ADDITIVES.get(id).rank !== NEVER_ON_SALE);
}

/**
 * The best of these recipes for each craze, and then the best that lead with different effects, since
 * the town tires of one. It is short and slow to change, or the stash would fill with odds and ends.
 */
export function menuFrom(state: ReadonlyState, recipes: readonly Recipe[]): Recipe[] {
  const ranked = recipes
    .filter(isFromTheShops)
    .map((recipe) => ({
      recipe,
      worth: valueOf({ baseId: 'thunderfudge', effects: recipe.effects }),
    }))
    .sort((first, second) => second.worth - first.worth)
    .map(({ recipe }) => recipe);
  const crazes = state.markets.flatMap(
    ({ crazeEffectId }) =>
      ranked.find(({ effects }) => effects.includes(crazeEffectId ?? '')) ?? [],
  );
  const leaders = [...new Set(ranked.map(({ effects }) => effects[0]))].map((lead) =>
    ranked.find(({ effects }) => effects[0] === lead)!,
  );
  return [...new Set([...crazes, ...leaders])].slice(0, STAFF.mostRecipes);
}

function unitsInStock(state: ReadonlyState, effects: readonly string[]): number {
  const alike = state.batches.filter((batch) => sameEffects(batch.effects, effects));
  const tubs = amountOf(alike.filter(({ form }) => form === 'tub'));
  return amountOf(alike) + tubs * (STOCK.unitsPerTub - 1);
}

/** What would clear most on this tub today. What has piled up counts for less. */
function mostPromising(state: ReadonlyState, menu: Recipe[], tub: Batch): Recipe | undefined {
  const promise = ({ effects, steps }: Recipe): number =>
    (goingRate(state, { ...tub, effects }) - costOf(steps) / STOCK.unitsPerTub) /
    (1 + unitsInStock(state, effects) / STAFF.unitsThatHalveAppeal);
  return menu.toSorted((first, second) => promise(second) - promise(first))[0];
}

/** The cheapest way in the journal to what tonight's crate calls for, unless something in stock would do. */
function forTheCrate({ nightRun, batches }: ReadonlyState, recipes: Recipe[]): Recipe | undefined {
  const suits = ({ effects }: Batch | Recipe): boolean =>
    nightRun !== null && !nightRun.carried && suitsCargo(nightRun.cargoId, effects);
  return batches.some(suits)
    ? undefined
    : recipes
        .filter((recipe) => isFromTheShops(recipe) && suits(recipe))
        .sort((first, second) => costOf(first.steps) - costOf(second.steps))[0];
}

/** Recipes that were given are taken in turn. Otherwise the mixer chooses, of those with supplies if any has. */
export function nextMix(
  state: ReadonlyState,
  { recipeIds, jobsDone }: Employee,
  tub: Batch,
  hasSupplies: (recipe: Recipe, tubs: number) => boolean,
): { recipe: Recipe | undefined; tubs: number } {
  const tubs = Math.min(tub.amount, STAFF.tubsPerJob);
  if (recipeIds.length > 0) {
    return { recipe: findRecipe(state, recipeIds[jobsDone % recipeIds.length]!), tubs };
  }
  const supplied = state.recipes.filter((recipe) => hasSupplies(recipe, tubs));
  const aid = forTheCrate(state, supplied);
  const choose = (recipes: readonly Recipe[]): Recipe | undefined =>
    mostPromising(state, menuFrom(state, recipes), tub);
  return aid
    ? { recipe: aid, tubs: 1 }
    : { recipe: choose(supplied) ?? choose(state.recipes), tubs };
}
