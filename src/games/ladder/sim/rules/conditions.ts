import { MAX_CONDITION_DEPTH } from '../../content/limits';
import type { Place } from '../pack/problems';
import {
  COMPARISONS,
  type Comparison,
  type Condition,
  type Scalar,
  type Value,
} from '../pack/schema';
import { TOO_DEEP } from '../validation/size';
import { checkFieldType, checkValueType, readClause, type Clause } from './clause';
import type { Names } from './names';
import { TURN_SLOT, type Field, type Test, type Values } from './rulebook';

const GRAMMAR = { operators: COMPARISONS, example: 'score >= 20' };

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

/** Compiles the `requires` list of whatever stands at `place`. */
export function compileRequires(
  requires: Condition[] | undefined,
  place: Place,
  names: Names,
): Test | null {
  if (!requires?.length) {
    return null;
  }
  const group = compileGroup('all', requires, [...place, 'requires'], names, 0);
  return group.parts.length === 1 ? group.parts[0]! : group;
}

function compileCondition(condition: Condition, place: Place, names: Names, depth: number): Test {
  if (depth > MAX_CONDITION_DEPTH) {
    names.problems.error('too-deep', place.slice(0, place.indexOf('requires') + 2), TOO_DEEP);
    return faulty(place);
  }
  if (typeof condition === 'string' || 'path' in condition) {
    const clause = readClause(condition, GRAMMAR, place, names);
    return clause ? compileComparison(clause, place, names) : faulty(place);
  }
  if ('not' in condition) {
    const part = compileCondition(condition.not, [...place, 'not'], names, depth + 1);
    return { kind: 'not', part, place, holds: (values) => !part.holds(values) };
  }
  return 'all' in condition
    ? compileGroup('all', condition.all, [...place, 'all'], names, depth + 1)
    : compileGroup('any', condition.any, [...place, 'any'], names, depth + 1);
}

function compileGroup(
  kind: 'all' | 'any',
  conditions: Condition[],
  place: Place,
  names: Names,
  depth: number,
): Test & { parts: Test[] } {
  const parts = conditions.map((part, index) =>
    compileCondition(part, [...place, index], names, depth),
  );
  const decider = kind === 'any';
  function groupHolds(values: Values): boolean {
    for (const part of parts) {
      if (part.holds(values) === decider) {
        return decider;
      }
    }
    return !decider;
  }
  return { kind, parts, place, holds: groupHolds };
}

function faulty(place: Place): Test {
  return { kind: 'faulty', place, holds: () => false };
}

function compileComparison(clause: Clause<Comparison>, place: Place, names: Names): Test {
  const { field, op, value } = clause;
  names.readPaths.add(field.path);
  if (!checkTypes(clause, names) || !checkNamedIds(clause, names)) {
    return faulty(place);
  }
  const matches = createMatcher(op, value);
  const { slot } = field;
  const test =
    field.source === 'since'
      ? (values: Values): boolean => matches(readField(field, values))
      : (values: Values): boolean => matches(values[slot]!);
  return { kind: 'compare', field, op, value, place, holds: test };
}

function checkTypes(clause: Clause<Comparison>, names: Names): boolean {
  const { field, op, value } = clause;
  switch (op) {
    case 'includes':
      return (
        checkFieldType(clause, ['list'], names) && checkValueType(clause, value, 'item', names)
      );
    case 'in':
      return (
        checkFieldType(clause, ['number', 'boolean', 'text'], names) &&
        checkValueType(clause, value, 'list', names) &&
        [value].flat().every((item) => checkValueType(clause, item, field.type, names))
      );
    case '==':
    case '!=':
      return checkValueType(clause, value, field.type, names);
    default:
      return (
        checkFieldType(clause, ['number'], names) && checkValueType(clause, value, 'number', names)
      );
  }
}

/** `stage` and `chose` are compared with ids, which can be misspelt like any other. */
function checkNamedIds({ field, value, placeOf }: Clause<Comparison>, names: Names): boolean {
  const ids = [value].flat().map(String);
  if (field.source === 'stage') {
    return ids.filter((id) => !names.resolveStage(id, placeOf('value'))).length === 0;
  }
  const event = field.source === 'chose' ? names.pack.events[field.eventIndex!] : undefined;
  if (!event) {
    return true;
  }
  const known = event.options.map((option) => option.id);
  if (known.length === 0 || known.includes('')) {
    // Its options have a fault of their own, which has been reported.
    return false;
  }
  const unknown = ids.filter((id) => id !== '' && !known.includes(id));
  for (const id of unknown) {
    const hint = names.problems.suggest(id, known) || ` It has: ${known.join(', ')}.`;
    names.problems.error(
      'unknown-option',
      placeOf('value'),
      `The event "${event.id}" has no option "${id}".${hint}`,
    );
  }
  return unknown.length === 0;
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
