import * as z from 'zod';
import { DEEDS, UPGRADES } from '../../content/career/estate';
import { GOALS } from '../../content/career/goals';
import { LUXURIES } from '../../content/career/luxuries';
import { TOP_RANK } from '../../content/career/ranks';
import { STATION_KINDS } from '../../content/career/stations';
import { CUSTOMERS } from '../../content/people/customers';
import { FAVOUR_PARTS } from '../../content/people/favours';
import { DEALERS, EMPLOYEES } from '../../content/people/staff';
import { WHOLESALERS } from '../../content/people/wholesalers';
import { ADDITIVES } from '../../content/products/additives';
import { BASES } from '../../content/products/bases';
import { EFFECTS } from '../../content/products/effects';
import { MOODS } from '../../content/products/moods';
import { ruleId } from '../../content/products/rules';
import { CURIOS } from '../../content/town/curios';
import { GNOMES } from '../../content/town/gnomes';
import { DISTRICTS, PLACES, PROPERTIES, STREETS } from '../../content/town/town';
import { CARGOES } from '../../content/trouble/crates';
import { DILEMMAS } from '../../content/trouble/dilemmas';
import { OFFICERS } from '../../content/trouble/officers';
import { RIVALS } from '../../content/trouble/rivals';
import { JUDGES } from '../../content/trouble/showdowns';
import { SUSPECTS } from '../../content/trouble/suspects';

/* A save may name only content that exists. */

function idOf(noun: string, entries: readonly { id: string }[]): z.ZodString {
  const known = new Set(entries.map((entry) => entry.id));
  return z.string().refine((id) => known.has(id), {
    error: (issue) => `there is no ${noun} "${String(issue.input)}"`,
  });
}

export const additive = idOf('additive', ADDITIVES.all);
export const base = idOf('base', BASES.all);
export const customer = idOf('customer', CUSTOMERS.all);
export const dealer = idOf('dealer', DEALERS.all);
export const dilemma = idOf('incident', DILEMMAS.all);
export const district = idOf('district', DISTRICTS);
export const effect = idOf('effect', EFFECTS.all);
export const effectOrBase = idOf('effect or base', [...EFFECTS.all, ...BASES.all]);
export const employee = idOf('employee', EMPLOYEES.all);
export const gnome = idOf('gnome', GNOMES.all);
export const goal = idOf('goal', GOALS.all);
export const luxury = idOf('luxury', LUXURIES.all);
export const mood = idOf('mood', MOODS.all);
export const node = idOf('street node', STREETS.nodes);
export const officer = idOf('officer', OFFICERS.all);
export const place = idOf('place', PLACES);
export const property = idOf('property', DEEDS.all);
export const rank = z.int().min(0).max(TOP_RANK);
export const rival = idOf('rival', RIVALS.all);
export const rule = idOf(
  'rule',
  ADDITIVES.all.flatMap(({ id: additive }) =>
    EFFECTS.all.map(({ id: from }) => ({ id: ruleId({ additive, from }) })),
  ),
);
export const slot = idOf(
  'slot',
  PROPERTIES.flatMap((entry) => entry.slots),
);
export const stationKind = z.enum(STATION_KINDS);
export const supply = idOf('supply', [
  ...ADDITIVES.all,
  ...BASES.all.map((entry) => entry.starter),
]);
export const wholesaler = idOf('wholesaler', WHOLESALERS.all);
export const upgrade = idOf('upgrade', UPGRADES.all);

export const cargo = idOf('cargo', CARGOES.all);
export const curio = idOf('curio', CURIOS.all);
export const favourPart = idOf('favour', FAVOUR_PARTS.all);
export const judge = idOf('judge', JUDGES.all);
export const suspect = idOf('suspect', SUSPECTS.all);
