import { ADDITIVES } from '../../content/products/additives';
import { RULES } from '../../content/products/rules';
import { tableOnSale, tablesOf } from '../new-town/tables';
import type { ReadonlyState } from '../state/state';
import { MOST_EFFECTS } from './engine';
import { engine } from './products';
import type { MixingTable } from './table';

/** The rules that can fire with the additives on sale at a rank. */
export function rulesInPlay(state: Pick<ReadonlyState, 'town' | 'rank'>): typeof RULES.all {
  const { rank } = state;
  const additives = ADDITIVES.all.filter((additive) => additive.rank <= rank);
  const rules = tablesOf(state).rules.all.filter(
    (rule) => ADDITIVES.get(rule.additive).rank <= rank,
  );
  const reachable = new Set(additives.map(({ baseEffect }) => baseEffect));
  for (const effect of reachable) {
    rules.filter(({ from }) => from === effect).forEach(({ to }) => reachable.add(to));
  }
  return rules.filter(({ from }) => reachable.has(from));
}

/** The table as the player knows it: the additives on sale to them, and the rules they have met. */
export function knownTable(
  state: Pick<ReadonlyState, 'town' | 'rank' | 'knownRules'>,
): MixingTable {
  return tableOnSale(
    tablesOf(state).rules.all.filter(({ id }) => state.knownRules.includes(id)),
    state.rank,
  );
}

/** The planner sees one step further with each rank, so a long recipe is first found by hand. */
export function plannerSteps(rank: number): number {
  return Math.min(MOST_EFFECTS, rank + 1);
}

/** Every effect that the known table mentions, from the most lasting to the least. */
export function knownEffects(table: MixingTable): string[] {
  const met = new Set([
    ...table.additives.map(({ baseEffect }) => baseEffect),
    ...table.rules.flatMap(({ from, to }) => [from, to]),
  ]);
  return engine.ranked.map(({ id }) => id).filter((id) => met.has(id));
}
