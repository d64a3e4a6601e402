import { hashWords } from '../../../core/hash';
import { UPGRADES } from '../content/career/estate';
import { LUXURIES } from '../content/career/luxuries';
import { STATIONS, type StationKind } from '../content/career/stations';
import { CUSTOMERS } from '../content/people/customers';
import { DEALERS, EMPLOYEES } from '../content/people/staff';
import { ADDITIVES } from '../content/products/additives';
import { BASES } from '../content/products/bases';
import { EFFECTS } from '../content/products/effects';
import { RECIPE_NOUNS } from '../content/products/recipe-names';
import { DISTRICTS } from '../content/town/town';
import { GRADES } from '../content/tuning';
import { recipeFor } from '../sim/mixing/journal';
import type { Rule } from '../sim/mixing/table';
import type { Acquisition } from '../sim/state/events';
import type { Batch, ReadonlyState, Recipe } from '../sim/state/state';
import { gradeOf } from '../sim/stock/batches';
import { placeOf } from '../sim/town/places';

export function placeName(placeId: string): string {
  return placeOf(placeId).name;
}

export function describeRule({ additive, from, to }: Rule): string {
  const [before, after] = [from, to].map((id) => EFFECTS.get(id).name);
  return `${ADDITIVES.get(additive).name} turns ${before} into ${after}`;
}

export function customerName(customerId: string): string {
  return CUSTOMERS.get(customerId).name;
}

export function effectName(effectId: string): string {
  return EFFECTS.get(effectId).name;
}

export function districtName(districtId: string): string {
  return DISTRICTS.find(({ id }) => id === districtId)!.name;
}

export function gradeName(quality: number): string {
  return GRADES[gradeOf(quality)]!.name;
}

/** Until the player names it, a recipe goes by its leading effect and a noun that its effects pick. */
export function recipeName({ name, effects }: Pick<Recipe, 'name' | 'effects'>): string {
  const [hash] = hashWords(effects.join());
  return name ?? `${effectName(effects[0]!)} ${RECIPE_NOUNS[hash % RECIPE_NOUNS.length]}`;
}

export function batchName(state: ReadonlyState, batch: Pick<Batch, 'baseId' | 'effects'>): string {
  const base = BASES.get(batch.baseId).name;
  const recipe = recipeFor(state, batch.effects);
  return recipe ? `${recipeName(recipe)} (${base})` : `Plain ${base}`;
}

export function acquisitionName(kind: Acquisition, id: string): string {
  if (kind === 'property' || kind === 'station') {
    return kind === 'property' ? placeName(id) : STATIONS[id as StationKind].name;
  }
  return { upgrade: UPGRADES, luxury: LUXURIES, employee: EMPLOYEES, dealer: DEALERS }[kind].get(id)
    .name;
}

export function describeLead({ additive, from }: Rule): string {
  return `They say that ${ADDITIVES.get(additive).name} does something to anything ${effectName(from)}.`;
}
