import type { BuildingType } from '../../content/buildings';
import { ITEMS } from '../../content/items';
import { RECIPES } from '../../content/recipes';
import type { Settings } from '../commands';
import { portalTargets } from '../portal/portal';
import { isUnlocked, lockedReason } from '../research/unlocks';
import type { State } from '../state';

const DEFAULTS: Settings = { frequency: 'sun', rune: 'sol', span: 2 };

/** The settings that this type takes, with defaults filled in and nothing that says nothing. */
export function settingsFor(type: BuildingType, given: Settings = {}): Settings {
  const entries = type.settings.map((key) => [key, given[key] ?? DEFAULTS[key]] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined && value !== false));
}

export function sameSettings(type: BuildingType, first: Settings, second: Settings): boolean {
  return type.settings.every((key) => first[key] === second[key]);
}

/** What makes settings senseless for a type, whatever has been researched. */
export function whySenseless(type: BuildingType, { recipe, item, span }: Settings): string | null {
  if (recipe !== undefined && RECIPES.get(recipe).building !== type.id) {
    return `${type.name}: “${RECIPES.get(recipe).name}” is not one of its recipes.`;
  }
  if (item !== undefined && ITEMS.get(item).fluid) {
    return `${ITEMS.get(item).name} is not solid, so no belt can carry it.`;
  }
  return span !== undefined && span > type.reach
    ? `${type.name}: it reaches only ${type.reach} tiles.`
    : null;
}

export function whyLocked(state: State, type: BuildingType, settings: Settings): string | null {
  const { recipe, frequency, item } = settings;
  if (recipe !== undefined && !isUnlocked(state, 'recipes', recipe)) {
    return lockedReason('recipes', recipe);
  }
  if (frequency !== undefined && !isUnlocked(state, 'frequencies', frequency)) {
    return lockedReason('frequencies', frequency);
  }
  const asksOtherSide = type.settings.includes('bias') && item !== undefined;
  return asksOtherSide && !portalTargets(state).includes(item)
    ? `The other side does not offer ${ITEMS.get(item).name.toLowerCase()}.`
    : null;
}
