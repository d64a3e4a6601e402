import { expect, it } from 'vitest';
import { BENCH, KNIFE } from '../../../content/jobs/toast/knife';
import { toastOrders } from '../../../content/menu/orders';
import { coverageOf, meanOver, measureBrowning } from '../../../sim/jobs/toast/slice';
import { guideOf } from '../../../text/guide';
import { openKitchen, perform, verdictOf, visit } from '../../cook/kitchen';
import { verbsOf } from '../../verbs';
import { takeOut } from '../fridge/fridge';
import { loadKnife, sweep, zigzag } from './spreading';
import { saw, spread, toast } from './toast';

function atBench(order, { seconds = 8, waitSeconds = 0 } = {}) {
  const kitchen = openKitchen(
    'a',
    toastOrders({ bread: 'white', darkness: 'golden', ...order }),
    true,
  );
  toast(kitchen, seconds);
  if (order.utensil) {
    verbsOf(kitchen).rummage();
  }
  perform(kitchen, (cook) => cook.wait(waitSeconds));
  const work = visit(kitchen, 'toast', 'bench');
  return {
    kitchen,
    work,
    load: () => perform(kitchen, (cook) => loadKnife(cook, work)),
    stroke: (angle, speed = 3) =>
      perform(kitchen, (cook) => sweep(cook, angle, zigzag(4, 'x'), speed)),
    mean: (field) => meanOver(work.slice, field),
    step: () => guideOf(kitchen.state.shift),
  };
}

const rowOf = (kitchen, label) => verdictOf(kitchen).rows.find((row) => row.label === label);

it('moves spread from the knife to the toast without making or losing any', () => {
  const { work, load, stroke, mean } = atBench({ spread: 'jam' });
  load();
  stroke(0.3);
  expect(mean('spread')).toBeGreaterThan(0.2);
  expect(mean('spread') + work.knife.load).toBeCloseTo(KNIFE.capacity, 4);
});

it('leaves much the same mark at any speed', () => {
  const [slow, fast] = [1, 9].map((speed) => {
    const { work, load, stroke } = atBench({ spread: 'jam' });
    load();
    stroke(0.3, speed);
    return coverageOf(work.slice);
  });
  expect(Math.abs(slow - fast)).toBeLessThan(0.05);
});

it.each([
  { angle: 0.2, waitSeconds: 0, torn: true },
  { angle: 0.5, waitSeconds: 0, torn: false },
  { angle: KNIFE.cliff, waitSeconds: 90, torn: true },
])('fridge butter at $angle after $waitSeconds s tears: $torn', ({ angle, waitSeconds, torn }) => {
  const { load, stroke, mean } = atBench({ spread: 'fridge-butter' }, { waitSeconds });
  load();
  stroke(angle);
  expect(mean('damage') > 0.03).toBe(torn);
});

it('scrapes off the spread before the char', () => {
  const { work, load, stroke, mean } = atBench({ spread: 'peanut' }, { seconds: 20 });
  for (const _ of [1, 2, 3]) {
    load();
    stroke(0.4);
  }
  const before = mean('spread');
  stroke(0.65);
  expect(mean('spread')).toBeLessThan(0.6 * before);
  expect(measureBrowning(work.slice).char).toBeGreaterThan(0.85);
});

it.each([
  [2.5, false],
  [8, true],
])('a scrape at speed %s over bare toast gouges: %s', (speed, gouged) => {
  const { stroke, mean } = atBench({ spread: 'jam' });
  stroke(0.8, speed);
  expect(mean('damage') > 0).toBe(gouged);
});

it('lays MITEY too thickly for the judge until it is scraped', () => {
  const { kitchen, load, stroke } = atBench({ spread: 'mitey', amount: 'scrape' });
  load();
  stroke(0.4);
  expect(rowOf(kitchen, 'Amount').reading).toBe('too much');
});

it('gives evenly burnt toast nothing for evenness', () => {
  const { kitchen } = atBench({ spread: 'jam' }, { seconds: 25 });
  spread(kitchen);
  expect(rowOf(kitchen, 'Evenness').score).toBe(0);
  expect(verdictOf(kitchen).grade).toBe('F');
});

it.each([
  [0, true],
  [15, false],
])('brie that has been out for %s s tears: %s', (seconds, torn) => {
  const { kitchen, load, stroke, mean } = atBench({ spread: 'brie' }, { waitSeconds: 10 });
  visit(kitchen, 'fridge', 'fridge');
  perform(kitchen, takeOut);
  perform(kitchen, (cook) => cook.wait(seconds));
  visit(kitchen, 'toast', 'bench');
  load();
  stroke(0.6);
  expect(mean('damage') > 0.015).toBe(torn);
});

it('toasts a thick slice slowly, and a wedge unevenly', () => {
  const [thin, thick, wedge] = [
    [0.1, 0],
    [0.24, 0],
    [0.3, 0.05],
  ].map(([thickness, lean]) => {
    const kitchen = openKitchen(
      'a',
      toastOrders({ bread: 'white', darkness: 'golden', cut: 'medium' }),
    );
    saw(kitchen, thickness, lean);
    return { ...toast(kitchen, 8), wedge: rowOf(kitchen, 'Wedge').score };
  });
  expect(thick.mean).toBeLessThan(0.7 * thin.mean);
  expect(wedge.stdev / wedge.mean).toBeGreaterThan((1.3 * thick.stdev) / thick.mean);
  expect([thick.wedge, wedge.wedge < 0.5]).toEqual([1, true]);
});

it('warns of a flat knife before it is loaded, and of the wrong jar before it is spread', () => {
  const cold = atBench({ spread: 'fridge-butter' }, { waitSeconds: 10 });
  expect(cold.step().hint.text).toMatch('Raise the knife almost to the red line');
  const firm = atBench({ spread: 'bench-butter' }, { waitSeconds: 40 });
  expect(firm.step().hint.text).toMatch('Too flat');

  const { kitchen, step } = atBench({ spread: 'jam', pots: ['peanut', 'jam'] });
  perform(kitchen, (cook) => cook.tap(BENCH.pots[1][0]));
  expect(step().hint.text).toBe('That is peanut butter. The ticket says strawberry jam.');
});

it('tells a cook with cold brie to wait, and not to give up', () => {
  const { kitchen, step } = atBench({ spread: 'brie' }, { waitSeconds: 60 });
  visit(kitchen, 'fridge', 'fridge');
  perform(kitchen, takeOut);
  visit(kitchen, 'toast', 'bench');
  expect(step().hint.text).toMatch('Give it a moment');
});

it('gives each utensil its own width, load and bite', () => {
  const [knife, fork, spoon] = ['butter-knife', 'pickle-fork', 'soup-spoon'].map((utensil) => {
    const { kitchen, work, load, step } = atBench({ spread: 'peanut', utensil });
    load();
    const held = work.knife.load;
    perform(kitchen, (cook) =>
      sweep(cook, 0.6, [
        { x: -0.2, y: 0 },
        { x: 0, y: 0 },
      ]),
    );
    return { held, covered: coverageOf(work.slice), needed: step().slider.zones.from };
  });
  expect(fork.held).toBeLessThan(knife.held / 2);
  expect(fork.covered).toBeLessThan(knife.covered * 0.6);
  expect(fork.needed).toBeLessThan(knife.needed);
  expect(spoon.held).toBeGreaterThan(knife.held * 1.5);
  expect(spoon.needed).toBeGreaterThan(knife.needed);
});

it.each([
  ['raisin bread under a gentle knife', { bread: 'raisin', spread: 'soft-butter' }, 0.25, 3, false],
  ['raisin bread under a steep one', { bread: 'raisin', spread: 'soft-butter' }, 0.6, 3, true],
  ['white bread under a steep one', { spread: 'soft-butter' }, 0.6, 3, false],
  ['peanut butter, slowly', { spread: 'peanut' }, 0.5, 3, false],
  ['peanut butter, in a hurry', { spread: 'peanut' }, 0.5, 9, true],
])('%s', (_, order, angle, speed, torn) => {
  const { load, stroke, mean } = atBench(order);
  load();
  stroke(angle, speed);
  expect(mean('damage') > 0.015).toBe(torn);
});
