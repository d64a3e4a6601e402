import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page, Response } from '@playwright/test';
import { hostSite, siteFolder } from '../scripts/host-site';
import { withPages } from '../scripts/with-pages';
import type { Figure } from './figure';
import { readFrozenSave } from './frozen';
import { buildRelease } from './first-release';
import { countFrames } from './site-page';

/** How a new player gets from each title screen into play, and what shows that they are there. */
const WAYS_IN = {
  cookgame: { buttons: [/^New game/, /^I promise/], playing: '.world[data-ready]' },
  toastsim: { buttons: [/^Start day 1/], playing: '.kitchen[data-phase=cooking]' },
};
/** On the title screen and again in play, so that work which was only put off is counted too. */
const LINGER_MILLISECONDS = 3000;
const ROUNDS = 2;
const LEAST_FRAME_RATIOS = { toastsim: 2, cookgame: 1, 'magical-law': 1 };

function noteFreezes(): void {
  const freezes = (window.freezes = [0]);
  new PerformanceObserver((list) =>
    freezes.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
}

/** Opens a game as a new player does. The download is all script and WebAssembly up to there. */
export async function startUp(page: Page, url: string, game: string) {
  const { buttons, playing } = WAYS_IN[game];
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response: Response) => {
    if (/\.(js|wasm)$/.test(response.url())) {
      bodies.push(response.body());
    }
  });
  await page.addInitScript(noteFreezes);
  await page.goto(`${url}${game}/`);
  await page.getByRole('button', { name: buttons[0] }).waitFor();
  await page.waitForTimeout(LINGER_MILLISECONDS);
  for (const name of buttons) {
    await page.getByRole('button', { name }).press('Enter');
  }
  await page.locator(playing).waitFor();
  await page.waitForTimeout(LINGER_MILLISECONDS);
  const freeze = await page.evaluate(() => Math.max(...window.freezes));
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  return { freeze, bytes };
}

async function framesIn(
  page: Page,
  url: string,
  game: string,
  save: string,
  heldKey?: string,
): Promise<number> {
  await page.goto(`${url}${game}/?harness`);
  await page.waitForFunction(() => '__t' in window);
  await page.evaluate((text) => window.__t.load(text), save);
  if (heldKey) {
    await page.locator('.world[data-ready]').waitFor();
    await page.keyboard.down(heldKey);
  }
  return (await countFrames(page, game)).value;
}

/** In a browser of its own, which has compiled no shader yet. */
async function afresh<Result>(work: (page: Page) => Promise<Result>): Promise<Result> {
  let result: Result;
  await withPages([async (page) => void (result = await work(page))]);
  return result;
}

/** Starting and drawing, each against the first release's site, in turn. */
export async function measure(): Promise<Figure[]> {
  const sites = [await hostSite(siteFolder), await hostSite(join(buildRelease(), 'site'))];
  const compare = async <Result>(work: (page: Page, url: string) => Promise<Result>) => {
    const sides: Result[][] = [[], []];
    for (let turn = 0; turn < 2 * ROUNDS; turn++) {
      sides[turn % 2].push(await afresh((page) => work(page, sites[turn % 2].url)));
    }
    return sides;
  };
  const figures: Figure[] = [];
  const report = (name: string, [now, then]: number[], limit: Partial<Figure>) =>
    figures.push({ name: `${name}, against 0.1`, value: now / then, unit: 'times', ...limit });
  for (const game of Object.keys(WAYS_IN)) {
    const sides = await compare((page, url) => startUp(page, url, game));
    const least = (key: string) => sides.map((runs) => Math.min(...runs.map((run) => run[key])));
    report(`${game}: the longest freeze before play`, least('freeze'), { atMost: 0.25 });
    const limit = game === 'cookgame' ? { atMost: 0.667 } : {};
    report(`${game}: code downloaded before the first step`, least('bytes'), limit);
  }
  for (const [game, atLeast] of Object.entries(LEAST_FRAME_RATIOS)) {
    const sides = await compare((page, url) =>
      framesIn(page, url, game, readFrozenSave(game, 'v1-late')),
    );
    const most = sides.map((runs) => Math.max(...runs));
    report(`${game}: frames in 0.1's late save`, most, { atLeast });
    if (game === 'cookgame') {
      // Game reuses its picture of the town while the camera rests, so that is only its best case.
      const turning = await compare((page, url) =>
        framesIn(page, url, game, readFrozenSave(game, 'v1-late'), 'ArrowRight'),
      );
      report(
        `${game}: the same, with the camera turning`,
        turning.map((runs) => Math.max(...runs)),
        { atLeast },
      );
    }
    if (game === 'toastsim') {
      // 0.1 had no service, so its late save is the yardstick here too.
      const save = readFrozenSave(game, 'v2-service');
      const service = await afresh((page) => framesIn(page, sites[0].url, game, save));
      report(`${game}: frames in a full service`, [service, most[1]], { atLeast });
    }
  }
  sites.forEach((site) => site.close());
  return figures;
}
