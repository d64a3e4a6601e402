import { describeValue, type Place } from '../problems';
import { isStat, type Field, type ValueType } from '../rulebook';
import type { Value } from '../schema';
import { typeOfValue } from '../values';
import { describeOperatorFault, readLineValue, splitLine } from './one-line';
import type { Scope } from './scope';
import { TYPE_NAMES } from './stats';

/** What conditions and effects have in common: a path, an operator and a value. */
export interface Clause<Operator> {
  field: Field;
  op: Operator;
  value: Value;
  /** Where to report a fault in one of the three parts. */
  placeOf(part: 'path' | 'op' | 'value'): Place;
}

interface Grammar<Operator> {
  operators: readonly Operator[];
  example: string;
}

/** Reads either form. Null means that it has a fault, which has been reported. */
export function readClause<Operator extends string>(
  written: string | { path: string; op: Operator; value: Value },
  { operators, example }: Grammar<Operator>,
  place: Place,
  scope: Scope,
): Clause<Operator> | null {
  const { problems } = scope;
  const placeOf = (part: string): Place => (typeof written === 'string' ? place : [...place, part]);
  const parts = typeof written === 'string' ? splitLine(written) : written;
  if (!parts) {
    problems.error(
      'syntax',
      place,
      `"${written}" needs a path, an operator and a value, such as "${example}".`,
    );
    return null;
  }
  const field = scope.resolveField(parts.path, placeOf('path'));
  const op = operators.find((operator) => operator === parts.op);
  if (!op) {
    problems.error(
      'unknown-operator',
      placeOf('op'),
      describeOperatorFault(parts.op, operators, problems),
    );
  }
  if (!field || !op) {
    return null;
  }
  return {
    field,
    op,
    placeOf,
    value: 'value' in parts ? parts.value : readLineValue(parts, field.type),
  };
}

/** Whether the path has one of the types that the operator works on. */
export function checkFieldType(
  { field, op, placeOf }: Clause<string>,
  types: ValueType[],
  scope: Scope,
): boolean {
  const fits = types.includes(field.type);
  if (!fits) {
    const cause = isStat(field) ? `: it starts as ${describeValue(field.initial)}` : '';
    const message = `"${op}" does not work on "${field.path}", which is ${TYPE_NAMES[field.type]}${cause}.`;
    scope.problems.error('wrong-type', placeOf('op'), message);
  }
  return fits;
}

/** Whether the value, or one item of it, has the type wanted. */
export function checkValueType(
  clause: Clause<string>,
  value: Value,
  wanted: ValueType | 'item',
  scope: Scope,
): boolean {
  const type = typeOfValue(value);
  const fits = wanted === 'item' ? type !== 'list' : type === wanted;
  if (!fits) {
    const noun = wanted === 'item' ? 'one item' : TYPE_NAMES[wanted];
    const message = `"${clause.field.path} ${clause.op}" needs ${noun}, but is given ${describeValue(value)}.`;
    scope.problems.error('wrong-type', clause.placeOf('value'), message + advise(value, wanted));
  }
  return fits;
}

function advise(value: Value, wanted: ValueType | 'item'): string {
  const text = typeof value === 'string' ? value : '';
  if (/ and /.test(text)) {
    return ' Between two of these, put a comma in place of "and".';
  }
  return wanted === 'number' && /\d/.test(text) ? ' Write only its digits, such as 1500.' : '';
}
