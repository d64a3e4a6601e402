import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { hostSite } from '../../scripts/host-site';

export { expect };

/**
 * Every test gets the built site under a subpath, and fails if a page throws, asks another origin
 * for anything, or asks for a file that is missing. A test that provokes an error empties `faults`.
 */
export const test = base.extend<{ faults: string[] }, { siteUrl: string }>({
  siteUrl: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, provide) => {
      const site = await hostSite();
      await provide(site.url);
      site.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ siteUrl }, provide) => provide(siteUrl),
  faults: [
    async ({ context, siteUrl }, provide) => {
      const faults: string[] = [];
      context.on('weberror', (fault) => faults.push(fault.error().stack ?? ''));
      context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      context.on('request', (request) => {
        if (/^(http|ws)/.test(request.url()) && !request.url().startsWith(siteUrl)) {
          faults.push(`Request outside the site: ${request.url()}`);
        }
      });
      await provide(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** Waits until a page opened with `?harness` offers `window.__t`. */
export async function waitForHarness(page: Page) {
  await page.waitForFunction(() => '__t' in window, undefined, { polling: 50 });
}

/** Runs the ticks of this many seconds, then draws one frame unless told not to. */
export async function step(page: Page, seconds: number, { draw = true } = {}) {
  await waitForHarness(page);
  await page.evaluate((wanted) => window.__t.step(wanted.seconds, wanted), { seconds, draw });
}

/** Runs the command line from source, and gives its JSON result. */
export function runCommand(...words: string[]) {
  const main = join(import.meta.dirname, '../../dist/node/cli.js');
  const output = execFileSync(process.execPath, [main, ...words, '--json']);
  return JSON.parse(output.toString());
}

/** Replays in Node what the page has recorded since its game was started or loaded. */
export async function expectReplayMatches(page: Page) {
  await waitForHarness(page);
  const [recording, hash] = await page.evaluate(() => [window.__t.recording(), window.__t.hash()]);
  const path = test.info().outputPath('replay.json');
  writeFileSync(path, recording);
  expect(runCommand('replay', path).hash).toBe(hash);
}

/** Does something that starts a download, and gives the path of the file. */
export async function downloadedBy(page: Page, act: () => Promise<unknown>) {
  const [file] = await Promise.all([page.waitForEvent('download'), act()]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

export async function expectAccessible(page: Page) {
  // Text that is still fading in would be judged at the wrong contrast.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime !== Infinity) {
        animation.finish();
      }
    }
  });
  // Otherwise it loads itself again in a blank page, to gather results from frames that we don't have.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
  expect(found).toEqual([]);
}
