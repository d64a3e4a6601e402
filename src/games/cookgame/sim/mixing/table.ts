import * as z from 'zod';
import { InputError } from '../../../../core/errors';

export interface Effect {
  id: string;
  name: string;
  multiplier: number;
  /** From 1 to 3. When a product is full, low tiers fall off first. */
  tier: number;
  color: string;
}

export interface Additive {
  id: string;
  name: string;
  cost: number;
  baseEffect: string;
}

export interface Base {
  id: string;
  name: string;
  baseValue: number;
}

/** Mixing in `additive` turns the effect `from` into the effect `to`. */
export interface Rule {
  additive: string;
  from: string;
  to: string;
}

export interface Product {
  baseId: string;
  effects: readonly string[];
}

export interface MixingTable {
  bases: readonly Base[];
  additives: readonly Additive[];
  effects: readonly Effect[];
  rules: readonly Rule[];
}

/** Keeps a base times eight multipliers finite. */
const LARGEST_FACTOR = 1e12;

const id = z.string().min(1);
const named = { id, name: z.string() };

const tableSchema: z.ZodType<MixingTable> = z.object({
  bases: z
    .array(z.object({ ...named, baseValue: z.number().nonnegative().max(LARGEST_FACTOR) }))
    .min(1),
  additives: z.array(z.object({ ...named, cost: z.number().nonnegative(), baseEffect: id })),
  effects: z.array(
    z.object({
      ...named,
      multiplier: z.number().positive().max(LARGEST_FACTOR),
      tier: z.int().min(1).max(3),
      color: z.string(),
    }),
  ),
  rules: z.array(z.object({ additive: id, from: id, to: id })),
});

/** Returns a checked copy of a table, or throws an `InputError` that names the bad entry. */
export function parseTable(data: unknown): MixingTable {
  const result = tableSchema.safeParse(data);
  if (!result.success) {
    const [issue] = result.error.issues;
    throw badTable(describePath(data, issue?.path ?? []), issue?.message ?? 'unknown fault');
  }
  checkReferences(result.data);
  return result.data;
}

function checkReferences(table: MixingTable): void {
  uniqueIds(table.bases, 'bases');
  const additives = uniqueIds(table.additives, 'additives');
  const effects = uniqueIds(table.effects, 'effects');
  for (const [index, additive] of table.additives.entries()) {
    if (!effects.has(additive.baseEffect)) {
      const entry = describeEntry('additives', index, additive);
      throw badTable(entry, `there is no effect "${additive.baseEffect}"`);
    }
  }
  const targets = new Map<string, string>();
  for (const [index, rule] of table.rules.entries()) {
    const entry = describeEntry('rules', index, rule);
    if (!additives.has(rule.additive)) {
      throw badTable(entry, `there is no additive "${rule.additive}"`);
    }
    const unknown = [rule.from, rule.to].find((effect) => !effects.has(effect));
    if (unknown !== undefined) {
      throw badTable(entry, `there is no effect "${unknown}"`);
    }
    const trigger = JSON.stringify([rule.additive, rule.from]);
    const earlier = targets.get(trigger) ?? rule.to;
    if (earlier !== rule.to) {
      throw badTable(entry, `an earlier rule already turns "${rule.from}" into "${earlier}"`);
    }
    targets.set(trigger, rule.to);
  }
}

function uniqueIds(entries: readonly { id: string }[], list: string): Set<string> {
  const ids = new Set<string>();
  for (const [index, entry] of entries.entries()) {
    if (ids.has(entry.id)) {
      throw badTable(describeEntry(list, index, entry), 'that id is used twice');
    }
    ids.add(entry.id);
  }
  return ids;
}

function describePath(data: unknown, [list, index, field]: PropertyKey[]): string {
  if (typeof list !== 'string') {
    return 'its top level';
  }
  if (typeof index !== 'number') {
    return list;
  }
  const entry = describeEntry(list, index, (data as Record<string, unknown[]>)[list]?.[index]);
  return field === undefined ? entry : `${entry}, field ${String(field)}`;
}

function describeEntry(list: string, index: number, entry: unknown): string {
  const fields = Object(entry) as Partial<Rule & { id: unknown }>;
  const place = `${list}[${index}]`;
  if (typeof fields.id === 'string') {
    return `${place} ("${fields.id}")`;
  }
  return fields.additive
    ? `${place} ("${fields.additive}": ${fields.from} to ${fields.to})`
    : place;
}

function badTable(place: string, fault: string): InputError {
  return new InputError(`The mixing table is not valid at ${place}: ${fault}.`);
}
