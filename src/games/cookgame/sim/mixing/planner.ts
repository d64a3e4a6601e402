import { ADDITIVES } from '../../content/products/additives';
import { RULES } from '../../content/products/rules';
import type { ReadonlyState } from '../state/state';
import { engine } from './products';
import type { MixingTable } from './table';

/** The rules that can fire with the additives on sale at a rank. */
export function rulesInPlay(rank: number): typeof RULES.all {
  const additives = ADDITIVES.all.filter((additive) => additive.rank <= rank);
  const rules = RULES.all.filter((rule) => ADDITIVES.get(rule.additive).rank <= rank);
  const reachable = new Set(additives.map(({ baseEffect }) => baseEffect));
  for (const effect of reachable) {
    rules.filter(({ from }) => from === effect).forEach(({ to }) => reachable.add(to));
  }
  return rules.filter(({ from }) => reachable.has(from));
}

/** The table as the player knows it: the additives on sale to them, and the rules they have met. */
export function knownTable({
  rank,
  knownRules,
}: Pick<ReadonlyState, 'rank' | 'knownRules'>): MixingTable {
  const onSale = (additiveId: string): boolean => ADDITIVES.get(additiveId).rank <= rank;
  return {
    ...engine.table,
    additives: engine.table.additives.filter(({ id }) => onSale(id)),
    rules: RULES.all.filter(({ id, additive }) => knownRules.includes(id) && onSale(additive)),
  };
}

/** Every effect that the known table mentions, from the most lasting to the least. */
export function knownEffects(table: MixingTable): string[] {
  const met = new Set([
    ...table.additives.map(({ baseEffect }) => baseEffect),
    ...table.rules.flatMap(({ from, to }) => [from, to]),
  ]);
  return engine.ranked.map(({ id }) => id).filter((id) => met.has(id));
}
