import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { hostSite } from '../../../scripts/host-site';
import { test as base, downloadedBy, expect, waitForHarness } from '../support';

/** The shell on its own: these tests get a site that holds only the tally game. */
export const test = base.extend({
  siteUrl: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, provide) => {
      const outDir = mkdtempSync(join(tmpdir(), 'oddjobs-tally-'));
      const root = join(import.meta.dirname, '../../tally');
      await build({ root, base: './', configFile: false, logLevel: 'error', build: { outDir } });
      const site = await hostSite(outDir);
      await provide(site.url);
      site.close();
      rmSync(outDir, { recursive: true });
    },
    { scope: 'worker' },
  ],
});

export function press(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true }).first().click();
}

export async function startGame(page: Page, address = './?harness=manual') {
  await page.goto(address);
  await waitForHarness(page);
  await press(page, 'New game');
}

/** Rolls, waits for the slot to be written, and gives the total as the screen shows it. */
export async function rollAndSave(page: Page) {
  await press(page, 'Roll');
  expect(await page.evaluate(() => window.__t.saveToSlot())).toBe(true);
  return page.locator('h1').innerText();
}

export async function openSaves(page: Page) {
  await press(page, 'Pause menu');
  await press(page, 'Saves');
}

export async function download(page: Page, button: string) {
  return readFileSync(await downloadedBy(page, () => press(page, button)), 'utf8');
}

export async function upload(page: Page, button: string, text: string) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, button)]);
  await chooser.setFiles({
    name: 'a.json',
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  });
}

/** Stores other text as the newest save, as a failing disk or a later release might. */
export function replaceNewestSave(page: Page, text: string) {
  return page.evaluate(async (replacement) => {
    const result = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open('oddjobs'));
    const transaction = database.transaction(['slots', 'texts'], 'readwrite');
    const [slot] = await result(transaction.objectStore('slots').getAll());
    transaction.objectStore('texts').put(replacement, slot.copies[0].id);
    await new Promise((done) => (transaction.oncomplete = done));
  }, text);
}

export function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}
