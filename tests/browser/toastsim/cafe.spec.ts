import type { Page } from '@playwright/test';
import {
  expect,
  expectAccessible,
  expectReplayMatches,
  step,
  test,
  waitForHarness,
} from '../support';
import { LEVER, openTitle, takeOrder, watchToast, ZIGZAG } from './cooking';
import { drag, pass, pixelOf } from './hand';

test.use({ viewport: { width: 720, height: 510 } });

const BUTTER = [
  { x: -1.6, y: 0 },
  { x: -1.4, y: 0.1 },
  { x: -1.5, y: -0.1 },
];

const work = (page: Page, job = 0) =>
  page.evaluate((index) => {
    const { slice: _slice, ...rest } = window.__t.state.shift.tickets[0].works[index];
    return rest;
  }, job);

async function openDay(page: Page, id: string) {
  await openTitle(page);
  await takeOrder(page, id);
}

async function press(page: Page, name: string | RegExp) {
  await page.getByRole('button', { name }).click();
  await step(page, 1);
}

test('day 1 is played by mouse to its verdict, across a reload', async ({ page }) => {
  await openTitle(page);
  await expectAccessible(page);
  await press(page, 'Start day 1');
  await drag(page, [LEVER.up, LEVER.down]);
  await watchToast(page);
  await step(page, 0);
  await expect(page.locator('.sense')).toContainText('nutty');
  await drag(page, [LEVER.down]);
  await step(page, 0);
  await press(page, 'Next: Spread');
  await drag(page, [...BUTTER, ...ZIGZAG]);
  await expectReplayMatches(page);

  const hash = await page.evaluate(
    async () => (await window.__t.saveToSlot()) && window.__t.hash(),
  );
  await page.reload();
  await expect(page.getByRole('slider', { name: 'Knife angle' })).toBeVisible();
  await waitForHarness(page);
  expect(await page.evaluate(() => window.__t.hash())).toBe(hash);

  await step(page, 1);
  await drag(page, [...BUTTER, ...ZIGZAG.toReversed()]);
  await expectAccessible(page);
  // Neither a double tap nor R on the heels of Serve gets past the verdict.
  await page.locator('.stage').focus();
  for (const key of ['Enter', 'Enter', 'r']) {
    await page.keyboard.press(key);
  }
  await step(page, 1);
  await expect(page.getByRole('img', { name: /^Grade [AB]$/ })).toBeVisible();
  await expect(page.getByRole('img', { name: /Mr Grist/ })).toBeVisible();
  await expectAccessible(page);
  await expectReplayMatches(page);
  await page.getByRole('button', { name: 'Day 2' }).dblclick();
  await expect(page.getByRole('heading', { name: 'The drawer' })).toBeVisible();
});

test('the keys alone work the toaster, and neither R nor the book loses the slice', async ({
  page,
}) => {
  const hold = async (key: string, seconds: number) => {
    await page.keyboard.down(key);
    await pass(page, seconds);
    await page.keyboard.up(key);
  };

  await openDay(page, '1');
  await step(page, 1);
  await hold('KeyE', 0.5);
  expect((await work(page)).toaster.power).toBeCloseTo(8, 0);

  await page.keyboard.down('Space');
  await pass(page, 0.1);
  await hold('ArrowDown', 0.6);
  await page.keyboard.up('Space');
  expect((await work(page)).stage).toBe('toasting');

  const hash = () => page.evaluate(() => window.__t.hash());
  const before = await hash();
  await page.getByRole('button', { name: 'Order book' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await hash()).toBe(before);

  await page.keyboard.press('r');
  await expect(page.getByRole('dialog', { name: 'Bin this order?' })).toBeVisible();
  expect((await work(page)).stage).toBe('toasting');
  await page.getByRole('button', { name: 'Bin it' }).click();
  expect((await work(page)).stage).toBe('raw');
});

test('in mid-stroke a resize keeps the knife down, and a pause or a reload lifts it', async ({
  page,
}) => {
  await openDay(page, '1');
  await page.evaluate(() => window.__t.toast());
  await press(page, 'Next: Spread');
  await drag(page, [...BUTTER, { x: -0.4, y: 0 }], { release: false });
  await page.setViewportSize({ width: 380, height: 600 });
  await step(page, 2);
  const { x, y } = await pixelOf(page, { x: 0.4, y: 0.2 });
  await page.mouse.move(x, y);
  await pass(page, 0.3);
  const hand = await page.evaluate(() => window.__t.state.shift.hand);
  expect(hand).toMatchObject({ down: true, x: expect.closeTo(0.4, 1), y: expect.closeTo(0.2, 1) });

  const isDown = () => page.evaluate(() => window.__t.state.shift.hand.down);
  const midStroke = await page.evaluate(() => window.__t.save());
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeVisible();
  await step(page, 0);
  await page.keyboard.press('Escape');
  await pass(page, 0.2);
  expect(await isDown()).toBe(false);

  await page.evaluate((save) => window.__t.load(save), midStroke);
  expect(await isDown()).toBe(true);
  await expect(page.getByRole('slider')).toBeVisible();
  await pass(page, 0.2);
  expect(await isDown()).toBe(false);
});

test('the slider stays put as the way on opens, and a served plate starts the clock', async ({
  page,
}) => {
  await openDay(page, '8');
  await page.evaluate(() => ['toast', 'rummage'].forEach((verb) => window.__t[verb]()));
  await press(page, 'Next: Spread');
  const slider = page.getByRole('slider', { name: 'Knife angle' });
  const before = await slider.boundingBox();
  await page.evaluate(() => window.__t.spread());
  await expect(page.getByRole('button', { name: 'Serve' })).toBeEnabled();
  expect(await slider.boundingBox()).toEqual(before);

  await press(page, 'Serve');
  await step(page, 10);
  await expect(page.getByRole('timer')).toContainText(/Served: Peanut butter\s*1\d s/);
});

test('walking between stations leaves nothing behind on the graphics card', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 240 });
  await openDay(page, '11');
  const counts = await page.evaluate(() =>
    [1, 2, 3].map(() => {
      const game = window.__t;
      game.send({ type: 'retry' });
      for (const verb of ['juice', 'toast', 'rummage', 'spread']) {
        game[verb]();
      }
      game.send({ type: 'serve' });
      game.step(1);
      return game.frameCost().gpuObjects;
    }),
  );
  expect(counts[2]).toBe(counts[1]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('every step of day 15 is in sight, and so is Mr Grist when he speaks', async ({ page }) => {
    await openDay(page, '15');
    const tabs = page.getByRole('navigation', { name: 'Steps' }).getByRole('button');
    await expect(tabs).toHaveCount(8);
    await expect(tabs.first()).toBeInViewport({ ratio: 1 });
    await expect(tabs.last()).toBeInViewport({ ratio: 1 });
    await press(page, /^Toaster/);
    await drag(page, [LEVER.up, LEVER.down]);
    await step(page, 0);
    await expect(page.getByText('And so it begins.')).toBeInViewport({ ratio: 1 });
  });
});
