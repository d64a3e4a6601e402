import type { Expression, Field, Test, ValueType } from '../rulebook';
import type { Comparison, Scalar, Value } from '../schema';
import { COMPARE, joinTests, readField, tidy } from '../values';
import type { Line, Pointer } from './line';
import { constant } from './terms';

const MIRRORS: Record<Comparison, Comparison> = {
  '==': '==',
  '!=': '!=',
  '<': '>',
  '<=': '>=',
  '>': '<',
  '>=': '<=',
  in: 'includes',
  includes: 'in',
};

export function faultyTest({ place }: Line): Test {
  return { kind: 'faulty', place, holds: () => false };
}

/** `at` tells where the operator and the right side stand. */
export function compileComparison(
  left: Expression,
  op: Comparison,
  right: Expression,
  line: Line,
  at: [Pointer, Pointer],
): Test {
  if (!checkTypes(left, op, right, line, at)) {
    return faultyTest(line);
  }
  const { place, text: source } = line;
  if (left.constant !== undefined && right.field) {
    return compileComparison(right, MIRRORS[op], left, line, at);
  }
  const compare = COMPARE[op];
  const { field } = left;
  const value = right.constant;
  if (!field || value === undefined) {
    const holds: Test['holds'] = (values, random) =>
      compare(tidy(left.evaluate(values, random)), tidy(right.evaluate(values, random)));
    return { kind: 'computed', left, op, right, source, place, holds };
  }
  return checkIds(field, value, line, at[1])
    ? { kind: 'compare', field, op, value, place, holds: createTest(field, op, value) }
    : faultyTest(line);
}

/** Nearly all of a deal's time is spent in these, so the commonest get a function each. */
function createTest(field: Field, op: Comparison, value: Value): Test['holds'] {
  const { slot } = field;
  const compare = COMPARE[op];
  if (field.source === 'since') {
    return (values) => compare(readField(field, values), value);
  }
  if (op === '>=') {
    return (values) => values[slot]! >= value;
  }
  return op === '<='
    ? (values) => values[slot]! <= value
    : (values) => compare(values[slot]!, value);
}

/** An expression that is true or false, as a condition. */
export function toTest(expression: Expression, line: Line, at: Pointer): Test {
  if (line.expect(expression, 'boolean', 'A condition', at).type === 'faulty') {
    return faultyTest(line);
  }
  if (expression.constant !== undefined) {
    return joinTests(expression.constant ? 'all' : 'any', [], line.place);
  }
  return expression.test ?? compileComparison(expression, '==', constant(true), line, [at, at]);
}

function checkTypes(
  left: Expression,
  op: Comparison,
  right: Expression,
  line: Line,
  [opAt, valueAt]: [Pointer, Pointer],
): boolean {
  const name = left.field?.path ?? left.derivedName;
  const fits = (expression: Expression, type: ValueType | 'item'): boolean =>
    line.expect(expression, type, name ? `"${name} ${op}"` : `"${op}"`, valueAt).type !== 'faulty';
  const type = left.type as ValueType;
  switch (op) {
    case 'includes':
      return line.accepts(op, left, ['list'], opAt) && fits(right, 'item');
    case 'in':
      return (
        line.accepts(op, left, ['number', 'boolean', 'text'], opAt) &&
        fits(right, 'list') &&
        ((right.constant ?? []) as Scalar[]).every((item) => fits(constant(item), type))
      );
    case '==':
    case '!=':
      return left.type !== 'faulty' && fits(right, type);
    default:
      if (left.test && !left.derivedName) {
        line.fail(
          'wrong-type',
          'Comparisons don’t chain. Write "1 < a < 5" as "1 < a and a < 5".',
          opAt,
        );
        return false;
      }
      return line.accepts(op, left, ['number'], opAt) && fits(right, 'number');
  }
}

/** Some paths are compared with ids, which can be misspelt like any other. */
function checkIds(field: Field, value: Value, line: Line, at: Pointer): boolean {
  const { scope } = line;
  const known = field.source === 'stat' ? undefined : scope.listIds(field);
  if (!known) {
    return true;
  }
  if (field.source === 'chose' && (known.length === 0 || known.includes(''))) {
    // Its options have a fault of their own, which has been reported.
    return false;
  }
  const unknown = [value]
    .flat()
    .map(String)
    .filter((id) => !known.includes(id) && (id !== '' || field.source === 'stage'));
  for (const id of unknown) {
    const hint = scope.problems.suggest(id, known) || ` It has: ${known.join(', ') || 'none'}.`;
    if (field.source === 'chose') {
      line.fail(
        'unknown-option',
        `The event "${field.path.replace('chose.', '')}" has no option "${id}".${hint}`,
        at,
      );
    } else {
      const noun = /stage|epitaph|achievement/.exec(field.path)?.[0];
      line.fail(
        noun === 'stage' ? 'unknown-stage' : 'bad-value',
        `The pack has no ${noun} "${id}".${hint}`,
        at,
      );
    }
  }
  return unknown.length === 0;
}
