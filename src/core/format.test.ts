import { expect, it } from 'vitest';
import { formatCount, formatList, formatMoney } from './format';

it('counts things in the right form', () => {
  expect([0, 1, 1200].map((count) => formatCount(count, 'slice'))).toEqual([
    '0 slices',
    '1 slice',
    '1,200 slices',
  ]);
  expect(formatCount(2, 'knife', 'knives')).toBe('2 knives');
});

it('lists things with no comma before the last', () => {
  expect(formatList(['a', 'b', 'c'])).toBe('a, b and c');
  expect(formatList(['a', 'b'], 'or')).toBe('a or b');
});

it('writes a debt with a minus sign, and never a debt of nothing', () => {
  expect([1200, -3, -0.2].map((amount) => formatMoney(amount))).toEqual(['$1,200', '−$3', '$0']);
  expect(formatMoney(3.5, 'GBP', 2)).toBe('£3.50');
});
