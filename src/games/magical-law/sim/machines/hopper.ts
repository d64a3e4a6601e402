import type { Goods, Item } from '../../content/items';
import type { Recipe } from '../../content/recipes';
import { MACHINES } from '../../content/tuning';
import { addTo } from '../goods/ledger';
import type { Building } from '../state';

/*
 * A machine's hopper holds the ingredients of its next batches. It is read several times for each
 * item that arrives, so it is one small integer, with six bits for each ingredient of the recipe.
 */

const BITS = 6;
const MOST = (1 << BITS) - 1;
const SLOTS = 5;

/** The catalogue's validator holds every recipe to this. */
export function fitsHopper({ ingredients }: Recipe): boolean {
  return (
    ingredients.length <= SLOTS &&
    ingredients.every(({ count }) => count * MACHINES.batchesStored <= MOST)
  );
}

/** An item's place among a recipe's ingredients, or -1. */
export function slotOf(recipe: Recipe | null, { index }: Item): number {
  let slot = recipe === null ? -1 : recipe.ingredients.length - 1;
  while (slot >= 0 && recipe!.ingredients[slot]!.item.index !== index) {
    slot--;
  }
  return slot;
}

function countAt({ hopper }: Building, slot: number): number {
  return (hopper >> (BITS * slot)) & MOST;
}

/** How many more of an item a machine would take in. One that has no recipe yet can be asked about any. */
export function roomFor(machine: Building, item: Item, recipe = machine.recipe): number {
  const slot = slotOf(recipe, item);
  return slot < 0
    ? 0
    : recipe!.ingredients[slot]!.count * MACHINES.batchesStored - countAt(machine, slot);
}

/** Takes in as many of an item as there is room for, and returns how many that was. */
export function fillHopper(machine: Building, item: Item, offered = 1): number {
  const count = Math.min(offered, roomFor(machine, item));
  if (count > 0) {
    machine.hopper += count << (BITS * slotOf(machine.recipe, item));
  }
  return count;
}

export function hasBatch(machine: Building, { ingredients }: Recipe): boolean {
  for (let slot = 0; slot < ingredients.length; slot++) {
    if (countAt(machine, slot) < ingredients[slot]!.count) {
      return false;
    }
  }
  return true;
}

export function takeBatch(machine: Building, { ingredients }: Recipe): void {
  for (let slot = 0; slot < ingredients.length; slot++) {
    machine.hopper -= ingredients[slot]!.count << (BITS * slot);
  }
}

/** What any building has taken in and not yet used. */
export function goodsIn(building: Building): Readonly<Goods> {
  if (building.hopper === 0) {
    return building.stored;
  }
  const goods: Goods = {};
  building.recipe!.ingredients.forEach(({ item }, slot) =>
    addTo(goods, item.id, countAt(building, slot)),
  );
  return goods;
}
