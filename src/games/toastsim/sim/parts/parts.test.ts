import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scoreBand } from './band';
import { brown, BROWNING_CAP } from './browning';
import { drift, TICKS_PER_SECOND } from './clock';
import { scoreDose } from './dose';
import { createDwell, holdDwell } from './dwell';
import { createField, fieldSchema, forEachUnder, packField } from './field';
import { shareAbove, statistics } from './statistics';

describe('a field', () => {
  it('is read back to the bit', () => {
    const values = fc.float32Array({
      minLength: 9,
      maxLength: 9,
      min: Math.fround(0.001),
      max: 9,
      noNaN: true,
    });
    fc.assert(
      fc.property(values, (field) => {
        expect(fieldSchema(9).parse(packField(field))).toEqual(field);
      }),
      { seed: 1 },
    );
  });

  it('is saved as one number while it is untouched', () => {
    expect(packField(createField(128, 1))).toBe(1);
  });

  it('is refused at the wrong size, or with a value that is no number', () => {
    expect(() => fieldSchema(9).parse(packField(Float32Array.of(1, 2)))).toThrow('wrong length');
    expect(fieldSchema(2).safeParse(packField(Float32Array.of(1, NaN))).success).toBe(false);
  });

  it('keeps a brush at its edge from wrapping round to the other side', () => {
    const columns = new Set();
    forEachUnder(createField(10), { u: 0, v: 0.5, radius: 0.2 }, (cell) => columns.add(cell % 10));
    expect(columns).toEqual(new Set([0, 1]));
  });
});

it('takes statistics only under the mask', () => {
  expect(statistics([1, 3, 99], [1, 1, 0])).toEqual({ mean: 2, stdev: 1, variation: 0.5 });
  expect(shareAbove([1, 3, 99], 2, [1, 1, 0])).toBe(0.5);
  expect(statistics([])).toEqual({ mean: 0, stdev: 0, variation: 0 });
});

it('scores a dose as unnoticed, rising, right, falling and ruined', () => {
  const curve = { under: 1, band: [3, 4], ruin: 6 } as const;
  const scores = [0, 2, 3.5, 5, 7].map((mass) => scoreDose(curve, mass));
  expect(scores.map(({ score }) => score)).toEqual([0.5, 0.75, 1, 0.25, 0]);
  expect(scores.map(({ ruined }) => ruined)).toEqual([false, false, false, false, true]);
});

it('closes 63% of a temperature gap in the lag', () => {
  let value = 0;
  for (let tick = 0; tick < 8 * TICKS_PER_SECOND; tick++) {
    value = drift(value, 1, 8);
  }
  expect(value).toBeCloseTo(1 - 1 / Math.E, 4);
});

it('commits a dwell once, and starts over when the target changes', () => {
  const dwell = createDwell();
  const hold = (target, ticks) =>
    Array.from({ length: ticks }, () => holdDwell(dwell, target, 0.5)).filter(Boolean).length;
  expect([hold('a', 10), hold('b', 10), hold('b', 60), hold(null, 60)]).toEqual([0, 0, 1, 0]);
});

it('gives full marks inside a band, and none past its slack', () => {
  const scores = [0, 1, 2, 3, 4, 9].map((value) => scoreBand({ low: 2, high: 3, slack: 2 }, value));
  expect(scores).toEqual([0, 0.5, 1, 1, 0.5, 0]);
});

it('boils the water off before it browns, and never passes the cap', () => {
  const surface = { browning: createField(1), dryness: createField(1) };
  const after = (seconds) => {
    brown(surface, { dryingSeconds: 2, rate: 0.25 }, createField(1, 1), seconds);
    return [surface.dryness[0], surface.browning[0]];
  };
  expect([after(1), after(2), after(99)]).toEqual([
    [0.5, 0],
    [1, 0.25],
    [1, Math.fround(BROWNING_CAP)],
  ]);
});

it('gives full marks only in the heart of a band that has one', () => {
  const band = { low: 2, high: 8, slack: 2, heart: { low: 4, high: 8 } };
  const scores = [0, 1, 2, 3, 4, 8, 9].map((value) => scoreBand(band, value));
  expect(scores).toEqual([0, 0.375, 0.75, 0.875, 1, 1, 0.5].map((score) => expect.closeTo(score)));
});
