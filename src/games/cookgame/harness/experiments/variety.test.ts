import { expect, it } from 'vitest';
import { variety } from './variety';

it('keeps a whole career varied, even with the planner’s notes left uncounted', async () => {
  const career = await variety.run({ seed: '1', plodder: 'no' }, () => {});
  expect(career.finished).toBe(true);
  expect(career.minutes).toBeGreaterThanOrEqual(180);
  expect(career.minutes).toBeLessThanOrEqual(300);
  for (const [index, halfHour] of career.halfHours.entries()) {
    const from = `from minute ${index * 30}`;
    expect(halfHour.newRecipes, from).toBeGreaterThan(0);
    expect(halfHour.firsts, from).not.toEqual([]);
    if (index > 0) {
      expect(halfHour.choreShareWithoutNotes, from).toBeLessThanOrEqual(0.45);
    }
  }
  expect(career.halfHours[2].firsts).toContain('frame');
  expect(career.topThreeShare).toBeLessThanOrEqual(0.5);
  expect(career.mostHeardLine).toBeLessThanOrEqual(5);
});
