import { ITEMS } from '../../content/items';
import type { Signal } from '../../content/research/node';
import { AGEING } from '../goods/ageing';
import { isCooling } from '../laws/ember/law';
import { isTrading } from '../portal/portal';
import type { Building, ReadonlyState } from '../state';

/** Whether a building is one at which each kind of observation could be made. */
export const COULD_SHOW: Record<
  Signal,
  (building: Building, subject: string, state: ReadonlyState) => boolean
> = {
  made: ({ recipe, gives }, id) => (recipe ?? gives)?.id === id,
  delivered: ({ type }) => type.role === 'store',
  passed: ({ type }, id) => type.id === id,
  sorted: ({ type, settings }, id) => type.role === 'filter' && settings.item === id,
  crossed: ({ type }) => type.role === 'waystone',
  tuned: ({ recipe }, frequency) => recipe?.frequencies.some((each) => each === frequency) ?? false,
  became: ({ inputs }, id) => inputs.some(({ land }) => AGEING[land].isResult[ITEMS.get(id).index]),
  composted: ({ type, land }) => type.role === 'machine' && land === 'forest',
  caught: ({ type }) => type.role === 'lantern',
  cooled: ({ neighbours }, id) =>
    neighbours.some((cooler) => cooler.type.id === id && isCooling(cooler)),
  echoed: ({ land, recipe }) => land === 'mirror' && recipe !== null && !recipe.steady,
  raised: ({ type }) => type.role === 'gate',
  offered: ({ type, land }, wanted) => type.role === 'anchor' && land === wanted,
  synchronised: ({ type }) => type.role === 'gate',
  exchanged: (at, bias, state) => isTrading(state, at) && (at.settings.bias ?? 'balanced') === bias,
};

/** The observations whose subject is an item that must be brought to that building. */
export const BROUGHT: readonly Signal[] = [
  'delivered',
  'sorted',
  'crossed',
  'became',
  'composted',
  'caught',
];

/** The observations that depend on how long an item has travelled. */
export const TIMED: readonly Signal[] = ['became', 'composted', 'caught'];
