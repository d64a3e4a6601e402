import * as z from 'zod';
import { describeOperatorFault } from '../language/one-line';
import { describeValue, findClosest, isMap, type Place, type Problems } from '../problems';

type Schema = z.core.$ZodType;

/** The workshop and other tools call some things by other names than the file does. */
// prettier-ignore
const HABITS = new Map([
  ['cards', 'events'], ['choices', 'options'], ['answers', 'options'], ['people', 'characters'],
  ['stats', 'state'], ['conditions', 'requires'], ['if', 'requires'], ['result', 'outcome'],
  ['role', 'role_type'], ['goto', 'next'], ['goTo', 'next'], ['go-to', 'next'], ['divert', 'next'],
  ['ending', 'end'], ['showIf', 'visible'], ['view-if', 'visible'], ['image', 'picture'], ['lang', 'language'],
]);

/**
 * Holds data against a schema, and returns a copy that has the schema's shape whatever was wrong:
 * a stand-in takes the place of each faulty part. So the checks of meaning can run in the same go,
 * which zod's own all-or-nothing parse would not allow.
 */
export function readShape(
  schema: Schema,
  value: unknown,
  place: Place,
  problems: Problems,
): unknown {
  if (schema instanceof z.ZodOptional) {
    // A YAML key with nothing after it reads as null.
    return isAbsent(value) ? undefined : readShape(schema.unwrap(), value, place, problems);
  }
  if (schema instanceof z.ZodLazy) {
    return readShape(schema.unwrap(), value, place, problems);
  }
  if (!hasKind(schema, value)) {
    return refuseKind(schema, value, place, problems);
  }
  if (schema instanceof z.ZodUnion) {
    return readShape(chooseForm(schema.options, value), value, place, problems);
  }
  if (schema instanceof z.ZodObject && isMap(value)) {
    return readFields(schema.shape, value, place, problems);
  }
  if (schema instanceof z.ZodRecord && isMap(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [
        key,
        readShape(schema.valueType, item, [...place, key], problems),
      ]),
    );
  }
  if (schema instanceof z.ZodArray && Array.isArray(value) && value.length > 0) {
    const items = LINE_LISTS.has(place.at(-1)) ? rejoinLines(value) : value;
    return Array.from(items, (item, index) =>
      readShape(schema.element, item, [...place, index], problems),
    );
  }
  return readLeaf(schema, value, place, problems);
}

const MAX_JOINED_ITEMS = 100;
const LINE_LISTS = new Set<unknown>(['effects', 'requires', 'visible', 'all', 'any']);

/** In a list, YAML cuts `min(a, b)` at its comma and reads `a ? b : c` as a map. This undoes both. */
function rejoinLines(items: unknown[]): unknown[] {
  const lines = Array.from(items, (item) => {
    const [pair, other] = isMap(item) ? Object.entries(item) : [];
    return pair && !other && pair[0].includes('?') && !isMap(pair[1])
      ? `${pair[0]} : ${pair[1]}`
      : item;
  });
  const depthOf = (line: unknown): number =>
    String(line).split('(').length - String(line).split(')').length;
  const joined: unknown[] = [];
  for (let first = 0; first < lines.length; first++) {
    const line = lines[first];
    let last = first;
    let depth = typeof line === 'string' && /\w\(/.test(line) ? depthOf(line) : 0;
    while (
      depth > 0 &&
      last < Math.min(lines.length - 1, first + MAX_JOINED_ITEMS) &&
      !isMap(lines[last + 1])
    ) {
      depth += depthOf(lines[++last]);
    }
    const isCut = last > first && depth === 0;
    joined.push(isCut ? lines.slice(first, last + 1).join(', ') : line);
    first = isCut ? last : first;
  }
  return joined;
}

function isAbsent(value: unknown): boolean {
  return value === undefined || value === null;
}

function readFields(
  shape: Record<string, Schema>,
  value: Record<string, unknown>,
  place: Place,
  problems: Problems,
): object {
  const known = Object.keys(shape);
  const fields = new Map(Object.entries(value));
  const unused = known.filter((key) => !fields.has(key));
  for (const key of Object.keys(value).filter((name) => !Object.hasOwn(shape, name))) {
    // In YAML, { label: Yes, please } has a field called "please".
    const advice =
      value[key] === null
        ? ' Inside { }, text that holds a comma needs quotes.'
        : ` The fields here are: ${known.join(', ')}.`;
    const meant = unused.find((name) => name === HABITS.get(key)) ?? findClosest(key, unused);
    const hint = meant === undefined ? advice : problems.correct(key, meant);
    problems.error('unknown-field', [...place, key], `There is no field "${key}".${hint}`);
    // Read on as if it were spelt right, or the one slip would be reported again as a missing field.
    if (meant !== undefined) {
      fields.set(meant, value[key]);
      problems.mute([...place, meant]);
    }
  }
  const entries = known.map((key) => [
    key,
    readShape(shape[key]!, fields.get(key), [...place, key], problems),
  ]);
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
}

/** Of a union's forms, the one that the author was most likely writing. */
function chooseForm(forms: readonly Schema[], value: unknown): Schema {
  const countShared = (form: Schema): number =>
    form instanceof z.ZodObject && isMap(value)
      ? Object.keys(form.shape).filter((key) => key in value).length
      : 0;
  return forms
    .filter((form) => hasKind(form, value))
    .reduce((best, form) => (countShared(form) > countShared(best) ? form : best));
}

function hasKind(schema: Schema, value: unknown): boolean {
  if (schema instanceof z.ZodUnion) {
    return schema.options.some((form) => hasKind(form, value));
  }
  const kind = Array.isArray(value) ? 'array' : typeof value;
  return value !== null && kind === kindOf(schema);
}

function kindOf(schema: Schema): string {
  const { type } = schema._zod.def;
  return { record: 'object', enum: 'string' }[type as string] ?? type;
}

const KIND_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map of fields',
};

function refuseKind(schema: Schema, value: unknown, place: Place, problems: Problems): unknown {
  const forms = schema instanceof z.ZodUnion ? schema.options : [schema];
  const kinds = [...new Set(forms.map(kindOf))];
  const wanted = kinds
    .map((kind) => KIND_NAMES[kind])
    .join(', ')
    .replace(/, (?!.*, )/, ' or ');
  if (value === undefined) {
    problems.error('missing-field', place, `${nameOf(place)} is missing. It takes ${wanted}.`);
  } else {
    const hint = advise(kinds, value, place);
    problems.error(
      'wrong-type',
      place,
      `${nameOf(place)} must be ${wanted}, but is ${describeValue(value)}.${hint}`,
    );
  }
  problems.mute(place);
  return standIn(forms[0]!, place, problems);
}

function advise(kinds: string[], value: unknown, place: Place): string {
  const list = String(place.at(-2));
  if (value === null || isMap(value)) {
    return '';
  }
  if (typeof value === 'number' && /^(effects|requires)$/.test(list)) {
    return ' A comma begins a new item, so write numbers as 1500 and 2.5.';
  }
  if (/^(state|relationshipStats)$/.test(list) && !Array.isArray(value)) {
    return ` Write { initial: ${value} }.`;
  }
  if (place.at(-1) === 'not' && Array.isArray(value)) {
    return ' It takes one condition. For several, write not: { any: [...] }.';
  }
  if (kinds.includes('string')) {
    return ' Put it in quotes.';
  }
  if (kinds.includes('number') && /\d/.test(String(value))) {
    return ' Write only its digits, with no quotes.';
  }
  return kinds.includes('array') ? ' Put it in [square brackets].' : '';
}

function readLeaf(schema: Schema, value: unknown, place: Place, problems: Problems): unknown {
  const [issue] = z.safeParse(schema, value).error?.issues ?? [];
  if (!issue) {
    return Array.isArray(value) ? [] : value;
  }
  if (issue.code === 'invalid_value' && place.at(-1) === 'op') {
    problems.error(
      'unknown-operator',
      place,
      describeOperatorFault(String(value), issue.values.map(String), problems),
    );
  } else {
    problems.error('bad-value', place, `${nameOf(place)} ${describeIssue(issue, value, problems)}`);
  }
  problems.mute(place);
  return standIn(schema, place, problems);
}

function describeIssue(issue: z.core.$ZodIssue, value: unknown, problems: Problems): string {
  switch (issue.code) {
    case 'invalid_value': {
      const choices = issue.values.map(String);
      return `can't be "${value}".${problems.suggest(String(value), choices) || ` Choose from: ${choices.join(', ')}.`}`;
    }
    case 'too_small':
      return typeof value === 'number'
        ? `must be at least ${issue.minimum}, but is ${value}.`
        : "can't be empty.";
    case 'too_big':
      return `must be at most ${issue.maximum}, but is ${value}.`;
    case 'invalid_format':
      return `must be ${issue.message}, but is ${describeValue(value)}.`;
    default:
      return `must be a ${Number.isFinite(value) ? 'whole' : 'finite'} number, but is ${value}.`;
  }
}

function standIn(schema: Schema, place: Place, problems: Problems): unknown {
  if (schema instanceof z.ZodObject) {
    return readFields(schema.shape, {}, place, problems);
  }
  return { string: '', number: 1, boolean: false, array: [], object: {} }[kindOf(schema)];
}

function nameOf(place: Place): string {
  const key = place.at(-1);
  if (key === undefined) {
    return 'A pack';
  }
  return typeof key === 'number' ? `Item ${key + 1} of "${place.at(-2)}"` : `"${key}"`;
}
