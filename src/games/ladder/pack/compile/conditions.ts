import { MAX_CONDITION_DEPTH } from '../../content/limits';
import { compileComparison, faultyTest } from '../language/comparison';
import { compileName, compileNumber, compileTest } from '../language/expression';
import { Line } from '../language/line';
import {
  describeOperatorFault,
  readLineValue,
  splitLine,
  type OneLine,
} from '../language/one-line';
import { constant, fieldValue } from '../language/terms';
import type { Scope } from '../names/scope';
import type { Place } from '../problems';
import type { Test } from '../rulebook';
import { COMPARISONS, type Condition } from '../schema';
import { TOO_DEEP } from '../validate/size';
import { joinTests, negate, requireAll } from '../values';
import { mayBeExpression, warnOfName, warnOfWords } from './doubts';

/** Compiles a list of conditions of whatever stands at `place`. */
export function compileRequires(
  requires: readonly Condition[] | undefined,
  place: Place,
  scope: Scope,
  key = 'requires',
): Test | null {
  if (!requires?.length) {
    return null;
  }
  // These places stay with the rulebook, and a spread would leave each with room for a dozen more keys.
  const own = place.concat(key);
  return requireAll(
    requires.map((part, index) => compileCondition(part, own.concat(index), scope, 0)),
    own,
  );
}

function compileCondition(condition: Condition, place: Place, scope: Scope, depth: number): Test {
  if (depth > MAX_CONDITION_DEPTH) {
    const top = place.findIndex((key) => key === 'requires' || key === 'visible');
    scope.problems.error('too-deep', place.slice(0, top + 2), TOO_DEEP);
    return faultyTest(new Line('', place, scope));
  }
  if (typeof condition === 'string') {
    return compileLine(condition, place, scope);
  }
  if ('path' in condition) {
    return compileLongForm(condition, place, scope);
  }
  if ('not' in condition) {
    return negate(compileCondition(condition.not, [...place, 'not'], scope, depth + 1), place);
  }
  const [kind, parts] =
    'all' in condition ? (['all', condition.all] as const) : (['any', condition.any] as const);
  const own = [...place, kind];
  return joinTests(
    kind,
    parts.map((part, index) => compileCondition(part, [...own, index], scope, depth + 1)),
    own,
  );
}

function compileLongForm(
  { path, op, value }: Extract<Condition, { path: string }>,
  place: Place,
  scope: Scope,
): Test {
  const line = new Line(`${path} ${op} ${value}`, place, scope);
  const left = compileName(path, line, 'path') ?? line.fail(...scope.describeUnknown(path), 'path');
  const isFormula = left.type === 'number' && typeof value === 'string' && op !== 'in';
  const right = isFormula ? compileNumber(value, [...place, 'value'], scope) : constant(value);
  const test = COMPARISONS.includes(op)
    ? compileComparison(left, op, right, line, ['op', 'value'])
    : faultyTest(line);
  line.report();
  return test;
}

function compileLine(text: string, place: Place, scope: Scope): Test {
  const parts = splitLine(text);
  const field = parts && scope.findField(scope.expand(parts.path));
  const op = COMPARISONS.find((known) => known === parts?.op);
  const line = new Line(text, place, scope);
  let plain: Test | null = null;
  if (parts && field && op) {
    scope.readPaths.add(field.path);
    const trial = new Line(text, place, scope);
    const test = compileComparison(
      fieldValue(field),
      op,
      constant(readLineValue(parts, field.type)),
      trial,
      [0, 0],
    );
    plain = trial.mistakes.length === 0 ? test : null;
    const isWords =
      !mayBeExpression(parts, field, scope) ||
      (!scope.isName(parts.valueText) &&
        !/[<>=]/.test(parts.valueText) &&
        scope.isGivenText(parts.valueText));
    if (plain && isWords) {
      return plain;
    }
  }
  const test = compileTest(line);
  if (parts && plain && (line.mistakes.length > 0 || test.kind === 'compare')) {
    warnOfWords(parts, line, line);
    return plain;
  }
  if (parts && field && !op && line.mistakes.length > 0 && isOperatorLike(parts)) {
    const spot = { text, offset: text.indexOf(parts.op, parts.path.length) };
    scope.problems.error(
      'unknown-operator',
      place,
      describeOperatorFault(parts.op, COMPARISONS, scope.problems),
      spot,
    );
    return faultyTest(line);
  }
  if (parts && plain) {
    warnOfName(parts, line);
  }
  line.report();
  return test;
}

/** The "is" of "job is cook", and not the "and" of "met and paid". */
function isOperatorLike({ op }: OneLine): boolean {
  return /^\p{L}+$/u.test(op) && !/^(and|or|not)$/i.test(op);
}
