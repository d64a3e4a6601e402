import type { Goods, Item } from '../../../content/items';
import type { Recipe } from '../../../content/recipes';
import type { Building } from '../../state';
import { sideOf } from './fold';

/* Twins share a parted recipe. Each takes in one ingredient, and the northern twin holds both and does the work. */

export function portionFor(machine: Building, recipe: Recipe): Recipe['ingredients'][number] {
  return recipe.ingredients[sideOf(machine.y) === 'north' ? 0 : 1]!;
}

/** The ingredients that must be brought to this very machine. */
export function intakeOf(machine: Building, recipe: Recipe): Goods {
  if (!recipe.parted) {
    return recipe.inputs;
  }
  const { item, count } = portionFor(machine, recipe);
  return { [item.id]: count };
}

/** Null unless both twins are set to the recipe. */
export function workerOf(machine: Building): Building | null {
  const [twin] = machine.neighbours;
  if (twin?.recipe !== machine.recipe) {
    return null;
  }
  return sideOf(machine.y) === 'north' ? machine : twin;
}

export function isOwnPart(machine: Building, recipe: Recipe, item: Item): boolean {
  return portionFor(machine, recipe).item.index === item.index;
}
