import { MAX_CONDITION_DEPTH } from '../../content/limits';
import type { Place } from '../problems';
import type { Test, Values } from '../rulebook';
import { COMPARISONS, type Comparison, type Condition } from '../schema';
import { TOO_DEEP } from '../validate/size';
import { createMatcher, readField } from '../values';
import { checkFieldType, checkValueType, readClause, type Clause } from './clause';
import type { Scope } from './scope';

const GRAMMAR = { operators: COMPARISONS, example: 'score >= 20' };

/** Compiles the `requires` list of whatever stands at `place`. */
export function compileRequires(
  requires: Condition[] | undefined,
  place: Place,
  scope: Scope,
): Test | null {
  if (!requires?.length) {
    return null;
  }
  const group = compileGroup('all', requires, [...place, 'requires'], scope, 0);
  return group.parts.length === 1 ? group.parts[0]! : group;
}

function compileCondition(condition: Condition, place: Place, scope: Scope, depth: number): Test {
  if (depth > MAX_CONDITION_DEPTH) {
    scope.problems.error('too-deep', place.slice(0, place.indexOf('requires') + 2), TOO_DEEP);
    return faulty(place);
  }
  if (typeof condition === 'string' || 'path' in condition) {
    const clause = readClause(condition, GRAMMAR, place, scope);
    return clause ? compileComparison(clause, place, scope) : faulty(place);
  }
  if ('not' in condition) {
    const part = compileCondition(condition.not, [...place, 'not'], scope, depth + 1);
    return { kind: 'not', part, place, holds: (values) => !part.holds(values) };
  }
  return 'all' in condition
    ? compileGroup('all', condition.all, [...place, 'all'], scope, depth + 1)
    : compileGroup('any', condition.any, [...place, 'any'], scope, depth + 1);
}

function compileGroup(
  kind: 'all' | 'any',
  conditions: Condition[],
  place: Place,
  scope: Scope,
  depth: number,
): Test & { parts: Test[] } {
  const parts = conditions.map((part, index) =>
    compileCondition(part, [...place, index], scope, depth),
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

function compileComparison(clause: Clause<Comparison>, place: Place, scope: Scope): Test {
  const { field, op, value } = clause;
  scope.readPaths.add(field.path);
  if (!checkTypes(clause, scope) || !checkNamedIds(clause, scope)) {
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

function checkTypes(clause: Clause<Comparison>, scope: Scope): boolean {
  const { field, op, value } = clause;
  switch (op) {
    case 'includes':
      return (
        checkFieldType(clause, ['list'], scope) && checkValueType(clause, value, 'item', scope)
      );
    case 'in':
      return (
        checkFieldType(clause, ['number', 'boolean', 'text'], scope) &&
        checkValueType(clause, value, 'list', scope) &&
        [value].flat().every((item) => checkValueType(clause, item, field.type, scope))
      );
    case '==':
    case '!=':
      return checkValueType(clause, value, field.type, scope);
    default:
      return (
        checkFieldType(clause, ['number'], scope) && checkValueType(clause, value, 'number', scope)
      );
  }
}

/** `stage` and `chose` are compared with ids, which can be misspelt like any other. */
function checkNamedIds({ field, value, placeOf }: Clause<Comparison>, scope: Scope): boolean {
  const ids = [value].flat().map(String);
  if (field.source === 'stage') {
    return ids.filter((id) => !scope.resolveStage(id, placeOf('value'))).length === 0;
  }
  const event = field.source === 'chose' ? scope.pack.events[field.eventIndex!] : undefined;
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
    const hint = scope.problems.suggest(id, known) || ` It has: ${known.join(', ')}.`;
    scope.problems.error(
      'unknown-option',
      placeOf('value'),
      `The event "${event.id}" has no option "${id}".${hint}`,
    );
  }
  return unknown.length === 0;
}
