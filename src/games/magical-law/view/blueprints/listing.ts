import { describeError } from '../../../../core/errors';
import { BUILDINGS } from '../../content/buildings';
import { ITEMS } from '../../content/items';
import { RECIPES, type Recipe } from '../../content/recipes';
import { TEMPLATES } from '../../content/runes';
import type { Blueprint, Layout } from '../../sim/blueprints/blueprint';
import { readShareString } from '../../sim/blueprints/share-string';
import type { Placement } from '../../sim/commands';
import { cached } from '../art/art';

export interface Listing extends Blueprint {
  /** The goods that it makes and does not use up itself. */
  products: string[];
  /** Its name, and those of all that it holds and makes, for searching. */
  words: string;
}

/** One that can't be read is still listed, with its text, so that it is never silently lost. */
function readKept(text: string): Blueprint {
  try {
    return readShareString(text);
  } catch (error) {
    return { name: describeError(error), layout: [] };
  }
}

function recipesIn(layout: Layout): Recipe[] {
  const runes = new Map(layout.map(({ x, y, settings }) => [`${x} ${y}`, settings?.rune]));
  const circleAt = ({ x, y }: Placement): string | undefined =>
    TEMPLATES.findLast((template) =>
      template.runes.every((each) => runes.get(`${x + each.x} ${y + each.y}`) === each.rune),
    )?.recipe;
  const machines = layout.filter(({ type }) => BUILDINGS.get(type).role === 'machine');
  const ids = machines.flatMap((machine) => machine.settings?.recipe ?? circleAt(machine) ?? []);
  return [...new Set(ids)].map((id) => RECIPES.get(id));
}

export const listingOf = cached((text: string): Listing => {
  const { name, layout } = readKept(text);
  const recipes = recipesIn(layout);
  const made = [...new Set(recipes.flatMap(({ outputs }) => Object.keys(outputs)))];
  const types = [...new Set(layout.map(({ type }) => type))];
  const names = [
    name,
    ...made.map((id) => ITEMS.get(id).name),
    ...types.map((id) => BUILDINGS.get(id).name),
  ];
  const products = made.filter((item) => !recipes.some(({ inputs }) => item in inputs));
  return { name, layout, products, words: names.join(' ').toLowerCase() };
});
