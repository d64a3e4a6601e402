import { BUILDINGS } from '../../content/buildings';
import { CHANGES, ITEMS } from '../../content/items';
import { FOLD_Y, KEEP_SITE, LAND_IDS, type LandId, LANDS } from '../../content/lands';
import { type Recipe, RECIPES } from '../../content/recipes';
import type { Point } from '../../sim/map/geometry';
import { isUnlocked } from '../../sim/research/unlocks';
import type { State } from '../../sim/state';
import { chainTo } from '../layout/modules';

/* Where things come from, and where they are best made. */

export interface Ripening {
  from: string;
  land: LandId;
  seconds: number;
}

/** The change that gives this item, unless it is quicker to make. */
export function ripeningOf(item: string): Ripening | undefined {
  const changes = LAND_IDS.flatMap((land) =>
    Object.entries(CHANGES[land]).map(([from, change]) => ({ from, land, ...change })),
  );
  return RECIPES.find(item) ? undefined : changes.find(({ becomes }) => becomes === item);
}

/** The tiles of slow belt that an item survives in a land. */
export function shelfTiles(item: string, land: LandId): number {
  return CHANGES[land][item]?.seconds ?? Infinity;
}

export function landOfRecipe(recipe: Recipe): LandId {
  return BUILDINGS.get(recipe.building).land;
}

/** By-products have no recipe of their own name. */
const LEFT_OVER_FROM: Record<string, string> = {
  echo: 'mirror-plate',
  ash: 'charcoal',
  slag: 'fluxed-melt',
};

export function plainRecipeOf(item: string): Recipe | undefined {
  return RECIPES.find(LEFT_OVER_FROM[item] ?? item);
}

/** What must come by belt: fluids are made on the spot. */
function solidsFor(recipe: Recipe): string[] {
  return chainTo(recipe).flatMap(({ inputs }) =>
    Object.keys(inputs).filter((id) => !ITEMS.get(id).fluid),
  );
}

export function isKnown(state: State, item: string): boolean {
  const ripening = ripeningOf(item);
  if (ripening) {
    return isUnlocked(state, 'lands', ripening.land) && isKnown(state, ripening.from);
  }
  const recipe = plainRecipeOf(item);
  return (
    !recipe ||
    (isUnlocked(state, 'recipes', recipe.id) &&
      solidsFor(recipe).every((each) => isKnown(state, each)))
  );
}

/** The largest parts of a recipe's tree that keep, and that can be made already. */
export function knownIngredients(state: State, recipe: string): string[] {
  const made = RECIPES.find(recipe)
    ? solidsFor(RECIPES.get(recipe)).filter((item) => RECIPES.find(item))
    : [];
  return made.flatMap((item) => (isKnown(state, item) ? [item] : knownIngredients(state, item)));
}

/** A raw good is dug where it is wanted, if that land has any. */
export function landOfSource(item: string, wantedIn: LandId): LandId {
  const recipe = plainRecipeOf(item);
  if (recipe) {
    return landOfRecipe(recipe);
  }
  return LANDS.get(wantedIn).deposits.includes(item) ? wantedIn : ITEMS.get(item).land;
}

/** Each land is settled from here: near the Kingdom, and near its other neighbour. */
export const HOMES: Record<LandId, Point> = {
  kingdom: KEEP_SITE,
  forest: { x: 66, y: 52 },
  barrows: { x: 66, y: 106 },
  ember: { x: 252, y: 54 },
  mirror: { x: 252, y: FOLD_Y - 5 },
};

const PAIRED: Partial<Record<LandId, LandId>> = {
  forest: 'barrows',
  barrows: 'forest',
  ember: 'mirror',
  mirror: 'ember',
};

/** The next land on the way from one to another. */
export function nextLand(from: LandId, to: LandId): LandId {
  return from === 'kingdom' || PAIRED[from] === to ? to : 'kingdom';
}

/** The point of a land that is nearest to one that may lie outside it. */
export function nearestIn(land: LandId, point: Point, inset = 10): Point {
  const { x, y, width, height } = LANDS.get(land).area;
  return {
    x: Math.max(x + inset, Math.min(x + width - 1 - inset, point.x)),
    y: Math.max(y + inset, Math.min(y + height - 1 - inset, point.y)),
  };
}

/** The tiles of the strip between two neighbouring lands. */
export function borderBetween(first: LandId, second: LandId): Point[] {
  const [outer, other] = (first === 'kingdom' ? [second, first] : [first, second]).map(
    (id) => LANDS.get(id).area,
  );
  const { x, y, width, height } = outer!;
  if (other!.x === x) {
    return Array.from({ length: width }, (_, along) => ({
      x: x + along,
      y: y < other!.y ? y + height : y - 1,
    }));
  }
  return Array.from({ length: height }, (_, along) => ({
    x: x < other!.x ? x + width : x - 1,
    y: y + along,
  }));
}

export function middleOf(points: readonly Point[]): Point {
  const mean = (axis: 'x' | 'y'): number =>
    Math.round(points.reduce((sum, point) => sum + point[axis], 0) / points.length);
  return { x: mean('x'), y: mean('y') };
}
