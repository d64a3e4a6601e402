import { describe, expect, it } from 'vitest';
import { Runner } from '../../../core/runner';
import { CAMPAIGN, DAYS, LAST_TICKET } from '../content/menu/days';
import { DISHES, ticketFor } from '../content/menu/dishes';
import { PRACTICE_DISHES } from '../content/menu/practice';
import { likenessOf } from '../sim/judge/her-toast';
import { statistics } from '../sim/parts/statistics';
import { lockOn, pagesEarned, shiftGrade } from '../sim/record/record';
import { dayAfter } from '../sim/shift/menu';
import { simulation } from '../sim/simulation';
import { NOTEBOOK_PAGES } from '../text/story';
import { text } from '../text/text';
import { makeHerToast } from './cook/her-toast';
import { openMenu, perform, verdictOf } from './cook/kitchen';
import { cookShift } from './cook/plan';
import { EXPERT, HUMAN } from './cook/styles';
import { measure } from './experiments';
import { spread, toast } from './jobs/toast/toast';
import { playDay, verdictsOf } from './verbs';

const day = (id, seed = 'a', help = false) => openMenu(seed, { mode: 'day', id }, help);

function gradeOf(kitchen, style) {
  perform(kitchen, cookShift, style);
  return shiftGrade(kitchen.state.shift);
}

describe.each(DAYS)('day $id', ({ id }) => {
  it('gives the expert an S, on rows that each have a reading', () => {
    const kitchen = day(id);
    expect(gradeOf(kitchen, EXPERT)).toBe('S');
    expect(JSON.stringify(verdictsOf(kitchen.state.shift))).not.toMatch(
      /undefined|NaN|"reading":""/,
    );
  });

  it('gives a human hand a B or better', () => {
    expect(gradeOf(day(id, 'b'), HUMAN)).toMatch(/[SAB]/);
  });
});

it('gives a cook who watches more than one who counts, and an S only sometimes', () => {
  const marks = (bot) => [...'abcdef'].map((seed) => measure('day', { bot }, seed).mark);
  const [watching, counting] = [marks('human'), marks('counter')];
  expect(statistics(watching).mean).toBeGreaterThan(statistics(counting).mean + 5);
  expect(watching.filter((mark) => mark >= 99).length).toBeLessThan(3);
});

it.each(['16', '17'])('his usual on day %s can be cooked well', (id) => {
  expect(gradeOf(day(id), EXPERT)).toMatch(/[SA]/);
});

it('leads from each day to the next, and on for ever', () => {
  expect(CAMPAIGN.map(({ id }) => dayAfter(id))).toEqual([
    ...CAMPAIGN.slice(1).map(({ id }) => id),
    '16',
  ]);
  expect(dayAfter('99')).toBe('100');
});

it('opens the next day on a pass, and keeps the best grade and mark', () => {
  const kitchen = day('1');
  const burn = () => {
    kitchen.send({ type: 'retry' });
    toast(kitchen, 20, 9);
    spread(kitchen);
    return verdictOf(kitchen).grade;
  };
  expect(burn()).toBe('F');
  expect(kitchen.send({ type: 'next' })).toEqual({ code: 'day-locked' });
  playDay(kitchen);
  burn();
  expect(kitchen.state).toMatchObject({ bestGrades: { 1: 'S' }, bestMarks: { 1: 100 } });
  expect(kitchen.send({ type: 'next' })).toBeNull();
});

it('opens the day after a service with the service', () => {
  const kitchen = day('3');
  gradeOf(kitchen, EXPERT);
  expect(
    ['service-1', '4', '5'].map((id) => lockOn(kitchen.state, { mode: 'day', id })?.code),
  ).toEqual([undefined, undefined, 'day-locked']);
});

it('helps with a dish’s first appearance only, and gives no S for it', () => {
  const runner = new Runner(simulation, { options: { seed: 'a' } });
  runner.send({ type: 'begin' });
  expect(gradeOf(runner, EXPERT)).toBe('A');
  const helps = ['1', '2'].map(
    (id) => (runner.send({ type: 'open', menu: { mode: 'day', id } }), runner.state.shift.help),
  );
  expect(helps).toEqual([false, true]);
});

it('says why a step is closed, and verbs throw there', () => {
  const kitchen = day('2');
  expect(text.explain(kitchen.send({ type: 'serve' }), kitchen.state)).toMatch(
    'Still to do: Toaster',
  );
  expect(() => spread(kitchen)).toThrow('Toast it first');
  toast(kitchen);
  expect(() => spread(kitchen)).toThrow('Try the drawer');
});

it('lets nothing cool in practice, and keeps no grade', () => {
  const kitchen = openMenu('a', { mode: 'practice', tickets: [ticketFor('first-toast')] });
  toast(kitchen);
  perform(kitchen, (cook) => cook.wait(200));
  spread(kitchen);
  expect(verdictOf(kitchen).grade).toBe('S');
  expect(kitchen.state.bestGrades).toEqual({});
});

it('offers every job of the campaign in practice', () => {
  const kindsIn = (dishes) =>
    new Set(dishes.flatMap((dish) => DISHES[dish].map(({ kind }) => kind)));
  expect(kindsIn(PRACTICE_DISHES)).toEqual(kindsIn(DAYS.flatMap(({ dishes }) => dishes)));
});

describe('the last ticket', () => {
  it('opens to a cook of B grades, and not before the notebook is full', () => {
    const { state } = day(LAST_TICKET);
    const last = { mode: 'day', id: LAST_TICKET } as const;
    expect(lockOn(state, last)).toEqual({ code: 'pages-missing', short: 34 });
    CAMPAIGN.slice(0, -1).forEach(({ id }) => (state.bestGrades[id] = 'B'));
    expect(lockOn(state, last)).toBeUndefined();
    expect(pagesEarned(state)).toBe(NOTEBOOK_PAGES.length);
  });

  it('is not answered by good toast', () => {
    const kitchen = day(LAST_TICKET);
    perform(kitchen, cookShift);
    expect(likenessOf(kitchen.state.shift.tickets[0])).toBe('pale');
    expect(kitchen.state.ended).toBe(false);
  });

  it.each(['a', 'b', 'c'])('is answered by hers, which he does not score, on seed %s', (seed) => {
    const kitchen = day(LAST_TICKET, seed);
    perform(kitchen, makeHerToast, HUMAN);
    expect(kitchen.state).toMatchObject({ ended: true, shift: { tickets: [{ verdict: null }] } });
    expect(kitchen.state.bestGrades).toEqual({});
    expect(kitchen.send({ type: 'next' })).toBeNull();
  });
});
