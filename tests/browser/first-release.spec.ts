import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { test as base, expect, waitForHarness } from './support';

/** The IndexedDB and local storage of a browser that played every game in version 0.1. */
const stores = JSON.parse(
  gunzipSync(readFileSync(join(import.meta.dirname, '../frozen/browser-v1.json.gz'))).toString(),
);

const test = base.extend({
  storageState: ({ siteUrl }, provide) =>
    provide({ cookies: [], origins: [{ origin: new URL(siteUrl).origin, ...stores }] }),
});
test.use({ viewport: { width: 800, height: 500 } });

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

test('a browser that version 0.1 filled goes on with all that it had', async ({ page }) => {
  // Its slots don't say which pack they hold.
  await page.goto('ladder/');
  await expect(page.getByRole('button', { name: /^Continue.*Day 13, Associate/ })).toBeVisible();

  for (const [title, progress] of [
    ['TOASTSIM', 'Day 7'],
    ['The Ladder', 'Day 13, Associate'],
    ['Game', 'Day 1: Nobody, $27'],
    ['Magical Law', 'Wheelwork, 3 of 80 proofs'],
  ]) {
    await page.goto('./');
    const link = page
      .getByRole('article', { name: title, exact: true })
      .getByRole('link', { name: 'Continue' });
    await expect(link).toContainText(progress);
    await page.goto(`${await link.getAttribute('href')}&harness=manual`);
    await waitForHarness(page);
    const { headline, saved } = await page.evaluate(async () => {
      const summary = window.__t.summary();
      window.__t.play('expert', 2);
      return { ...summary, saved: await window.__t.saveToSlot() };
    });
    expect({ headline, saved }).toEqual({
      headline: expect.stringContaining(progress),
      saved: true,
    });
  }

  await page.keyboard.press('b');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(1);

  await page.goto('ladder/workshop/');
  await press(page, 'Saved drafts');
  await press(page, 'Play');
  await expect(page.locator('.cm-content')).toContainText('The Lighthouse');
  await expect(page.locator('html')).toHaveAttribute('data-reduced-motion');
  await press(page, 'Pause menu');
  await press(page, 'Settings');
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('0');

  await page.goto('./');
  await expect(page.getByRole('region', { name: 'Your file' })).toContainText('696');
});
