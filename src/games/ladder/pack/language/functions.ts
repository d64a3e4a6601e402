import { pick } from '../../../../core/random';
import type { Table } from '../names/tables';
import type { Expression, ValueType } from '../rulebook';
import type { Scalar } from '../schema';
import { tidy } from '../values';
import { combine, spanOf } from './terms';

export interface PackFunction {
  /** The fewest and the most values that it takes, and their type. */
  counts: [number, number];
  takes: ValueType | 'same';
  compile(parameters: Expression[]): Expression;
}

/** For a function that never falls as what it is given rises, so that its ends give its range. */
function rising(
  counts: [number, number],
  calculate: (...numbers: number[]) => number,
  facts?: Partial<Expression>,
): PackFunction {
  const ends = (parameters: Expression[]): number[] =>
    (['low', 'high'] as const).map((end) => calculate(...parameters.map((each) => each[end])));
  return {
    counts,
    takes: 'number',
    compile: (parameters) =>
      combine(
        'number',
        parameters,
        (values, random) =>
          calculate(...parameters.map((each) => each.evaluate(values, random) as number)),
        { ...spanOf(ends(parameters)), ...facts },
      ),
  };
}

/** 0.1 * 30 must not be rounded up to 4. */
function rounding(round: (number: number) => number): PackFunction {
  return rising([1, 1], (number) => round(tidy(number) as number), { isWhole: true });
}

export const FUNCTIONS = new Map<string, PackFunction>([
  ['min', rising([2, Infinity], Math.min)],
  ['max', rising([2, Infinity], Math.max)],
  ['clamp', rising([3, 3], (number, low, high) => Math.min(high, Math.max(low, number)))],
  ['round', rounding(Math.round)],
  ['floor', rounding(Math.floor)],
  ['ceil', rounding(Math.ceil)],
  ['abs', { counts: [1, 1], takes: 'number', compile: ([number]) => compileSize(number!) }],
  ['count', { counts: [1, 1], takes: 'list', compile: ([list]) => compileCount(list!) }],
  ['pick', { counts: [2, Infinity], takes: 'same', compile: compilePick }],
]);

function compileSize(number: Expression): Expression {
  const { low, high } = number;
  return combine(
    'number',
    [number],
    (values, random) => Math.abs(number.evaluate(values, random) as number),
    {
      low: Math.max(0, low, -high),
      high: Math.max(-low, high),
    },
  );
}

function compileCount(list: Expression): Expression {
  return combine(
    'number',
    [list],
    (values, random) => (list.evaluate(values, random) as Scalar[]).length,
    { low: 0, isWhole: true, terms: list.field && [list.field] },
  );
}

function compilePick(options: Expression[]): Expression {
  const first = options[0]!;
  return combine(
    first.type,
    options,
    (values, random) => (random ? pick(random, options) : first).evaluate(values, random),
    {
      ...spanOf(options.flatMap(({ low, high }) => [low, high])),
      isRandom: true,
    },
  );
}

export function tableFunction({ type, values: results, lookUp }: Table): PackFunction {
  const numbers = results.map((result) => (type === 'number' ? Number(result) : 0));
  const facts = { ...spanOf(numbers), isWhole: numbers.every(Number.isInteger), unit: null };
  return {
    counts: [1, 1],
    takes: 'number',
    compile: ([key]) =>
      combine(
        type,
        [key!],
        (values, random) => lookUp(tidy(key!.evaluate(values, random)) as number),
        facts,
      ),
  };
}
