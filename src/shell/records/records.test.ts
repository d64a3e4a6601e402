import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { stubLocalStorage } from '../../../tests/local-storage';
import { usePageState } from '../page/page-state';
import { countStreak, today } from './calendar';
import { GameRecords } from './records';
import { readRecords } from './store';

const records = new GameRecords('tally');
const scored = (score) => ({ title: 'Total', detail: String(score), score });
const lucky = { id: 'lucky', name: 'Lucky', description: 'Roll five sixes.' };

beforeEach(stubLocalStorage);
afterEach(() => usePageState.setState({ play: null }));

it('keeps the best score, and tells when it is beaten', () => {
  expect([5, 3, 5, 9].map((score) => records.noteBest('total', scored(score)))).toEqual([
    true,
    false,
    false,
    true,
  ]);
  expect(records.readBest('total').score).toBe(9);
});

it('announces an achievement once, and never takes it back', () => {
  records.offer([lucky]);
  expect([records.earn(lucky), records.earn(lucky)]).toEqual([true, false]);
  records.offer([lucky]);
  expect(readRecords('tally').achievements.lucky.score).toBe(1);
});

it('gives a watched bot nothing', () => {
  usePageState.setState({ play: { session: { spectating: true } } });
  records.noteBest('total', scored(9));
  records.noteDaily(today(), scored(9));
  records.earn(lucky);
  expect(readRecords('tally')).toEqual({ bests: {}, dailies: {}, achievements: {} });
});

it("counts a streak over a month's end, until a whole day is missed", () => {
  const played = ['2027-02-26', '2027-02-28', '2027-03-01'];
  const streaks = ['2027-03-01', '2027-03-02', '2027-03-03'].map((day) => countStreak(played, day));
  expect(streaks).toEqual([2, 2, 0]);
});

it("lets no old date's daily fill a gap in a streak", () => {
  vi.setSystemTime(new Date(2027, 2, 10, 0, 5));
  for (const date of ['2027-03-08', '2027-03-09', '2027-03-10']) {
    records.noteDaily(date, scored(1));
  }
  expect(records.readStreak()).toBe(2);
  vi.useRealTimers();
});

it('passes over entries that are not sound', () => {
  const stored = { bests: { a: null, b: { title: {} }, c: scored(1) }, dailies: 7 };
  localStorage.setItem('oddjobs:records:tally', JSON.stringify(stored));
  expect(readRecords('tally')).toEqual({ bests: { c: scored(1) }, dailies: {}, achievements: {} });
});
