import { ruleId } from '../../content/products/rules';
import { addTally, raiseTally } from '../career/accounts';
import type { HandlerResult, Handlers } from '../handlers';
import { tablesOf } from '../new-town/tables';
import { notAtStation } from '../production/stations';
import type { Rejection } from '../rejections';
import type { CommandOf } from '../state/commands';
import type { Emit } from '../state/events';
import type { Batch, ReadonlyState, State } from '../state/state';
import { addBatch, findBatch, takeFrom } from '../stock/batches';
import { shortfall, spendSupply, supplyOf } from '../stock/supplies';
import type { Change } from './engine';
import {
  findRecipe,
  learnRule,
  overSpoonLimit,
  recipeFor,
  recordRecipe,
  unusableAdditive,
} from './journal';
import { shoppingList, valueOf } from './products';
import type { Product } from './table';

export interface MixStep {
  additiveId: string;
  changes: Change[];
  effects: readonly string[];
  value: number;
}

export interface MixPreview {
  steps: MixStep[];
  effects: readonly string[];
  value: number;
  /** The journal has no recipe with these effects. */
  isNew: boolean;
}

export function previewMix(
  state: ReadonlyState,
  start: Product,
  additiveIds: readonly string[],
): MixPreview {
  let product = start;
  const steps = additiveIds.map((additiveId) => {
    const mixed = tablesOf(state).engine.explain(product, additiveId);
    product = mixed.product;
    const { effects } = product;
    return { additiveId, changes: mixed.changes, effects, value: valueOf(product) };
  });
  const { effects } = product;
  const isNew = effects.length > 0 && !recipeFor(state, effects);
  return { steps, effects, value: valueOf(product), isNew };
}

/** How many tubs of a batch the player has the additives for. */
export function mostTubs(
  state: ReadonlyState,
  batch: Batch,
  additiveIds: readonly string[],
): number {
  let most = batch.amount;
  for (const [id, each] of shoppingList(additiveIds, 1)) {
    most = Math.min(most, Math.floor(supplyOf(state, id) / each));
  }
  return most;
}

/** Mixes tubs for which the additives are at hand, whoever does it. */
export function mixTubs(
  state: State,
  batch: Batch,
  additiveIds: readonly string[],
  tubs: number,
  emit: Emit,
): Batch {
  const preview = previewMix(state, batch, additiveIds);
  for (const { additiveId, changes } of preview.steps) {
    spendSupply(state, additiveId, tubs);
    for (const change of changes) {
      if ('from' in change) {
        learnRule(state, ruleId({ additive: additiveId, from: change.from }), emit);
        addTally(state, 'transformations');
      }
    }
  }
  const product = { baseId: batch.baseId, effects: [...preview.effects] };
  const recipe = recordRecipe(state, product, [...batch.steps, ...additiveIds], emit);
  if (!state.finest || preview.value > valueOf(state.finest)) {
    state.finest = product;
  }
  raiseTally(state, 'bestValue', preview.value);
  takeFrom(state, batch, tubs);
  return addBatch(state, { ...batch, ...product, steps: recipe.steps, amount: tubs });
}

/** The tubs to mix, or why they can't be, whatever additives are at hand. */
export function tubsToMix(
  state: State,
  { batchId, additiveIds, tubs }: Omit<CommandOf<'mix'>, 'type'>,
): Batch | Rejection {
  const batch = findBatch(state, batchId, 'tub');
  if (!batch) {
    return { code: 'noSuchTub' };
  }
  if (tubs > batch.amount) {
    return { code: 'tooFewTubs', tubs: batch.amount };
  }
  return (
    unusableAdditive(state, additiveIds) ??
    overSpoonLimit(state, batch.steps.length + additiveIds.length) ??
    batch
  );
}

export function mixByHand(
  state: State,
  batch: Batch,
  additiveIds: readonly string[],
  tubs: number,
  emit: Emit,
): Batch {
  const mixed = mixTubs(state, batch, additiveIds, tubs, emit);
  addTally(state, 'mixes');
  emit({ type: 'mixed', batchId: mixed.id, effects: mixed.effects, value: valueOf(mixed) });
  return mixed;
}

function checkMix(
  state: State,
  batchId: number,
  additiveIds: string[],
  tubs: number,
): HandlerResult {
  const batch = tubsToMix(state, { batchId, additiveIds, tubs });
  if ('code' in batch) {
    return batch;
  }
  const [lack] = shortfall(state, shoppingList(additiveIds, tubs));
  if (lack) {
    return { code: 'lacks', itemId: lack[0], missing: lack[1] };
  }
  return (
    notAtStation(state, 'mixer') ?? ((emit) => mixByHand(state, batch, additiveIds, tubs, emit))
  );
}

export const mixingHandlers: Handlers<'mix' | 'mixRecipe'> = {
  mix: (state, { batchId, additiveIds, tubs }) => checkMix(state, batchId, additiveIds, tubs),

  mixRecipe(state, { recipeId, batchId, tubs }) {
    const recipe = findRecipe(state, recipeId);
    if (!recipe) {
      return { code: 'noSuchRecipe' };
    }
    if (findBatch(state, batchId, 'tub')?.effects.length) {
      return { code: 'needsPlainTub' };
    }
    return checkMix(state, batchId, [...recipe.steps], tubs);
  },
};
