import { expect, it } from 'vitest';
import { Governor } from './governor';

/** Runs a machine whose frames take this many milliseconds at each level, and lists the changes. */
function run(governor, milliseconds, { seconds, hertz = 60 }) {
  const changes = [];
  for (let time = 0; time < seconds;) {
    const { level } = governor;
    const frame = Math.max(1 / hertz, milliseconds[level] / 1000);
    governor.noteFrame(frame);
    time += frame;
    if (governor.level !== level) {
      changes.push({ level: governor.level, time });
    }
  }
  return changes;
}

const QUICK = { high: 5, medium: 4, low: 3, strained: 2 };

it('leaves a quick machine alone, hitches and all', () => {
  const governor = new Governor('high');
  for (let hitch = 0; hitch < 50; hitch++) {
    governor.noteFrame(0.8);
    expect(run(governor, QUICK, { seconds: 1 })).toEqual([]);
  }
});

it('steps down from 40 frames a second, and then settles', () => {
  const governor = new Governor('high');
  const changes = run(governor, { ...QUICK, high: 25 }, { seconds: 1800 });
  expect(changes[0].level).toBe('medium');
  expect(changes[0].time).toBeLessThan(4);
  expect(changes.length).toBeLessThanOrEqual(7);
  expect(governor.level).toBe('medium');
});

it('recovers when the load has passed', () => {
  const governor = new Governor('high');
  run(governor, { high: 60, medium: 40, low: 25 }, { seconds: 20 });
  expect(governor.level).toBe('low');
  run(governor, QUICK, { seconds: 25 });
  expect(governor.level).toBe('high');
});

it('aims at a fast display’s own rate', () => {
  const governor = new Governor('high');
  governor.noteDisplay(Array(30).fill(1 / 144));
  run(governor, { ...QUICK, high: 14 }, { seconds: 8, hertz: 144 });
  expect(governor.level).toBe('medium');
});

it('does not blame the picture for a display that has slowed', () => {
  const governor = new Governor('high');
  const changes = run(governor, QUICK, { seconds: 600, hertz: 30 });
  expect(changes.map(({ level }) => level)).toEqual(['medium', 'low', 'high']);
});

it('keeps a software renderer low, with fewer pixels only while it crawls', () => {
  const governor = new Governor('low');
  expect(run(governor, { low: 140 }, { seconds: 60 })).toEqual([]);
  run(governor, { low: 260, strained: 150 }, { seconds: 60 });
  expect(governor.level).toBe('strained');
  expect(run(governor, QUICK, { seconds: 600 }).map(({ level }) => level)).toEqual(['low']);
});
