import type { Page } from '@playwright/test';
import { plugInGamepad } from '../gamepad';
import { expect, expectAccessible, step, test } from '../support';
import { cookToast, openTitle } from './cooking';
import { fingerHands, gamepadHands, mouseHands, pass, type Hands } from './hand';

/** One plate shows that a device can do it all. With this set, it cooks until the door shuts. */
const WHOLE = Boolean(process.env.WHOLE_SERVICE);

const service = (page: Page) =>
  page.evaluate(() => ({
    ...window.__t.state.shift.service,
    inspected: null,
    phase: window.__t.state.shift.phase,
  }));

async function openService(page: Page) {
  test.setTimeout(WHOLE ? 900_000 : 240_000);
  await openTitle(page);
  await page.evaluate(() =>
    window.__t.start({ seed: 'rush', menu: { mode: 'day', id: 'service-1' } }),
  );
}

async function work(page: Page, hands: Hands) {
  await step(page, 1.6);
  await expect(page.getByRole('list', { name: 'The rail' }).getByRole('button')).toHaveCount(2);
  await hands.turn();
  expect(await page.evaluate(() => window.__t.state.shift.place.ticket)).toBe(1);
  do {
    await cookToast(page, hands);
  } while (WHOLE && (await service(page)).phase === 'cooking');
  const { served, walkouts, tips } = await service(page);
  expect(served).toBeGreaterThan(WHOLE ? 3 : 0);
  expect(walkouts).toBe(0);
  expect(tips).toBeGreaterThan(0);
}

test('a service is worked by mouse, and its tips buy something for the café', async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 520 });
  await openService(page);
  await page.getByRole('button', { name: 'Open the door' }).click();
  await work(page, mouseHands(page));
  await expectAccessible(page);
  await page.evaluate(() => window.__t.finish());
  await expect(page.getByText('The plate that he took')).toBeVisible();
  await page.getByRole('button', { name: 'Orders' }).click();
  await page.getByRole('tab', { name: 'Regulars' }).click();
  await expect(page.getByRole('article', { name: 'Doreen' })).toContainText('dark, soft butter');
  await page.getByRole('tab', { name: 'Catalogue' }).click();
  await page.getByRole('button', { name: /Buy Geraniums/ }).click();
  await page.getByRole('button', { name: 'Buy it' }).click();
  await expect(page.getByText('In the café')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

  test('a service is worked by touch', async ({ page }) => {
    await openService(page);
    await page.getByRole('button', { name: 'Open the door' }).tap();
    await work(page, await fingerHands(page));
    expect(await page.evaluate(() => window.__t.state.shift.hand.down)).toBe(false);
  });
});

test('a gamepad alone plays the opening, and then a service', async ({ page }) => {
  test.setTimeout(WHOLE ? 900_000 : 240_000);
  await page.setViewportSize({ width: 640, height: 500 });
  await openTitle(page);
  const pad = await plugInGamepad(page);
  const hands = gamepadHands(page, pad);
  await page.getByRole('button', { name: 'Start day 1' }).waitFor();
  await pad.press('A');
  await expect(page.getByRole('slider', { name: 'Dial' })).toBeVisible();
  await step(page, 0.1);
  await expect(page.getByText('Hold A')).toBeVisible();
  await pad.hold('LT');
  await pass(page, 0.25);
  await pad.release('LT');
  expect(
    await page.evaluate(() => window.__t.state.shift.tickets[0].works[0].toaster.power),
  ).toBeCloseTo(5, 0);
  // A thumb that overshoots leaves the hand on the lever, and then within the picture.
  const overshoot = async () => {
    await pad.leftStick(0.5, 1);
    await pass(page, 1.5);
    await pad.leftStick(0, 0);
    await step(page, 0.1);
  };
  const stage = () => page.evaluate(() => window.__t.state.shift.tickets[0].works[0].stage);
  await pad.hold('A');
  await overshoot();
  const cursor = await page.locator('.key-cursor').boundingBox();
  expect(cursor.y).toBeLessThan((await page.locator('.dock').boundingBox()).y);
  await pad.release('A');
  await overshoot();
  expect(await stage()).toBe('toasting');
  await pad.press('A');
  await pass(page, 0.2);
  expect(await stage()).toBe('popped');
  await page.evaluate(() => window.__t.send({ type: 'retry' }));
  await step(page, 0.1);
  await cookToast(page, hands);
  await expect(page.getByRole('img', { name: /^Grade [AB]$/ })).toBeVisible();
  expect((await pad.rumbles()).length).toBeGreaterThan(0);
  await pad.choose(page.getByRole('button', { name: 'Day 2' }));
  await expect(page.getByRole('heading', { name: 'The drawer' })).toBeVisible();
  await pad.press('B', 'DpadUp');
  await expect(page.getByRole('checkbox')).toBeFocused();

  await page.evaluate(() =>
    window.__t.start({ seed: 'rush', menu: { mode: 'day', id: 'service-1' } }),
  );
  await pad.choose(page.getByRole('button', { name: 'Open the door' }));
  await work(page, hands);
});
