import type { Expression, Field, Test } from '../rulebook';
import type { Value } from '../schema';
import { readField, typeOfValue } from '../values';

/** The smallest expressions, and the way in which larger ones are made of them. */

export const LARGEST = Number.MAX_SAFE_INTEGER;

const NOTHING: readonly never[] = [];

export function constant(value: Value): Expression {
  const number = typeof value === 'number' ? value : 0;
  return {
    type: typeOfValue(value),
    evaluate: () => value,
    low: number,
    high: number,
    isWhole: Number.isInteger(number),
    isRandom: false,
    reads: NOTHING,
    unit: null,
    size: 1,
    key: JSON.stringify(value),
    constant: value,
  };
}

export const FAULTY: Expression = { ...combine('faulty', [], () => 0), isRandom: true };

export function fieldValue(field: Field): Expression {
  const { slot } = field;
  return {
    type: field.type,
    evaluate:
      field.source === 'since' ? (values) => readField(field, values) : (values) => values[slot]!,
    low: field.min,
    high: field.max,
    isWhole: true,
    isRandom: false,
    reads: [field],
    unit: field,
    size: 1,
    key: field.path,
    field,
  };
}

/** `facts` says what more is known of the result. */
export function combine(
  type: Expression['type'],
  parts: readonly Expression[],
  evaluate: Expression['evaluate'],
  facts: Partial<Expression> = {},
): Expression {
  return {
    type: parts.some((part) => part.type === 'faulty') ? 'faulty' : type,
    evaluate,
    low: -LARGEST,
    high: LARGEST,
    isWhole: parts.every((part) => part.isWhole),
    isRandom: parts.some((part) => part.isRandom),
    reads: [...new Set(parts.flatMap((part) => part.reads))],
    unit: parts.find((part) => part.unit?.type === 'number')?.unit ?? null,
    size: parts.reduce((sum, part) => sum + part.size, 1),
    key: '',
    ...facts,
  };
}

/** Works out at once what depends on nothing. */
export function fold(expression: Expression): Expression {
  const isFixed =
    expression.type !== 'faulty' && !expression.isRandom && expression.reads.length === 0;
  return isFixed && !expression.test ? constant(expression.evaluate(NOTHING)) : expression;
}

export function testValue(test: Test, parts: readonly Expression[]): Expression {
  return combine('boolean', parts, test.holds, { test, unit: null });
}

/** The least and the most of these, within what a number may be. */
export function spanOf(numbers: readonly number[]): Pick<Expression, 'low' | 'high'> {
  return {
    low: bound(numbers.reduce((least, each) => Math.min(least, each), Infinity)),
    high: bound(numbers.reduce((most, each) => Math.max(most, each), -Infinity)),
  };
}

/** No product can grow to Infinity, from which a difference would make NaN. */
export function bound(number: number): number {
  return Math.min(LARGEST, Math.max(-LARGEST, number));
}
