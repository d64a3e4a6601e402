import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { buildRelease } from '../../bench/first-release';
import { hostSite, siteFolder } from '../../scripts/host-site';
import { JOBS } from '../../src/library/jobs';
import { waitForHarness } from '../browser/support';

const STEPS = { toastsim: 9000, ladder: 12, cookgame: 9000, 'magical-law': 20_000 };
/** What each game's summary says of progress, in words that both versions use. */
const PROGRESS = /Day \d+(, \w+|: \w+, \$[\d,]+)?|\d+ of 80 proofs/;

const readProgress = async (page) =>
  PROGRESS.exec(await page.evaluate(() => window.__t.summary().headline))[0];

test('version 0.1, installed and played, updates itself and goes on offline', async ({
  page,
  context,
}) => {
  const folder = test.info().outputPath('site');
  cpSync(join(buildRelease(), 'site'), folder, { recursive: true });
  const site = await hostSite(folder);
  const faults = [];
  context.on('weberror', (fault) => faults.push(fault.error().stack));

  await page.goto(site.url);
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  const progress = {};
  for (const { id } of JOBS) {
    await page.goto(`${site.url}${id}/?harness=manual`);
    await waitForHarness(page);
    await page.evaluate((steps) => void window.__t.play('expert', steps), STEPS[id]);
    expect(await page.evaluate(() => window.__t.saveToSlot())).toBe(true);
    progress[id] = await readProgress(page);
  }

  rmSync(folder, { recursive: true });
  cpSync(siteFolder, folder, { recursive: true });
  await page.goto(site.url);
  // Only the new library offers this.
  await expect(page.getByRole('button', { name: 'Back up everything' })).toBeVisible({
    timeout: 120_000,
  });

  await context.setOffline(true);
  for (const { id, title } of JOBS) {
    await page.goto(site.url);
    const card = page.getByRole('article', { name: title, exact: true });
    const address = await card.getByRole('link', { name: 'Continue' }).getAttribute('href');
    await page.goto(new URL(`${address}&harness=manual`, site.url).href);
    await waitForHarness(page);
    expect(await readProgress(page), id).toBe(progress[id]);
    await page.evaluate(() => void window.__t.play('expert', 2));
    expect(await page.evaluate(() => window.__t.saveToSlot()), id).toBe(true);
  }
  expect(faults).toEqual([]);
  site.close();
});
