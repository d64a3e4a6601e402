import { nextInteger } from '../../../../core/random';
import { MAX_DICE } from '../../content/limits';
import { formatPlace } from '../problems';
import type { Expression } from '../rulebook';
import type { Line } from './line';
import { bound, combine, LARGEST, spanOf } from './terms';

type Calculate = (left: number, right: number) => number;

const SUMS: Record<string, Calculate> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => bound(left * right),
};

/** Both sides are numbers, and `at` is where the right one begins. */
export function compileArithmetic(
  op: string,
  left: Expression,
  right: Expression,
  line: Line,
  at: number,
): Expression {
  const isQuotient = op === '/' || op === '%';
  if (isQuotient && right.constant === 0) {
    return line.fail('division-by-zero', 'This divides by zero.', at);
  }
  const mayBeZero = isQuotient && right.low <= 0 && right.high >= 0;
  if (mayBeZero && right.type === 'number') {
    line.scope.divisions.push({ divisor: right, place: line.place, source: line.text, offset: at });
  }
  const calculate = SUMS[op] ?? createDivision(op, line);
  const corners = [left.low, left.high].flatMap((end) =>
    [right.low, right.high].map((other) => calculate(end, other)),
  );
  const reach = op === '%' ? Math.max(-right.low, right.high) : LARGEST;
  const span = spanOf(
    op === '%' || mayBeZero ? [op === '%' && left.low >= 0 ? 0 : -reach, reach] : corners,
  );
  const [first, second] = [left, right].map(({ field, terms }) => (field ? [field] : terms));
  return combine(
    'number',
    [left, right],
    (values, random) =>
      calculate(left.evaluate(values, random) as number, right.evaluate(values, random) as number),
    {
      ...span,
      terms: op === '+' && first && second ? [...first, ...second] : undefined,
      isWhole: op !== '/' && left.isWhole && right.isWhole,
      // Money times two is money, and money over money is not.
      unit:
        left.unit && right.unit && op !== '+' && op !== '-'
          ? null
          : (left.unit ?? (isQuotient ? null : right.unit)),
    },
  );
}

function createDivision(op: string, { scope: { monitor }, place, text }: Line): Calculate {
  return (left, right) => {
    if (right !== 0) {
      return op === '/' ? bound(left / right) : left % right;
    }
    const message = `"${text}" divided by zero, which counts as 0.`;
    monitor.report?.({
      severity: 'warning',
      code: 'division-by-zero',
      message,
      path: formatPlace(place),
    });
    return 0;
  };
}

export function compileDice(count: number, sides: number, line: Line, at: number): Expression {
  if (!line.allowsDice) {
    return line.fail(
      'bad-value',
      'Dice are rolled only in effects. Set a stat to the roll, and read that.',
      at,
    );
  }
  if (count < 1 || count > MAX_DICE || sides < 1 || count * sides > LARGEST) {
    return line.fail(
      'bad-value',
      `A roll takes 1 to ${MAX_DICE} dice, each with at least one side.`,
      at,
    );
  }
  const roll: Expression['evaluate'] = (_, random) => {
    let sum = 0;
    for (let die = 0; die < count; die++) {
      sum += random ? nextInteger(random, 1, sides) : (sides + 1) / 2;
    }
    return sum;
  };
  return combine('number', [], roll, { low: count, high: count * sides, isRandom: true });
}
