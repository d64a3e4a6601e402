import { pick } from '../../../../core/random';
import { ADDITIVES, NEVER_ON_SALE } from '../../content/products/additives';
import { BASES } from '../../content/products/bases';
import { RULES } from '../../content/products/rules';
import { BYLAW_TERMS } from '../../content/town/bylaws';
import { STOCK, XP } from '../../content/tuning';
import { addTally, cannotAfford, gainXp, spend, stakeOf, takeId } from '../career/accounts';
import type { Handlers } from '../handlers';
import { effectsOf, hasBylaw, tablesOf } from '../new-town/tables';
import type { Rejection } from '../rejections';
import type { Emit } from '../state/events';
import type { ReadonlyState, Recipe, State } from '../state/state';
import { rulesInPlay } from './planner';
import { costOf, sameEffects } from './products';
import type { Product, Rule } from './table';

const NO_RECIPE: Rejection = { code: 'noSuchRecipe' };

export function recipeFor(state: ReadonlyState, effects: readonly string[]): Recipe | undefined {
  return state.recipes.find((recipe) => sameEffects(recipe.effects, effects));
}

export function findRecipe(state: ReadonlyState, recipeId: number): Recipe | undefined {
  return state.recipes.find((recipe) => recipe.id === recipeId);
}

/** Enters an effect set in the journal, or keeps the cheaper way to one that is there. */
export function recordRecipe(state: State, product: Product, steps: string[], emit: Emit): Recipe {
  const known = recipeFor(state, product.effects);
  if (known) {
    if (costOf(steps) < costOf(known.steps)) {
      known.steps = [...steps];
    }
    return known;
  }
  const recipe: Recipe = {
    id: takeId(state),
    name: null,
    baseId: product.baseId,
    steps: [...steps],
    effects: [...product.effects],
    starred: false,
  };
  state.recipes.push(recipe);
  emit({ type: 'recipeDiscovered', recipeId: recipe.id });
  return recipe;
}

export function learnRule(state: State, id: string, emit: Emit): void {
  if (!state.knownRules.includes(id)) {
    const { additive, from, to } = tablesOf(state).rules.get(id);
    state.knownRules.push(id);
    state.leads = state.leads.filter((lead) => lead !== id);
    gainXp(state, XP.perRule);
    emit({ type: 'ruleDiscovered', additive, from, to });
  }
}

function unheardRules(state: State): typeof RULES.all {
  return rulesInPlay(state).filter(
    ({ id }) => !state.knownRules.includes(id) && !state.leads.includes(id),
  );
}

/** Teaches a rule that the player could use, if any is left to learn. */
export function hearRule(state: State, emit: Emit): Rule | null {
  const unheard = unheardRules(state);
  if (unheard.length === 0) {
    return null;
  }
  const rule = pick(state.random, unheard);
  learnRule(state, rule.id, emit);
  return { additive: rule.additive, from: rule.from, to: rule.to };
}

export function rumourPrice(state: ReadonlyState): number {
  return Math.round(stakeOf(state) * STOCK.rumourStakes);
}

/** Why these additives can't be used yet, if they can't. */
export function unusableAdditive(state: State, additiveIds: readonly string[]): Rejection | null {
  for (const id of additiveIds) {
    const additive = ADDITIVES.find(id);
    if (!additive) {
      return { code: 'unknownId', id };
    }
    if (additive.rank > state.rank && additive.rank !== NEVER_ON_SALE) {
      return { code: 'notOnSale', itemId: id };
    }
  }
  return null;
}

export function overSpoonLimit(state: ReadonlyState, steps: number): Rejection | null {
  return hasBylaw(state, 'small-spoons') && steps > BYLAW_TERMS.mostSteps
    ? { code: 'bylaw' }
    : null;
}

export const journalHandlers: Handlers<'nameRecipe' | 'starRecipe' | 'noteRecipe' | 'buyRumour'> = {
  nameRecipe(state, command) {
    const recipe = findRecipe(state, command.recipeId);
    const name = command.name.replace(/\s+/g, ' ').trim();
    if (!recipe) {
      return NO_RECIPE;
    }
    if (name === '' || name.length > STOCK.longestRecipeName) {
      return { code: 'badName' };
    }
    return () => {
      recipe.name = name;
      addTally(state, 'recipesNamed');
    };
  },

  starRecipe(state, { recipeId, starred }) {
    const recipe = findRecipe(state, recipeId);
    if (!recipe) {
      return NO_RECIPE;
    }
    return () => {
      recipe.starred = starred;
    };
  },

  noteRecipe(state, { baseId, additiveIds }) {
    if (!BASES.find(baseId)) {
      return { code: 'unknownId', id: baseId };
    }
    return (
      unusableAdditive(state, additiveIds) ??
      overSpoonLimit(state, additiveIds.length) ??
      ((emit) => {
        const product = { baseId, effects: effectsOf(state, additiveIds) };
        recordRecipe(state, product, additiveIds, emit).starred = true;
        addTally(state, 'recipesNoted');
      })
    );
  },

  buyRumour(state) {
    if (unheardRules(state).length === 0) {
      return { code: 'noRumours' };
    }
    if (state.leads.length >= STOCK.mostLeads) {
      return { code: 'tooManyLeads' };
    }
    const price = rumourPrice(state);
    return (
      cannotAfford(state, price) ??
      ((emit) => {
        spend(state, price, 'favours', emit);
        state.leads.push(pick(state.random, unheardRules(state)).id);
      })
    );
  },
};
