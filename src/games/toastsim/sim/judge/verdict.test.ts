import { expect, it } from 'vitest';
import { createRandom } from '../../../../core/random';
import { CHEESE_REMARKS } from '../../text/jobs/cheese/remarks';
import { DICE_REMARKS } from '../../text/jobs/chop/remarks';
import { PAN_REMARKS } from '../../text/jobs/fry/remarks';
import { JUICE_REMARKS } from '../../text/jobs/juice/remarks';
import { JOB_TEXTS } from '../../text/jobs/registry';
import { ROAST_REMARKS } from '../../text/jobs/roast/remarks';
import { GARNISH_REMARKS, SALT_REMARKS } from '../../text/jobs/salt/remarks';
import { STEAK_REMARKS } from '../../text/jobs/steak/remarks';
import { TOAST_REMARKS } from '../../text/jobs/toast/remarks';
import { TOPPING_REMARKS } from '../../text/jobs/topping/remarks';
import {
  HELP_REMARKS,
  MESS_REMARKS,
  NEAR_MISS_REMARKS,
  PRAISE,
  TOGETHER_REMARKS,
  WAIT_REMARKS,
} from '../../text/judge/remarks';
import { wordVerdict } from '../../text/judge/scorecard';
import { JOBS } from '../jobs/registry';
import { idsOf } from '../parts/ids';
import { lossesByGroup, outOfHundred, passVerdict } from './verdict';

const row = (id, score, weight, rest = {}) => ({
  id,
  score,
  weight,
  group: '',
  job: null,
  meter: null,
  ...rest,
});
const judge = (rows, said = {}) => passVerdict(rows, said, createRandom(1));

it('remarks on the fault that cost most, not on the lowest score', () => {
  expect(judge([row('utensil', 0, 0.1), row('char', 0.5, 0.6)])).toMatchObject({
    worst: 1,
    grade: 'C',
  });
});

it('lets no number of virtues hide a disaster, and no flourish buy an S', () => {
  const virtues = Array.from({ length: 20 }, () => row('fine', 1, 0.5));
  expect(judge([...virtues, row('char', 0, 0.8)]).grade).toBe('F');
  expect(judge([row('flakes', 1, 0.1, { bonus: 0.02 }), row('char', 0.95, 0.5)]).grade).toBe('A');
});

it('shares the lost marks among the headings, so that they add up to the total', () => {
  const verdict = judge([
    row('char', 0.5, 0.55, { group: 'toast' }),
    row('pips', 0.7, 0.35, { group: 'juice' }),
    row('mess', 1, 0.3, { group: 'bench' }),
  ]);
  expect(outOfHundred(verdict)).toBe(64);
  expect(Object.fromEntries(lossesByGroup(verdict))).toEqual({ toast: 26, juice: 10, bench: 0 });
});

const TICKET = { works: [{ kind: 'toast' }] };

it('is gentler with a measure that is in its band and missed only the heart', () => {
  const meter = { value: 0.5, low: 0.4, high: 1, heart: { low: 0.8, high: 1 }, min: 0, max: 1 };
  const { grade, remark } = wordVerdict(
    judge([row('warmth', 0.85, 0.25, { meter, job: 0 })]),
    TICKET,
  );
  expect(grade).toBe('A');
  expect(NEAR_MISS_REMARKS).toContain(remark);
});

it('uses every line before it repeats one, and then the stalest', () => {
  const said = {};
  const remarks = Array.from(
    { length: 16 },
    () => wordVerdict(judge([row('char', 0, 0.5, { job: 0 })], said), TICKET).remark,
  );
  expect(new Set(remarks.slice(0, 8))).toEqual(new Set(TOAST_REMARKS.char));
  expect(remarks.slice(8)).toEqual(remarks.slice(0, 8));
});

it('has words for every row, and at least eight lines of its own for every fault', () => {
  for (const kind of idsOf(JOBS)) {
    expect(Object.keys(JOB_TEXTS[kind].rows ?? {}).sort()).toEqual([...JOBS[kind].rows].sort());
  }
  const tables = [
    TOAST_REMARKS,
    JUICE_REMARKS,
    CHEESE_REMARKS,
    PAN_REMARKS,
    DICE_REMARKS,
    ROAST_REMARKS,
    SALT_REMARKS,
    STEAK_REMARKS,
    ...Object.values(GARNISH_REMARKS),
  ];
  const topics = [
    PRAISE,
    NEAR_MISS_REMARKS,
    MESS_REMARKS,
    TOGETHER_REMARKS,
    WAIT_REMARKS,
    HELP_REMARKS,
    TOPPING_REMARKS,
    ...tables.flatMap(Object.values),
  ];
  expect(Math.min(...topics.map((lines) => lines.length))).toBeGreaterThanOrEqual(8);
  expect(new Set(topics.flat()).size).toBe(topics.flat().length);
});
