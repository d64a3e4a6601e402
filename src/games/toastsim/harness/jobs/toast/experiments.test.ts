import { describe, expect, it } from 'vitest';
import { measure } from '../../experiments';

const SEEDS = ['a', 'b', 'c'];
const TEN_SEEDS = [...'abcdefghij'];

function expectWithin(value, goal, tolerance) {
  expect(Math.abs(value - goal), `${value} against ${goal}`).toBeLessThanOrEqual(tolerance);
}

describe.each([
  ['white', [0.22, 0.54, 1.08], 0.93, 0.05],
  ['multigrain', [0.2, 0.52, 1.06], 0.92, 0.05],
  ['raisin', [0.3, 0.76, 1.14], 0.998, 0.008],
  ['sourdough', [0.11, 0.33, 0.74], 0.14, 0.05],
])('%s', (bread, means, char, charTolerance) => {
  it.each(SEEDS)('browns by the table on seed %s', (seed) => {
    const results = [4, 9, 18].map((seconds) => measure('browning', { bread, seconds }, seed));
    results.forEach(({ mean }, time) => expectWithin(mean, means[time], 0.03));
    expectWithin(results[2].char, char, charTolerance);
  });
});

it('toasts more evenly on a low dial', () => {
  const [slow, fast] = [
    measure('browning', { power: 3, seconds: 18 }),
    measure('browning', { power: 9, seconds: 6 }),
  ];
  expectWithin(slow.mean, fast.mean, 0.01);
  expect(slow.stdev).toBeLessThan(0.6 * fast.stdev);
});

it.each([
  ['fridge', 'cold', 0.72, 0.75, false],
  ['bench', 'cold', 0.54, 0.57, true],
  ['fridge', 'fresh', 0.36, 0.38, true],
  ['soft', 'fresh', 0.16, 0.12, true],
])('%s butter on %s toast yields at %s', (butter, toast, stiffness, angle, spreadable) => {
  const result = measure('butter', { butter, toast });
  expectWithin(result.yield, stiffness, 0.01);
  expectWithin(result.angleNeeded, angle, 0.01);
  expect(result.spreadable).toBe(spreadable);
});

it.each(SEEDS)('scraping rescues burnt toast and ruins its evenness on seed %s', (seed) => {
  const { before, after } = measure('scrape', {}, seed);
  expect(before.char).toBeGreaterThan(0.99);
  expectWithin(before.stdev, 0.03, 0.025);
  expectWithin(after.char, 0.55, 0.05);
  expectWithin(after.stdev, 0.23, 0.03);
});

it.each(SEEDS)('a human hand covers a slice within 15 seconds on seed %s', (seed) => {
  const { coverage, seconds, damage } = measure('spread', { bot: 'human' }, seed);
  expect(coverage).toBeGreaterThan(0.92);
  expect(seconds).toBeLessThan(15);
  expect(damage).toBe(0);
});

it.each(TEN_SEEDS)('only reckless grating costs a knuckle on seed %s', (seed) => {
  expect(measure('grater', { style: 'careful' }, seed).knuckled).toBe(false);
  expect(measure('grater', { style: 'reckless' }, seed).knuckled).toBe(true);
});

it.each(TEN_SEEDS)('only reckless juicing makes pips and mess on seed %s', (seed) => {
  const [careful, reckless] = ['careful', 'reckless'].map((style) =>
    measure('juicer', { style }, seed),
  );
  expect(careful).toMatchObject({ pips: 0, mess: 0 });
  expect(careful.yield).toBeGreaterThan(0.85);
  expect(reckless.pips).toBeGreaterThan(3);
  expect(reckless.mess).toBeGreaterThan(0.2);
});
