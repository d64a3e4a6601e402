import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readSave } from '../../../core/files/save';
import { hashData } from '../../../core/hash';
import { createRandom } from '../../../core/random';
import { ticketFor } from '../content/menu/dishes';
import { foldInto } from '../sim/record/fold';
import { shiftGrade } from '../sim/record/record';
import { pack } from '../sim/saves/saves';
import { ticketKey } from '../sim/service/customers';
import { MODES, ticketsOf, twistOf } from '../sim/shift/menu';
import { simulation } from '../sim/simulation';
import { wordVerdict } from '../text/judge/scorecard';
import { ticketText } from '../text/menu/tickets';
import { openMenu, perform } from './cook/kitchen';
import { cookShift, cookTicket } from './cook/plan';

const DAILY = { mode: 'daily', date: '2031-03-01' } as const;
const shiftHash = ({ state }) => hashData(pack(state.shift));

function frozen(name: string) {
  return readSave(
    simulation,
    readFileSync(join(import.meta.dirname, '../../../../tests/frozen/toastsim', name)),
  );
}

it('keeps each mode’s place, across a reload', () => {
  const kitchen = openMenu('a', { mode: 'day', id: '1' });
  const menus = [
    { mode: 'day', id: '1' },
    { mode: 'day', id: '16' },
    DAILY,
    { mode: 'endless', morning: 1 },
    { mode: 'practice', tickets: [ticketFor('onion')] },
  ];
  const left = menus.map((menu) => {
    kitchen.send({ type: 'open', menu });
    kitchen.send({ type: 'begin' });
    perform(kitchen, (cook) =>
      cook.drag([
        { x: 0.6, y: 1.1 },
        { x: 0.6, y: -1.1 },
      ]),
    );
    return shiftHash(kitchen);
  });
  kitchen.reload();
  expect(MODES.map((mode) => (kitchen.send({ type: 'resume', mode }), shiftHash(kitchen)))).toEqual(
    left,
  );
});

describe('the daily order', () => {
  it('is the same for everyone, and is three courses and a twist on every date', () => {
    expect(shiftHash(openMenu('a', DAILY))).toBe(shiftHash(openMenu('b', DAILY)));
    const orders = Array.from({ length: 365 }, (_, day) => {
      const menu = {
        mode: 'daily',
        date: new Date(Date.UTC(2031, 0, day + 1)).toISOString().slice(0, 10),
      };
      const courses = ticketsOf(menu, '', createRandom(1));
      expect([courses.length, typeof twistOf(menu)]).toEqual([3, 'string']);
      return courses.map(ticketKey).join();
    });
    expect(new Set(orders).size).toBeGreaterThan(360);
  });

  it('scores the first attempt alone, even one that is given up', () => {
    const kitchen = openMenu('a', DAILY);
    perform(kitchen, (cook) => cookTicket(cook, 0));
    kitchen.send({ type: 'retry' });
    perform(kitchen, cookShift);
    expect(shiftGrade(kitchen.state.shift)).toMatch(/[SA]/);
    expect(kitchen.state.bestMarks).toEqual({ [DAILY.date]: 33 });
  });
});

describe('a save of version 1', () => {
  const verdicts = JSON.parse(
    gunzipSync(
      readFileSync(
        join(import.meta.dirname, '../../../../tests/frozen/toastsim/scorecards-v1.json.gz'),
      ),
    ).toString(),
  );

  it.each(verdicts.map((document, index) => [index, document]))(
    'reads as it did at verdict %d',
    (_, document) => {
      const state = readSave(simulation, JSON.stringify(document));
      expect(state.bestGrades).toEqual(document.data.bestGrades);
      state.shift.tickets.forEach((ticket, index) => {
        const { title, note, verdict } = document.data.shift.tickets[index];
        expect(ticketText(ticket, state)).toMatchObject({ title, note });
        expect(wordVerdict(ticket.verdict, ticket)).toMatchObject(verdict);
      });
    },
  );

  it('is folded into another without loss', () => {
    const [early, late] = [frozen('v1-early.json.gz'), frozen('v1-late.json.gz')];
    const daily = openMenu('d', DAILY).state;
    const before = shiftHash({ state: early });
    foldInto(early, late);
    foldInto(early, daily);
    expect(early).toMatchObject({
      furthestDay: '15',
      bestGrades: { ...late.bestGrades, [DAILY.date]: 'F' },
      parked: { daily: daily.shift },
    });
    expect(shiftHash({ state: early })).toBe(before);
  });
});

it.each([
  ['shiftsOpened is too large', (save) => (save.shiftsOpened = Number.MAX_SAFE_INTEGER)],
  [
    'its menu and its service disagree',
    (save) => (save.shift.menu = { mode: 'endless', morning: 1 }),
  ],
  ['kept under the wrong mode', (save) => (save.parked.daily = save.shift)],
  ['too large', (save) => (save.shift.tickets[0].works[0].slice.spread = 1e6)],
  ['furthestDay', (save) => (save.furthestDay = 'service-1')],
])('refuses an edited save by name: %s', (cause, edit) => {
  const save = simulation.save(openMenu('a', { mode: 'day', id: '1' }).state);
  edit(save);
  expect(() => simulation.load(save)).toThrow(cause);
});
