import { ADDITIVES, NEVER_ON_SALE } from '../../content/products/additives';
import { BASES } from '../../content/products/bases';
import { EFFECTS } from '../../content/products/effects';
import { RULES } from '../../content/products/rules';
import { createEngine } from './engine';
import type { Product } from './table';

/** The engine with the first town's table, as the calculator has it. Values are the same in any town. */
export const engine = createEngine({
  bases: BASES.all,
  additives: ADDITIVES.all.filter(({ rank }) => rank !== NEVER_ON_SALE),
  effects: EFFECTS.all,
  rules: RULES.all,
});

export function valueOf(product: Product): number {
  return engine.value(product);
}

export function mixAll(product: Product, additiveIds: readonly string[]): Product {
  return additiveIds.reduce(engine.mix, product);
}

/** The engine lists effects in one fixed order, so equal sets are equal lists. */
export function sameEffects(first: readonly string[], second: readonly string[]): boolean {
  return first.length === second.length && first.every((id, index) => id === second[index]);
}

/** What the additives for one tub cost. */
export function costOf(additiveIds: readonly string[]): number {
  return additiveIds.reduce((sum, id) => sum + ADDITIVES.get(id).cost, 0);
}

/** How many of each additive a recipe uses for so many tubs. */
export function shoppingList(additiveIds: readonly string[], tubs: number): Map<string, number> {
  const list = new Map<string, number>();
  for (const id of additiveIds) {
    list.set(id, (list.get(id) ?? 0) + tubs);
  }
  return list;
}

export function solves(
  { wanted, unwanted }: Record<'wanted' | 'unwanted', readonly string[]>,
  effects: readonly string[],
): boolean {
  return wanted.every((id) => effects.includes(id)) && !unwanted.some((id) => effects.includes(id));
}
