import type { BuildingType } from '../../content/buildings';
import { CHANGES, ITEMS } from '../../content/items';
import { RECIPES } from '../../content/recipes';
import type { Settings } from '../commands';
import { portalTargets } from '../portal/portal';
import type { Refusal } from '../refusal';
import { isUnlocked } from '../research/unlocks';
import type { ReadonlyState } from '../state';

const DEFAULTS: Settings = { frequency: 'sun', rune: 'sol', span: 2, when: 'below', threshold: 50 };

/** One for all that have none, which is nearly every belt. */
export const NO_SETTINGS: Settings = Object.freeze({});

/** The settings that this type takes, with defaults filled in and nothing that says nothing. */
export function settingsFor(type: BuildingType, given = NO_SETTINGS): Settings {
  let settings: Record<string, unknown> | undefined;
  for (const key of type.settings) {
    const value = given[key] ?? DEFAULTS[key];
    if (value !== undefined && value !== false) {
      (settings ??= {})[key] = value;
    }
  }
  return settings ?? NO_SETTINGS;
}

export function sameSettings(type: BuildingType, first: Settings, second: Settings): boolean {
  return type.settings.every((key) => String(first[key]) === String(second[key]));
}

/** What makes settings senseless for a type, whatever has been researched. */
export function whySenseless(type: BuildingType, { recipe, item, span }: Settings): Refusal | null {
  if (recipe !== undefined && RECIPES.get(recipe).building !== type.id) {
    return { code: 'wrong-recipe', building: type.id, recipe };
  }
  if (item !== undefined && ITEMS.get(item).fluid) {
    return { code: 'not-solid', item };
  }
  if (item !== undefined && type.role === 'hatch' && item in CHANGES.kingdom) {
    return { code: 'wilts', item };
  }
  return span !== undefined && span > type.reach
    ? { code: 'span-too-long', building: type.id }
    : null;
}

export function whyLocked(
  state: ReadonlyState,
  type: BuildingType,
  settings: Settings,
): Refusal | null {
  const { recipe, frequency, item } = settings;
  if (recipe !== undefined && !isUnlocked(state, 'recipes', recipe)) {
    return { code: 'locked', kind: 'recipes', id: recipe };
  }
  if (frequency !== undefined && !isUnlocked(state, 'frequencies', frequency)) {
    return { code: 'locked', kind: 'frequencies', id: frequency };
  }
  const asksOtherSide = type.settings.includes('bias') && item !== undefined;
  return asksOtherSide && !portalTargets(state).includes(item)
    ? { code: 'not-offered', item }
    : null;
}
