import { InputError } from '../../../../core/errors';
import { parseTable, type Effect, type MixingTable, type Product } from './table';

export const MOST_EFFECTS = 8;

/** One thing that a mix does to a product. A merge is a transformation into an effect already there. */
export type Change =
  | { kind: 'added' | 'dropped'; effect: string }
  | { kind: 'transformed' | 'merged'; from: string; to: string };

export interface Mixer {
  /** A new product, its effects listed from the last that would fall off to the first. */
  mix(product: Product, additiveId: string): Product;
  /** What one unit is worth. */
  value(product: Product): number;
}

export interface Engine extends Mixer {
  table: MixingTable;
  /** Every effect, from the last that would fall off a full product to the first. */
  ranked: readonly Effect[];
  explain(product: Product, additiveId: string): { product: Product; changes: Change[] };
}

function byStayingPower(first: Effect, second: Effect): number {
  return (
    second.tier - first.tier ||
    second.multiplier - first.multiplier ||
    (first.id < second.id ? 1 : -1)
  );
}

function lookUp<Value>(entries: ReadonlyMap<string, Value>, noun: string, id: string): Value {
  const entry = entries.get(id);
  if (entry === undefined) {
    const choices = [...entries.keys()].join(', ');
    throw new InputError(`There is no ${noun} "${id}". Choose from: ${choices}.`);
  }
  return entry;
}

export function createEngine(data: MixingTable): Engine {
  const table = parseTable(data);
  const ranked = table.effects.toSorted(byStayingPower);
  const ranks = new Map(ranked.map((effect, rank) => [effect.id, rank]));
  const baseValues = new Map(table.bases.map((base) => [base.id, base.baseValue]));
  const additives = new Map(
    table.additives.map(({ id, baseEffect }) => [
      id,
      { baseEffect, targets: new Map<string, string>() },
    ]),
  );
  for (const rule of table.rules) {
    additives.get(rule.additive)?.targets.set(rule.from, rule.to);
  }

  // One fixed order makes equal sets equal lists, and their products equal to the last bit.
  function inOrder(effects: Iterable<string>): Effect[] {
    return [...new Set(effects)]
      .map((id) => lookUp(ranks, 'effect', id))
      .sort((first, second) => first - second)
      .map((rank) => ranked[rank] as Effect);
  }

  function explain(product: Product, additiveId: string): ReturnType<Engine['explain']> {
    lookUp(baseValues, 'base', product.baseId);
    const { baseEffect, targets } = lookUp(additives, 'additive', additiveId);
    const before = inOrder(product.effects).map((effect) => effect.id);
    const after = new Set(before.filter((id) => !targets.has(id)));
    const changes: Change[] = [];
    for (const from of before) {
      const to = targets.get(from);
      if (to !== undefined) {
        changes.push({ kind: after.has(to) ? 'merged' : 'transformed', from, to });
        after.add(to);
      }
    }
    if (!after.has(baseEffect)) {
      changes.push({ kind: 'added', effect: baseEffect });
      after.add(baseEffect);
    }
    const effects = inOrder(after).map((effect) => effect.id);
    for (const effect of effects.splice(MOST_EFFECTS)) {
      changes.push({ kind: 'dropped', effect });
    }
    return { product: { baseId: product.baseId, effects }, changes };
  }

  function value(product: Product): number {
    const baseValue = lookUp(baseValues, 'base', product.baseId);
    const factor = inOrder(product.effects).reduce((total, each) => total * each.multiplier, 1);
    return Math.round(baseValue * factor);
  }

  return { table, ranked, explain, value, mix: (...input) => explain(...input).product };
}

/** Makes a mixer for a table, or throws an error that names the table's bad entry. */
export function createMixer(table: MixingTable): Mixer {
  const { mix, value } = createEngine(table);
  return { mix, value };
}
