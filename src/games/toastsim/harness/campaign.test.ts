import { describe, expect, it } from 'vitest';
import { ADVICE } from '../content/advice';
import { DAYS } from '../content/menu/days';
import { PRACTICE_DISHES } from '../content/menu/practice';
import { dayAfter } from '../sim/shift/menu';
import { shiftGrade } from '../sim/shift/serve';
import { simulation } from '../sim/simulation';
import { EXPERT, HUMAN } from './cook/cook';
import { openMenu, perform, verdictOf } from './cook/kitchen';
import { cookShift } from './cook/plan';
import { spread, toast } from './jobs/toast/toast';
import { playDay } from './verbs';

const day = (id, seed = 'a') => openMenu(seed, { mode: 'day', id });

function gradeOf(kitchen, style) {
  perform(kitchen, cookShift, style);
  return shiftGrade(kitchen.state.shift);
}

describe.each(DAYS)('day $id', ({ id }) => {
  it('gives the expert an S, on rows that each have advice', () => {
    const kitchen = day(id);
    expect(gradeOf(kitchen, EXPERT)).toBe('S');
    const rows = kitchen.state.shift.tickets.flatMap(({ verdict }) => verdict.rows);
    expect(Object.keys(ADVICE)).toEqual(expect.arrayContaining(rows.map(({ label }) => label)));
  });

  it('gives a human hand a B or better', () => {
    expect(gradeOf(day(id, 'b'), HUMAN)).toMatch(/[SAB]/);
  });
});

it('gives a human hand an S only sometimes', () => {
  const grades = [...'abcdefghijkl'].map((seed) => gradeOf(day('1', seed), HUMAN));
  expect(new Set(grades)).toEqual(new Set(['S', 'A']));
});

it.each(['16', '17', '18', '19'])('endless day %s can be cooked well', (id) => {
  expect(gradeOf(day(id), EXPERT)).toMatch(/[SA]/);
});

it('leads from each day to the next, and on for ever', () => {
  expect(DAYS.map(({ id }) => dayAfter(id))).toEqual([...DAYS.slice(1).map(({ id }) => id), '16']);
  expect(dayAfter('99')).toBe('100');
});

it('opens the next day on a pass, and keeps the best grade', () => {
  const kitchen = day('1');
  const burn = () => {
    kitchen.send({ type: 'retry' });
    toast(kitchen, 25);
    spread(kitchen);
    return verdictOf(kitchen).grade;
  };
  expect(burn()).toBe('F');
  expect(kitchen.send({ type: 'next' })?.reason).toMatch('D or better');
  playDay(kitchen);
  burn();
  expect(kitchen.state.bestGrades).toEqual({ 1: 'S' });
  expect(kitchen.send({ type: 'next' })).toBeNull();
});

it('says why a step is closed, and verbs throw there', () => {
  const kitchen = day('2');
  expect(kitchen.send({ type: 'serve' })?.reason).toMatch('Still to do: Toaster');
  expect(() => spread(kitchen)).toThrow('Toast it first');
  toast(kitchen);
  expect(() => spread(kitchen)).toThrow('Try the drawer');
});

it('gives everyone the same daily order, and another tomorrow', () => {
  const shiftOf = (seed, date) =>
    simulation.save(openMenu(seed, { mode: 'daily', date }).state).shift.tickets;
  expect(shiftOf('a', '2031-03-01')).toEqual(shiftOf('b', '2031-03-01'));
  expect(shiftOf('a', '2031-03-01')).not.toEqual(shiftOf('a', '2031-03-02'));
});

it('lets nothing cool in practice, and keeps no grade', () => {
  const kitchen = openMenu('a', { mode: 'practice', tickets: DAYS[0].tickets });
  toast(kitchen);
  perform(kitchen, (cook) => cook.wait(200));
  spread(kitchen);
  expect(verdictOf(kitchen).grade).toBe('S');
  expect(kitchen.state.bestGrades).toEqual({});
});

it('offers every job of the campaign in practice', () => {
  const kindsIn = (dishes) =>
    new Set(
      dishes.flatMap(({ tickets }) =>
        tickets.flatMap(({ orders }) => orders.map(({ kind }) => kind)),
      ),
    );
  expect(kindsIn(PRACTICE_DISHES)).toEqual(kindsIn(DAYS));
});
