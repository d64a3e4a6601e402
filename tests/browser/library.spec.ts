import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { hostSite } from '../../scripts/host-site';
import { JOBS } from '../../src/library/jobs';
import { today } from '../../src/shell/records/calendar';
import { plugInGamepad } from './gamepad';
import { test as base, downloadedBy, expect, expectAccessible, runCommand, step } from './support';

// These tests get a site of their own, written by `export-site`, which they may change.
const test = base.extend({
  siteCopy: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    ({}, provide, { project }) =>
      provide(runCommand('export-site', join(project.outputDir, 'exported')).folder),
    { scope: 'worker' },
  ],
  siteUrl: [
    async ({ siteCopy }, provide) => {
      const site = await hostSite(siteCopy);
      await provide(site.url);
      site.close();
    },
    { scope: 'worker' },
  ],
});

const waitUntilStored = (page) =>
  page.evaluate(async () => void (await navigator.serviceWorker.ready));

async function startSavedLadder(page) {
  await page.goto('ladder/?harness=manual');
  await step(page, 0);
  return page.evaluate(async () => {
    window.__t.play('expert', 3);
    await window.__t.saveToSlot();
    return window.__t.summary().headline;
  });
}

test('a gamepad starts on the pinned job, with the whole card in sight', async ({ page }) => {
  await page.setViewportSize({ width: 960, height: 540 });
  await page.goto('./');
  const card = page.getByRole('article', { name: JOBS[0].title, exact: true });
  await card.waitFor();
  await (await plugInGamepad(page)).press('A');
  await expect(card.getByRole('link')).toBeFocused();
  await expect(card).toBeInViewport({ ratio: 1 });
});

test('each card shows its picture and leads to its game, under a subpath', async ({ page }) => {
  const scripts = [];
  page.on('response', (sent) => sent.url().endsWith('.js') && scripts.push(sent.body()));
  await page.goto('./');
  await expectAccessible(page);
  page.removeAllListeners('response');
  const sizes = (await Promise.all(scripts)).map((body) => gzipSync(body).length);
  expect(sizes.reduce((total, size) => total + size)).toBeLessThan(120_000);
  for (const { title } of JOBS) {
    await page.goto('./');
    const card = page.getByRole('article', { name: title, exact: true });
    await expect(card.getByRole('img')).toHaveJSProperty('naturalWidth', 1280);
    await card.click();
    await expect(page).toHaveTitle(new RegExp(title));
    await expect(page.getByRole('button', { name: 'Watch the expert' })).toBeAttached();
  }
});

test('a card shows progress, and Continue goes straight back into the game', async ({ page }) => {
  const headline = await startSavedLadder(page);
  await page.goto('./');
  const link = page.getByRole('link', { name: 'Continue' });
  await expect(link).toContainText(headline);
  await link.click();
  await page.getByRole('button', { name: 'Pause menu' }).click();
  await expect(page.getByRole('dialog')).toContainText(headline);
});

test('a backup moves saves, drafts, blueprints, records and settings to another profile', async ({
  page,
  browser,
  baseURL,
}) => {
  const headline = await startSavedLadder(page);
  await page.goto('ladder/workshop/');
  await page.getByRole('button', { name: 'Saved drafts' }).click();
  await page.getByLabel('Import a save').setInputFiles('tests/frozen/ladder/draft-v1.json');
  await expect(page).toHaveURL(/slot=/);
  await page.goto('./');
  const kept = {
    'oddjobs:settings': '{"volume":0.2}',
    'oddjobs:magical-law:blueprints': JSON.stringify([
      readFileSync('tests/frozen/magical-law/blueprint-v1.txt', 'utf8').trim(),
    ]),
    'oddjobs:records:toastsim': JSON.stringify({
      bests: { day1: { title: 'Day 1', detail: '97 of 100', score: 97 } },
      dailies: { [today()]: { title: 'Daily order', detail: 'Grade B', score: 80 } },
      achievements: {},
    }),
  };
  await page.evaluate((values) => void Object.assign(localStorage, values), kept);
  const backup = await downloadedBy(page, () => page.getByText('Back up everything').click());

  const other = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await other.goto('./');
  await other.getByLabel('Restore a backup').setInputFiles(backup);
  await expect(other.getByRole('status')).toContainText('Added 2 saves');
  await expect(other.getByRole('link', { name: 'Daily order' })).toContainText('Grade B');
  await expect(other.getByRole('definition').first()).toHaveText('97 of 100');
  expect(await other.evaluate(() => ({ ...localStorage }))).toMatchObject(kept);
  await other.getByRole('link', { name: 'Continue' }).click();
  await other.getByRole('button', { name: 'Pause menu' }).click();
  await expect(other.getByRole('dialog')).toContainText(headline);
  await other.close();
});

test.describe('as an app', () => {
  test.use({ serviceWorkers: 'allow' });

  test('every game opens offline after one visit to the library', async ({ page, context }) => {
    await page.goto('./');
    await waitUntilStored(page);
    await context.setOffline(true);
    for (const { id } of JOBS) {
      await page.goto(`${id}/?watch=expert&harness=manual`);
      await expect(page.getByRole('group', { name: 'Playback' })).toBeVisible();
    }
  });

  test('the first page visited plays on offline, and an address needs no slash', async ({
    page,
    context,
  }) => {
    await page.goto('ladder/');
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await context.setOffline(true);
    await page.getByRole('button', { name: 'Watch the expert' }).click();
    await expect(page.getByRole('group', { name: 'Playback' })).toBeVisible();
    await page.goto('ladder?watch=expert');
    await expect(page.getByRole('group', { name: 'Playback' })).toBeVisible();
    expect(page.url()).toContain('ladder/?watch=expert');
  });

  test('an update waits for the game in play, and keeps its save', async ({
    page,
    context,
    siteCopy,
  }) => {
    await page.goto('./');
    await waitUntilStored(page);
    const game = await context.newPage();
    const headline = await startSavedLadder(game);

    appendFileSync(join(siteCopy, 'index.html'), '<p id="next-release"></p>');
    const worker = join(siteCopy, 'sw.js');
    const revision = /(url:\s*.index\.html.,\s*revision:\s*.)\w+/;
    writeFileSync(worker, readFileSync(worker, 'utf8').replace(revision, '$1next'));
    await page.reload();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
      .toBe(true);
    await expect(page.locator('#next-release')).toHaveCount(0);
    expect(await game.evaluate(() => window.__t.play('expert', 0).steps)).toBe(0);

    await game.close();
    await expect(page.locator('#next-release')).toHaveCount(1);
    await expect(page.getByRole('link', { name: 'Continue' })).toContainText(headline);
  });
});
