import { createTable, type Table } from '../../../../core/table';
import { CUSTOMERS, type CustomerProfile } from '../../content/people/customers';
import { FAVOUR_PARTS, type FavourPart } from '../../content/people/favours';
import { ADDITIVES } from '../../content/products/additives';
import { BASES } from '../../content/products/bases';
import { ruleId, RULES } from '../../content/products/rules';
import type { BylawId } from '../../content/town/bylaws';
import { DAILY, RIDDLES, TICKS_PER_SECOND } from '../../content/tuning';
import { createEngine, type Engine } from '../mixing/engine';
import { engine } from '../mixing/products';
import { listMixes, type Mix } from '../mixing/search';
import type { MixingTable, Product, Rule } from '../mixing/table';
import type { ReadonlyState } from '../state/state';

/** A part of a favour, with the effects that it asks for in this town. */
export interface Riddle extends Omit<FavourPart, 'ask' | 'outcome'> {
  dealt: boolean;
}

/** The content that differs from town to town. */
export interface TownTables {
  engine: Engine;
  rules: Table<Rule & { id: string }>;
  customers: Table<CustomerProfile>;
  riddles: Table<Riddle>;
}

function buildTables(town: ReadonlyState['town']): TownTables {
  const rules = town
    ? createTable(town.rules.map((rule) => ({ ...rule, id: ruleId(rule) })))
    : RULES;
  return {
    engine: createEngine({ ...engine.table, additives: ADDITIVES.all, rules: rules.all }),
    rules,
    customers: createTable(
      CUSTOMERS.all.map((profile) => ({ ...profile, ...town?.tastes[profile.id] })),
    ),
    riddles: createTable(
      FAVOUR_PARTS.all.map((part) => ({
        ...part,
        ...town?.riddles[part.id],
        dealt: town !== null,
      })),
    ),
  };
}

const FIRST_TOWN = {};
const built = new WeakMap<object, TownTables>();

export function tablesOf({ town }: Pick<ReadonlyState, 'town'>): TownTables {
  const tables = built.get(town ?? FIRST_TOWN) ?? buildTables(town);
  built.set(town ?? FIRST_TOWN, tables);
  return tables;
}

/** A customer, with the tastes that they have in this town. */
export function profileOf(state: ReadonlyState, customerId: string): CustomerProfile {
  return tablesOf(state).customers.get(customerId);
}

/** What these additives make of a plain tub, or of one that has effects already. */
export function effectsOf(
  state: ReadonlyState,
  additiveIds: readonly string[],
  effects: readonly string[] = [],
): readonly string[] {
  return additiveIds.reduce<Product>(tablesOf(state).engine.mix, {
    baseId: BASES.all[0]!.id,
    effects,
  }).effects;
}

const listed = new WeakMap<readonly Rule[], Mix[][]>();

/** Everything that a few steps can make from what is on sale at a rank. */
export function mixesOnSale(rules: readonly Rule[], rank: number): Mix[] {
  const table = tableOnSale(rules, rank);
  const byShelfSize = listed.get(rules) ?? [];
  listed.set(rules, byShelfSize);
  return (byShelfSize[table.additives.length] ??= listMixes(createEngine(table), RIDDLES.steps));
}

export function mixesInReach(state: ReadonlyState): Mix[] {
  return mixesOnSale(tablesOf(state).rules.all, state.rank);
}

export function tableOnSale(rules: readonly Rule[], rank: number): MixingTable {
  const onSale = (additiveId: string): boolean => ADDITIVES.get(additiveId).rank <= rank;
  return {
    ...engine.table,
    additives: engine.table.additives.filter(({ id }) => onSale(id)),
    rules: rules.filter(({ additive }) => onSale(additive)),
  };
}

export function hasBylaw(state: ReadonlyState, bylawId: BylawId): boolean {
  return state.town?.bylawId === bylawId;
}

export function dailyTicksLeft(state: ReadonlyState): number | null {
  return state.town?.daily ? DAILY.minutes * 60 * TICKS_PER_SECOND - state.tick : null;
}

/** The daily town's time is up. */
export function isClosed(state: ReadonlyState): boolean {
  return (dailyTicksLeft(state) ?? 1) <= 0;
}
