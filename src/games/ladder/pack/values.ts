import type { Random } from '../../../core/random';
import type { Place, Problem } from './problems';
import {
  TURN_SLOT,
  type Edit,
  type Expression,
  type Field,
  type Rulebook,
  type StatField,
  type Test,
  type Values,
  type ValueType,
} from './rulebook';
import type { Comparison, Scalar, Value } from './schema';

type Range = Pick<Field, 'min' | 'max'>;

const MILLIONTHS = 1e6;

export const TYPE_NAMES: Record<ValueType, string> = {
  number: 'a number',
  boolean: 'true or false',
  text: 'text',
  list: 'a list',
};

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
  // The slot before counts the answers. NaN fails every comparison but !=, just as "never" should.
  return values[slot - 1] === 0 ? NaN : (values[TURN_SLOT] as number) - (value as number);
}

/** The turns since an event that never happened count as 0 here, so that no NaN goes further. */
export function evaluateNumber(expression: Expression, values: Values): number {
  return (expression.evaluate(values) as number) || 0;
}

export function holds(test: Test | null, values: Values): boolean {
  return test === null || test.holds(values);
}

export function joinTests(kind: 'all' | 'any', parts: readonly Test[], place: Place): Test {
  const decider = kind === 'any';
  function groupHolds(values: Values, random?: Random): boolean {
    for (const part of parts) {
      if (part.holds(values, random) === decider) {
        return decider;
      }
    }
    return !decider;
  }
  return { kind, parts, place, holds: groupHolds };
}

/** Null for no condition at all, and a single condition as it is. */
export function requireAll(tests: readonly (Test | null)[], place: Place): Test | null {
  const parts = tests.includes(null) ? tests.filter((test) => test !== null) : (tests as Test[]);
  return parts.length > 1 ? joinTests('all', parts, place) : (parts[0] ?? null);
}

export function negate(part: Test, place: Place): Test {
  return { kind: 'not', part, place, holds: (values, random) => !part.holds(values, random) };
}

export function sameValue(first: Value, second: Value): boolean {
  if (typeof first !== 'object' || typeof second !== 'object') {
    return first === second;
  }
  return first.length === second.length && first.every((item, index) => item === second[index]);
}

/** The casts here and below hold because the types were checked when the pack was compiled. */
export const COMPARE: Record<Comparison, (actual: Value, wanted: Value) => boolean> = {
  '==': sameValue,
  '!=': (actual, wanted) => !sameValue(actual, wanted),
  '<': (actual, wanted) => (actual as number) < (wanted as number),
  '<=': (actual, wanted) => (actual as number) <= (wanted as number),
  '>': (actual, wanted) => (actual as number) > (wanted as number),
  '>=': (actual, wanted) => (actual as number) >= (wanted as number),
  in: (actual, wanted) => (wanted as Scalar[]).includes(actual as Scalar),
  includes: (actual, wanted) => (actual as Scalar[]).includes(wanted as Scalar),
};

export function applyEdits(
  edits: readonly Edit[],
  { rulebook, values, random }: { rulebook: Rulebook; values: Value[]; random: Random },
): void {
  for (const edit of edits) {
    values[edit.field.slot] = valueAfter(edit, values, random);
    keepWithinLimits(rulebook.limited, values);
  }
}

/** A limit that has moved takes its stat along, which may move the limit of another. */
export function keepWithinLimits(limited: readonly StatField[], values: Value[]): void {
  for (let passes = limited.length, hasMoved = true; passes > 0 && hasMoved; passes--) {
    hasMoved = false;
    for (const stat of limited) {
      const before = values[stat.slot]!;
      values[stat.slot] = limitValue(stat, before, values);
      hasMoved ||= values[stat.slot] !== before;
    }
  }
}

export function valueAfter(edit: Edit, values: Values, random?: Random): Value {
  const { field, op, formula, when } = edit;
  const before = values[field.slot]!;
  if (when !== null && !when.holds(values, random)) {
    return before;
  }
  const computed = formula === null ? edit.value : tidy(formula.evaluate(values, random));
  const value = Number.isNaN(computed) ? 0 : computed;
  switch (op) {
    case 'add':
      return limitValue(field, tidy((before as number) + (value as number)), values);
    case 'set':
      return limitValue(field, value, values);
    case 'push': {
      const items = before as Scalar[];
      return items.includes(value as Scalar) ? items : [...items, value as Scalar];
    }
    case 'remove':
      return (before as Scalar[]).filter((item) => item !== value);
  }
}

/** A stat's range as things stand. Where its ends cross, the "min" holds unless only the "max" is fixed. */
function rangeNow(stat: StatField, values: Values): Range {
  const { limits } = stat;
  if (!limits) {
    return stat;
  }
  const read = (limit: Expression | null, fixed: number): number =>
    limit ? (clampValue(stat, tidy(evaluateNumber(limit, values))) as number) : fixed;
  const min = read(limits.min, stat.min);
  return { min, max: Math.max(min, read(limits.max, stat.max)) };
}

/** The same, without an end that the pack leaves open. */
export function readStatedRange(
  stat: StatField,
  values: Values,
): Record<keyof Range, number | undefined> {
  const { min, max } = rangeNow(stat, values);
  const { definition } = stat;
  return {
    min: definition.min === undefined ? undefined : min,
    max: definition.max === undefined ? undefined : max,
  };
}

export function limitValue(stat: StatField, value: Value, values: Values): Value {
  return clampValue(rangeNow(stat, values), value);
}

export function clampValue({ min, max }: Range, value: Value): Value {
  // Adding zero turns -0, which a save could not tell from 0, into 0.
  return typeof value === 'number' ? Math.min(max, Math.max(min, value)) + 0 : value;
}

/** Ten dimes must make a dollar, which in binary fractions they don't. */
export function tidy(value: Value): Value {
  return typeof value !== 'number' || Number.isInteger(value)
    ? value
    : Math.round(value * MILLIONTHS) / MILLIONTHS;
}

/** Does some work, and tells of each problem that the pack's expressions meet in it. */
export function watchProblems<Result>(
  { monitor }: Rulebook,
  report: (problem: Problem) => void,
  work: () => Result,
): Result {
  const outer = monitor.report;
  monitor.report = report;
  try {
    return work();
  } finally {
    monitor.report = outer;
  }
}
