import { BUILDINGS } from '../../content/buildings';
import { CHANGES, type Goods } from '../../content/items';
import { LANDS, type LandId } from '../../content/lands';
import { EXTRACTION_SECONDS, RECIPES, type Recipe } from '../../content/recipes';
import { factorFor } from '../research/unlocks';
import type { ReadonlyState } from '../state';

/** One way of coming by an item: digging it up, making it, or waiting for it. */
export interface Way extends Pick<Recipe, 'id' | 'inputs' | 'outputs' | 'seconds' | 'frequencies'> {
  kind: 'deposit' | 'recipe' | 'time';
  lands: readonly LandId[];
  /** Null for time, which needs only a belt. */
  building: string | null;
}

const DUG = Object.entries(EXTRACTION_SECONDS).map(([item, seconds]): Way => ({
  id: item,
  kind: 'deposit',
  lands: LANDS.all.filter(({ deposits }) => deposits.includes(item)).map(({ id }) => id),
  building: 'extractor',
  inputs: {},
  outputs: { [item]: 1 },
  seconds,
  frequencies: [],
}));

const MADE = RECIPES.all.map((recipe): Way => ({
  ...recipe,
  kind: 'recipe',
  lands: [BUILDINGS.get(recipe.building).land],
}));

const AGED = LANDS.all.flatMap(({ id: land }) =>
  Object.entries(CHANGES[land]).map(([item, { becomes, seconds }]): Way => ({
    id: `${land} ${item}`,
    kind: 'time',
    lands: [land],
    building: null,
    inputs: { [item]: 1 },
    outputs: { [becomes]: 1 },
    seconds,
    frequencies: [],
  })),
);

export const WAYS: readonly Way[] = [...DUG, ...MADE, ...AGED];

const BY_ID = new Map(WAYS.map((way) => [way.id, way]));

export function wayCalled(id: string): Way | undefined {
  return BY_ID.get(id);
}

export function recipeOf({ kind, id }: Way): Recipe | undefined {
  return kind === 'recipe' ? RECIPES.get(id) : undefined;
}

export function castsEchoes(way: Way, land: LandId): boolean {
  return land === 'mirror' && recipeOf(way)?.steady === false;
}

/** What one batch gives in a land. The Mirror adds its echoes, of which a contract can make more. */
export function yieldOf(way: Way, land: LandId, state?: ReadonlyState): Goods {
  const echo = (way.outputs['echo'] ?? 0) + (state ? factorFor(state, 'echoes') : 1);
  return castsEchoes(way, land) ? { ...way.outputs, echo } : way.outputs;
}

/** The plainest comes first: the one that is named after the item. */
export function waysTo(item: string): Way[] {
  return WAYS.filter((way) => item in yieldOf(way, way.lands[0]!)).toSorted(
    (first, second) => Number(second.id === item) - Number(first.id === item),
  );
}
