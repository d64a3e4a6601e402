import type { Completion, CompletionResult, CompletionSource } from '@codemirror/autocomplete';
import { createJsonSchema } from '../../../pack/json-schema';
import type { Rulebook } from '../../../pack/rulebook';
import { COMPARISONS, OPERATIONS } from '../../../pack/schema';
import { nameStat } from '../../../text/words';
import { findEnclosingKeys, readLine } from './outline';

/** Fields and their fixed values come from the pack's schema, and names from the pack itself. */

interface Schema {
  type?: string;
  description?: string;
  enum?: string[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
}

const PACK_SCHEMA: Schema = createJsonSchema();
const CONDITION_KEYS = ['requires', 'all', 'any', 'not'];
const TYPED_WORD = /[\p{L}\p{N}_.-]*$/u;

/** More than any one card takes. A long file's beginning would be read again for every word. */
const LINES_READ = 400;

interface Surroundings {
  rulebook: Rulebook | undefined;
  /** The field of the pack that the cursor is under. */
  section: string | undefined;
}

export function createSuggestions(look: () => Surroundings): CompletionSource {
  return ({ state, pos, explicit }): CompletionResult | null => {
    const line = state.doc.lineAt(pos);
    const [word] = TYPED_WORD.exec(state.sliceDoc(line.from, pos))!;
    if (!explicit && !/\p{L}/u.test(word)) {
      return null;
    }
    const { rulebook, section } = look();
    const start = state.doc.line(Math.max(1, line.number - LINES_READ)).from;
    const before = `${start > 0 ? `${section}:\n` : ''}${state.sliceDoc(start, pos)}`;
    return { from: pos - word.length, options: suggest(before, rulebook) };
  };
}

/** What may be typed at the end of this text. */
export function suggest(before: string, rulebook: Rulebook | undefined): Completion[] {
  const lines = before.split('\n');
  const { key, column } = readLine(lines.at(-1)!);
  const typed = lines.at(-1)!.slice(column + (key === undefined ? 0 : key.length + 1));
  const keys = [...findEnclosingKeys(lines), ...(key === undefined ? [] : [key])];
  const owner = keys.at(-1) ?? '';
  if (owner === 'effects' || CONDITION_KEYS.includes(owner)) {
    return suggestInRule(typed, owner === 'effects', rulebook);
  }
  const schema = keys.reduce(stepInto, PACK_SCHEMA);
  if (typed.trimStart().startsWith('{')) {
    return suggestInBraces(typed, schema);
  }
  if (key !== undefined) {
    return listNames(key, rulebook) ?? listValues(schema);
  }
  return typed.includes(' ') ? [] : listFields(schema);
}

function suggestInBraces(typed: string, schema: Schema | undefined): Completion[] {
  const { key } = readLine(typed.split(/[{,]/).at(-1)!);
  return key === undefined ? listFields(schema) : listValues(stepInto(schema, key));
}

function stepInto(schema: Schema | undefined, key: string): Schema | undefined {
  const map = schema?.items ?? schema;
  return map?.properties?.[key] ?? (map?.additionalProperties || undefined);
}

function listFields(schema: Schema | undefined): Completion[] {
  return Object.entries((schema?.items ?? schema)?.properties ?? {})
    .filter(([name]) => name !== '$schema')
    .map(([name, { description = '' }]) => ({
      label: name,
      apply: `${name}: `,
      detail: description,
    }));
}

function listValues(schema: Schema | undefined): Completion[] {
  const values = schema?.type === 'boolean' ? ['true', 'false'] : (schema?.enum ?? []);
  return values.map((label) => ({ label }));
}

function listNames(key: string, rulebook: Rulebook | undefined): Completion[] | undefined {
  const owners = /^(next|starting)?stage$/i.test(key)
    ? rulebook?.stages
    : key === 'character'
      ? rulebook?.characters
      : undefined;
  return owners?.map(({ id, name }) => ({ label: id, detail: name }));
}

/** A rule on one line is a path, an operator and a value. */
function suggestInRule(typed: string, isEffect: boolean, rulebook?: Rulebook): Completion[] {
  const [path = '', ...rest] = typed.split(/[[,]/).at(-1)!.trimStart().split(/ +/);
  if (rest.length === 0) {
    return rulebook ? listPaths(rulebook, isEffect) : [];
  }
  if (rest.length === 1) {
    return (isEffect ? OPERATIONS : COMPARISONS).map((label) => ({ label, apply: `${label} ` }));
  }
  const card = rulebook?.cards.find(({ id }) => path === `chose.${id}`);
  return card?.choices.map(({ id, definition }) => ({ label: id, detail: definition.label })) ?? [];
}

function listPaths({ stats, cards }: Rulebook, isEffect: boolean): Completion[] {
  const statPaths = stats.map((stat) => ({ label: stat.path, detail: nameStat(stat), boost: 1 }));
  if (isEffect) {
    return statPaths;
  }
  return [
    ...statPaths,
    { label: 'turn', detail: 'the present turn' },
    { label: 'stage', detail: 'the present stage' },
    { label: 'stageTurns', detail: 'turns spent in this stage' },
    ...cards.flatMap(({ id }) => [
      { label: `chose.${id}`, detail: 'the option chosen' },
      { label: `since.${id}`, detail: 'turns since it came' },
      { label: `seen.${id}`, detail: 'times it has come' },
    ]),
  ];
}
