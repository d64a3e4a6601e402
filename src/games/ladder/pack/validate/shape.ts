import * as z from 'zod';
import { describeOperatorFault } from '../language/one-line';
import { describeValue, findClosest, isMap, type Place, type Problems } from '../problems';
import { LINE_LISTS, mayBeCut, rejoinLines } from './cut-lines';

type Schema = z.core.$ZodType;
type Fields = Record<string, unknown>;
/** The place being read, which grows and shrinks on the way. */
type Path = Place[number][];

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
  place: Path,
  problems: Problems,
): unknown {
  // By the definition's type, since zod's `instanceof` is slow enough to matter in a large pack.
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (def.type === 'optional') {
    // A YAML key with nothing after it reads as null.
    return value === undefined || value === null
      ? undefined
      : readShape(def.innerType, value, place, problems);
  }
  if (def.type === 'lazy') {
    return readShape(def.getter(), value, place, problems);
  }
  if (!hasKind(schema, value)) {
    return refuseKind(schema, value, place, problems);
  }
  if (def.type === 'union') {
    return readShape(chooseForm(def.options, value), value, place, problems);
  }
  if (def.type === 'object') {
    return readFields(def.shape, value as Fields, place, problems);
  }
  if (def.type === 'record') {
    return Object.fromEntries(
      Object.entries(value as Fields).map(([key, item]) => [
        key,
        readPart(def.valueType, item, key, place, problems),
      ]),
    );
  }
  if (def.type === 'array' && Array.isArray(value) && value.length > 0) {
    const items = LINE_LISTS.has(place.at(-1)) && value.some(mayBeCut) ? rejoinLines(value) : value;
    return [...items].map((item, index) => readPart(def.element, item, index, place, problems));
  }
  return readLeaf(schema, value, place, problems);
}

function readPart(
  schema: Schema,
  value: unknown,
  key: string | number,
  place: Path,
  problems: Problems,
): unknown {
  place.push(key);
  const part = readShape(schema, value, place, problems);
  place.pop();
  return part;
}

function readFields(
  shape: Record<string, Schema>,
  value: Fields,
  place: Path,
  problems: Problems,
): object {
  const unknown = Object.keys(value).filter((name) => !Object.hasOwn(shape, name));
  const fields =
    unknown.length > 0
      ? { ...value, ...readMisspelt(unknown, Object.keys(shape), value, place, problems) }
      : value;
  const copy: Fields = {};
  for (const key in shape) {
    const schema = shape[key]!;
    const isLeftOut = fields[key] === undefined && schema._zod.optin === 'optional';
    const item = isLeftOut ? undefined : readPart(schema, fields[key], key, place, problems);
    if (item !== undefined) {
      copy[key] = item;
    }
  }
  return copy;
}

/** Reports each, and reads on as if it were spelt right, or the one slip would be reported again as a missing field. */
function readMisspelt(
  keys: string[],
  known: string[],
  value: Fields,
  place: Place,
  problems: Problems,
): Fields {
  const unused = known.filter((key) => !Object.hasOwn(value, key));
  const mended: Fields = {};
  for (const key of keys) {
    // In YAML, { label: Yes, please } has a field called "please".
    const advice =
      value[key] === null
        ? ' Inside { }, text that holds a comma needs quotes.'
        : ` The fields here are: ${known.join(', ')}.`;
    const meant = unused.find((name) => name === HABITS.get(key)) ?? findClosest(key, unused);
    const hint = meant === undefined ? advice : problems.correct(key, meant);
    problems.error('unknown-field', [...place, key], `There is no field "${key}".${hint}`);
    if (meant !== undefined) {
      mended[meant] = value[key];
      problems.mute([...place, meant]);
    }
  }
  return mended;
}

/** Of a union's forms, the one that the author was most likely writing. */
function chooseForm(forms: readonly Schema[], value: unknown): Schema {
  const fitting = forms.filter((form) => hasKind(form, value));
  return fitting.reduce((best, form) =>
    countShared(form, value) > countShared(best, value) ? form : best,
  );
}

function countShared(form: Schema, value: unknown): number {
  const { def } = (form as z.core.$ZodTypes)._zod;
  return def.type === 'object'
    ? Object.keys(def.shape).filter((key) => key in (value as Fields)).length
    : 0;
}

function hasKind(schema: Schema, value: unknown): boolean {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (def.type === 'union') {
    return def.options.some((form) => hasKind(form, value));
  }
  return value !== null && (Array.isArray(value) ? 'array' : typeof value) === kindOf(schema);
}

function kindOf(schema: Schema): string {
  const { type } = schema._zod.def;
  return type === 'record' ? 'object' : type === 'enum' ? 'string' : type;
}

const KIND_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map of fields',
};

function refuseKind(schema: Schema, value: unknown, place: Path, problems: Problems): unknown {
  const forms = schema instanceof z.ZodUnion ? schema.options : [schema];
  const kinds = [...new Set(forms.map(kindOf))];
  const wanted = kinds
    .map((kind) =>
      kind === 'string' && /^(weight|priority|percent|cooldown|every)$/.test(String(place.at(-1)))
        ? 'an expression'
        : KIND_NAMES[kind],
    )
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

function readLeaf(schema: Schema, value: unknown, place: Path, problems: Problems): unknown {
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

function standIn(schema: Schema, place: Path, problems: Problems): unknown {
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
