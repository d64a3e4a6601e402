import type { Completion, CompletionResult, CompletionSource } from '@codemirror/autocomplete';
import { LANGUAGES } from '../../../../../core/language/languages';
import { ENGLISH as SHELL_ENGLISH } from '../../../../../core/language/shell/en';
import { ENGLISH } from '../../../content/messages/catalogue';
import { createJsonSchema } from '../../../pack/json-schema';
import type { Rulebook } from '../../../pack/rulebook';
import { EXPRESSION_FIELDS, EXPRESSION_MAPS } from '../find/references';
import { findEnclosingKeys, readLine } from './outline';
import { suggestInRule, suggestInTag } from './rule-suggestions';

/** Fields and their fixed values come from the pack's schema, and names from the pack itself. */

interface Schema {
  type?: string;
  description?: string;
  enum?: string[];
  items?: Schema;
  anyOf?: Schema[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
}

const PACK_SCHEMA: Schema = createJsonSchema();
const OPEN_TAG = /\{\{((?:(?!\}\}).)*)$/;
const TYPED_WORD = /[\p{L}\p{N}_.-]*$/u;

/** More than any one card takes. A long file's beginning would be read again for every word. */
const LINES_READ = 400;

interface Surroundings {
  rulebook: Rulebook | undefined;
  /** The field of the pack that the cursor is under. */
  section: string | undefined;
  /** The draft's pictures and sounds. */
  mediaFiles: string[];
}

export function createSuggestions(look: () => Surroundings): CompletionSource {
  return ({ state, pos, explicit }): CompletionResult | null => {
    const line = state.doc.lineAt(pos);
    const [word] = TYPED_WORD.exec(state.sliceDoc(line.from, pos))!;
    if (!explicit && !/\p{L}/u.test(word)) {
      return null;
    }
    const { rulebook, section, mediaFiles } = look();
    const file = /\b(?:picture|sound|music): +([^,}]*)$/.exec(state.sliceDoc(line.from, pos))?.[1];
    if (file !== undefined) {
      return { from: pos - file.length, options: mediaFiles.map((label) => ({ label })) };
    }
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
  const tag = OPEN_TAG.exec(typed)?.[1];
  if (tag !== undefined) {
    return rulebook ? suggestInTag(tag, rulebook) : [];
  }
  // Between braces, the last key that is still open is the one being given a value.
  const inline = /^\s*\[?\s*\{/.test(typed) ? /(\w+): (\[[^\]]*|[^,[\]{}]*)$/.exec(typed) : null;
  const [field, value] = inline ? [inline[1]!, inline[2]!] : [keys.at(-1) ?? '', typed];
  const isSum = key !== undefined && EXPRESSION_MAPS.includes(keys.at(-2) ?? '');
  if (EXPRESSION_FIELDS.has(field) || isSum) {
    return rulebook ? suggestInRule(value, field === 'effects', rulebook) : [];
  }
  const schema = keys.reduce(stepInto, PACK_SCHEMA);
  if (inline) {
    return listNames(field, rulebook) ?? listValues(stepInto(schema, field));
  }
  if (/^\s*\[?\s*\{/.test(typed)) {
    return listFields(schema);
  }
  if (key !== undefined) {
    return listNames(key, rulebook) ?? listValues(schema);
  }
  return typed.includes(' ') ? [] : [...(listNames(field, rulebook) ?? []), ...listFields(schema)];
}

/** The map of fields that a schema stands for, through any list and any choice of forms. */
function findMap(schema: Schema | undefined): Schema | undefined {
  const inner = schema?.items ? [schema.items] : schema?.anyOf;
  return inner ? inner.map(findMap).find((each) => each?.properties) : schema;
}

function stepInto(schema: Schema | undefined, key: string): Schema | undefined {
  const map = findMap(schema);
  return map?.properties?.[key] ?? (map?.additionalProperties || undefined);
}

function listFields(schema: Schema | undefined): Completion[] {
  return Object.entries(findMap(schema)?.properties ?? {})
    .filter(([name]) => name !== '$schema' && name !== 'media')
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
  const name = ({ id, name: detail }: { id: string; name: string }): Completion => ({
    label: id,
    detail,
  });
  switch (key) {
    case 'stage':
    case 'nextStage':
    case 'startingStage':
      return rulebook?.stages.map(name);
    case 'character':
      return rulebook?.characters.map(name);
    case 'next':
    case 'event':
    case 'opening':
      return rulebook?.cards.map(({ id, definition }) =>
        name({ id, name: definition.title ?? '' }),
      );
    case 'language':
      return LANGUAGES.map((id) =>
        name({ id, name: new Intl.DisplayNames('en', { type: 'language' }).of(id)! }),
      );
    case 'messages':
      return Object.entries({ ...ENGLISH, ...SHELL_ENGLISH }).map(([label, detail]) => ({
        label,
        detail,
        apply: `${label}: `,
      }));
    default:
      return undefined;
  }
}
