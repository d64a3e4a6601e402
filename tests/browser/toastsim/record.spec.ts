import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, expectAccessible, test, waitForHarness } from '../support';
import { openTitle, takeOrder } from './cooking';

test.use({ viewport: { width: 720, height: 520 } });

const state = (page: Page) =>
  page.evaluate(() => {
    const { seed, bestGrades, shift } = window.__t.state;
    return { seed, bestGrades, menu: shift.menu, ticks: shift.ticks, phase: shift.phase };
  });

async function fromTitle(page: Page, button: string | RegExp) {
  await page.goto('toastsim/?harness=manual');
  await page.getByRole('button', { name: button }).click();
  await expect(page.getByRole('button', { name: 'Pause menu' })).toBeVisible();
  await waitForHarness(page);
}

const save = (page: Page) => page.evaluate(() => window.__t.saveToSlot());

test('one record keeps the day in progress through the daily order and practice', async ({
  page,
}) => {
  await fromTitle(page, 'Start day 1');
  await page.evaluate(() => window.__t.toast());
  const day = await state(page);
  await page.getByRole('button', { name: 'Order book' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: /Day 2/ }).click();
  await expect(page.getByText('Earn a D or better')).toBeVisible();
  await page.getByRole('tab', { name: 'Practice' }).click();
  await page.getByLabel('Spread').selectOption('mitey');
  await page.getByRole('button', { name: 'Make this toast' }).click();
  await expect(page.getByRole('article')).toContainText('MITEY');
  await save(page);
  await page.reload();
  await expect(page.getByRole('article')).toContainText('MITEY');

  await fromTitle(page, 'Daily order');
  await expect(page.getByRole('heading', { name: 'Three courses' })).toBeVisible();
  await save(page);
  await fromTitle(page, /Continue.*Day 1/);
  await expect.poll(() => state(page)).toEqual(day);
});

test('the release’s Endless slot is brought into the campaign, though it was renamed', async ({
  page,
}) => {
  const read = (name) =>
    gunzipSync(readFileSync(join(import.meta.dirname, '../../frozen/toastsim', name))).toString();
  const endless = JSON.stringify(JSON.parse(read('scorecards-v1.json.gz')).at(-1));
  await openTitle(page);
  for (const text of [read('v1-early.json.gz'), endless]) {
    await page.evaluate((old) => (window.__t.load(old), window.__t.saveToSlot()), text);
  }
  await fromTitle(page, 'Continue');
  await expect
    .poll(() => state(page))
    .toMatchObject({ menu: { id: '1' }, ticks: 305, bestGrades: { 17: 'A' } });
  await page.getByRole('button', { name: 'Order book' }).click();
  await expect(page.getByRole('button', { name: /Day 17/ })).toContainText('A');
});

test('the daily order’s card carries a link to the same order, which shows both marks', async ({
  page,
  browser,
}) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async (shared) => void (window.__shared = shared);
  });
  await fromTitle(page, 'Daily order');
  const order = await page.getByRole('group', { name: 'Tickets' }).innerText();
  const { menu } = await state(page);
  await page.evaluate(() => window.__t.finish('human'));
  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByRole('dialog').getByRole('img')).toBeVisible();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Send|Share/ })
    .click();
  const shared = await page.evaluate(() => `${window.__shared.url} ${window.__shared.text}`);
  expect(shared).toContain('Mr Grist');
  expect(await page.evaluate(() => localStorage['oddjobs:records:toastsim'])).toContain(menu.date);

  const friend = await (await browser.newContext({ viewport: page.viewportSize() })).newPage();
  await friend.goto(/http\S+/.exec(shared)[0].replace('#', '?harness=manual#'));
  await expect(friend.getByText('The mark to beat')).toBeVisible();
  expect(
    (await friend.getByRole('group', { name: 'Tickets' }).innerText()).replace(
      /The mark to beat.*\n/,
      '',
    ),
  ).toBe(order);
  await waitForHarness(friend);
  await friend.evaluate(() => window.__t.finish());
  await expect(friend.getByRole('region', { name: 'Challenge' })).toContainText('You win');
  await friend.context().close();
});

test('the last ticket is blank, and he does not score it', async ({ page }) => {
  await openTitle(page);
  await takeOrder(page, 'last');
  await expect(page.getByRole('article', { name: 'Ticket: blank' })).toHaveText('');
  await page.evaluate(() => window.__t.finish());
  await page.getByRole('button', { name: 'Wait' }).dblclick();
  // A double click is one click, and loses no line.
  await expect(page.getByText('It is burnt.')).toBeVisible();
  await expect(page.getByRole('img', { name: /^Grade/ })).toHaveCount(0);
  await expectAccessible(page);
});
