import { expect, it } from 'vitest';
import { formatClock, formatCount, formatCountdown, formatList, formatMoney } from './format';

it('counts things in the right form', () => {
  expect([0, 1, 1200].map((count) => formatCount(count, 'slice'))).toEqual([
    '0 slices',
    '1 slice',
    '1,200 slices',
  ]);
  expect(formatCount(2, 'knife', 'knives')).toBe('2 knives');
});

it('shows a part of a second as gone on a clock, and as still to come in a countdown', () => {
  expect([0.4, 65.5, 3845].map(formatClock)).toEqual(['0:00', '1:05', '1:04:05']);
  expect([0.4, 59.5].map(formatCountdown)).toEqual(['0:01', '1:00']);
});

it('lists things with no comma before the last', () => {
  expect(formatList(['a', 'b', 'c'])).toBe('a, b and c');
  expect(formatList(['a', 'b'], 'or')).toBe('a or b');
});

it('writes a debt with a minus sign, and never a debt of nothing', () => {
  expect([1200, -3, -0.2].map((amount) => formatMoney(amount))).toEqual(['$1,200', '−$3', '$0']);
  expect(formatMoney(3.5, 'GBP', 2)).toBe('£3.50');
});
