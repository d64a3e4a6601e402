import {
  TURN_SLOT,
  type Edit,
  type Field,
  type StatField,
  type Test,
  type Values,
  type ValueType,
} from './rulebook';
import type { Comparison, Scalar, Value } from './schema';

const MILLIONTHS = 1e6;

export function typeOfValue(value: Value): ValueType {
  if (typeof value === 'object') {
    return 'list';
  }
  return typeof value === 'string' ? 'text' : typeof value === 'number' ? 'number' : 'boolean';
}

export function readField({ source, slot }: Field, values: Values): Value {
  const value = values[slot]!;
  if (source !== 'since') {
    return value;
  }
  // NaN fails every comparison but !=, just as "never" should.
  return value === 0 ? NaN : (values[TURN_SLOT] as number) - (value as number);
}

export function holds(test: Test | null, values: Values): boolean {
  return test === null || test.holds(values);
}

export function sameValue(first: Value, second: Value): boolean {
  if (typeof first !== 'object' || typeof second !== 'object') {
    return first === second;
  }
  return first.length === second.length && first.every((item, index) => item === second[index]);
}

/** The casts hold because the types were checked when the pack was compiled. */
export function createMatcher(op: Comparison, wanted: Value): (actual: Value) => boolean {
  const limit = wanted as number;
  switch (op) {
    case '==':
      return (actual) => sameValue(actual, wanted);
    case '!=':
      return (actual) => !sameValue(actual, wanted);
    case '<':
      return (actual) => (actual as number) < limit;
    case '<=':
      return (actual) => (actual as number) <= limit;
    case '>':
      return (actual) => (actual as number) > limit;
    case '>=':
      return (actual) => (actual as number) >= limit;
    case 'in':
      return (actual) => (wanted as Scalar[]).includes(actual as Scalar);
    case 'includes':
      return (actual) => (actual as Scalar[]).includes(wanted as Scalar);
  }
}

export function applyEdits(edits: readonly Edit[], values: Values): void {
  for (const edit of edits) {
    const { slot } = edit.field;
    values[slot] = valueAfter(edit, values[slot]!);
  }
}

/** The casts hold because the types were checked when the pack was compiled. */
export function valueAfter({ field, op, value }: Edit, before: Value): Value {
  switch (op) {
    case 'add':
      return clampValue(field, roundSum((before as number) + (value as number)));
    case 'set':
      return clampValue(field, value);
    case 'push': {
      const items = before as Scalar[];
      return items.includes(value as Scalar) ? items : [...items, value as Scalar];
    }
    case 'remove':
      return (before as Scalar[]).filter((item) => item !== value);
  }
}

export function clampValue({ min, max }: StatField, value: Value): Value {
  // Adding zero turns -0, which a save could not tell from 0, into 0.
  return typeof value === 'number' ? Math.min(max, Math.max(min, value)) + 0 : value;
}

/** Ten dimes must make a dollar, which in binary fractions they don't. */
function roundSum(sum: number): number {
  return Number.isInteger(sum) ? sum : Math.round(sum * MILLIONTHS) / MILLIONTHS;
}
