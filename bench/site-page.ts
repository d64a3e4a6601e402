import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page, Response } from '@playwright/test';
import { siteFolder } from '../scripts/host-site';
import type { Figure } from './figure';
import { readFrozenSave } from './frozen';

const SAMPLE_MILLISECONDS = 8000;
const KILOBYTE_LIMITS = { library: 120, ladder: 250 };
const GAMES = ['toastsim', 'ladder', 'cookgame', 'magical-law'];
const TIMED_GAMES = GAMES.filter((game) => game !== 'ladder');
// The name of one of its WebAssembly's exports, which no minifier can change.
const RAPIER_MARK = 'rawrigidbodyset_new';

/** What each page downloads, and how smoothly each game runs on this machine's renderer. */
export async function measure(page: Page): Promise<Figure[]> {
  // Each page is weighed as on a first visit, with the files that it shares with the others.
  const inspector = await page.context().newCDPSession(page);
  await inspector.send('Network.enable');
  await inspector.send('Network.setCacheDisabled', { cacheDisabled: true });
  const figures = [countRapiers(), ...(await weigh(page, 'library', './'))];
  for (const game of GAMES) {
    figures.push(...(await weigh(page, game, `${game}/?watch=expert`)));
    if (TIMED_GAMES.includes(game)) {
      figures.push(await countFrames(page, `${game}: watching the expert begin`));
      await page.goto(`${game}/?harness`);
      await page.waitForFunction(() => '__t' in window);
      await page.evaluate((save) => window.__t.load(save), readFrozenSave(game, 'v2-late'));
      figures.push(await countFrames(page, `${game}: its frozen late save`));
    }
    // Game reuses its picture of the town while the camera rests, so that is only its best case.
    if (game === 'cookgame') {
      await page.keyboard.down('ArrowRight');
      figures.push(await countFrames(page, `${game}: the same, with the camera turning`));
      await page.keyboard.up('ArrowRight');
    }
  }
  return figures;
}

function countRapiers(): Figure {
  const assets = join(siteFolder, 'assets');
  const copies = readdirSync(assets).filter(
    (file) => file.endsWith('.wasm') && readFileSync(join(assets, file)).includes(RAPIER_MARK),
  );
  return {
    name: 'Rapier in the site',
    value: copies.length,
    unit: 'copies',
    atLeast: 1,
    atMost: 1,
  };
}

async function weigh(page: Page, name: string, address: string): Promise<Figure[]> {
  const files: { isScript: boolean; body: Promise<Buffer> }[] = [];
  const collect = (response: Response) =>
    files.push({ isScript: /\.(js|wasm)$/.test(response.url()), body: response.body() });
  page.on('response', collect);
  await page.goto(address);
  // Long enough for what a page asks for only once it is running.
  await page.waitForTimeout(SAMPLE_MILLISECONDS / 2);
  page.off('response', collect);
  const kilobytes = async (wanted: typeof files) => {
    const bodies = await Promise.all(wanted.map(({ body }) => body));
    return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  };
  const unit = 'kB gzipped';
  const script = await kilobytes(files.filter(({ isScript }) => isScript));
  return [
    { name: `${name}: script`, value: script, unit, atMost: KILOBYTE_LIMITS[name] },
    { name: `${name}: all files`, value: await kilobytes(files), unit },
  ];
}

export async function countFrames(page: Page, name: string): Promise<Figure> {
  const count = (milliseconds: number) =>
    page.evaluate(async (duration) => {
      const start = performance.now();
      let frames = 0;
      for (; performance.now() - start < duration; frames++) {
        await new Promise(requestAnimationFrame);
      }
      return (frames * 1000) / (performance.now() - start);
    }, milliseconds);
  // The first frames compile shaders.
  await count(SAMPLE_MILLISECONDS / 2);
  // The loop keeps real time down to four frames a second.
  return { name, value: await count(SAMPLE_MILLISECONDS), unit: 'frames a second', atLeast: 4 };
}
