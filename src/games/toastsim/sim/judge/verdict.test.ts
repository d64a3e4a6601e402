import { expect, it } from 'vitest';
import { createRandom } from '../../../../core/random';
import {
  MESS_REMARKS,
  NEAR_MISS_REMARKS,
  PRAISE,
  TOGETHER_REMARKS,
} from '../../content/remarks/house';
import { CHEESE_REMARKS, JUICE_REMARKS } from '../../content/remarks/sides';
import { TOAST_REMARKS } from '../../content/remarks/toast';
import { lossesByGroup, outOfHundred, passVerdict } from './verdict';

const row = (label, score, weight, remarks = [label]) => ({
  label,
  score,
  weight,
  remarks,
  group: '',
  reading: '',
  meter: null,
});

it('remarks on the fault that cost most, not on the lowest score', () => {
  const rows = [row('utensil', 0, 0.1), row('char', 0.5, 0.6)];
  expect(passVerdict(rows, [], createRandom(1))).toMatchObject({
    worst: 'char',
    remark: 'char',
    grade: 'C',
  });
});

it('lets no number of virtues hide a disaster', () => {
  const virtues = Array.from({ length: 20 }, () => row('fine', 1, 0.5));
  expect(passVerdict([...virtues, row('char', 0, 0.8)], [], createRandom(1)).grade).toBe('F');
});

it('shares the lost marks among the headings, so that they add up to the total', () => {
  const rows = [
    { ...row('char', 0.5, 0.55), group: 'toast' },
    { ...row('pips', 0.7, 0.35), group: 'juice' },
    { ...row('mess', 1, 0.3), group: 'bench' },
  ];
  const verdict = passVerdict(rows, [], createRandom(1));
  expect(outOfHundred(verdict)).toBe(64);
  expect(Object.fromEntries(lossesByGroup(verdict))).toEqual({ toast: 26, juice: 10, bench: 0 });
});

it('is gentler with a measure that is in its band and missed only the heart', () => {
  const meter = { value: 0.5, low: 0.4, high: 1, heart: { low: 0.8, high: 1 }, min: 0, max: 1 };
  const { grade, remark } = passVerdict(
    [{ ...row('warmth', 0.85, 0.25), meter }],
    [],
    createRandom(1),
  );
  expect(grade).toBe('A');
  expect(NEAR_MISS_REMARKS).toContain(remark);
});

it('uses every line before it repeats one, and then the stalest', () => {
  const [said, random] = [[], createRandom(1)];
  const rows = [row('char', 0, 0.5, TOAST_REMARKS.char)];
  const remarks = Array.from({ length: 16 }, () => passVerdict(rows, said, random).remark);
  expect(new Set(remarks.slice(0, 8)).size).toBe(8);
  expect(remarks.slice(8)).toEqual(remarks.slice(0, 8));
});

it('has at least eight lines of its own for every fault', () => {
  const topics = [
    PRAISE,
    NEAR_MISS_REMARKS,
    MESS_REMARKS,
    TOGETHER_REMARKS,
    ...[TOAST_REMARKS, JUICE_REMARKS, CHEESE_REMARKS].flatMap(Object.values),
  ];
  expect(Math.min(...topics.map((lines) => lines.length))).toBeGreaterThanOrEqual(8);
  expect(new Set(topics.flat()).size).toBe(topics.flat().length);
});
