import type { Page } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { stringify } from 'yaml';
import { writeSheet } from '../src/games/ladder/pack/sheets/export';
import { compilePack } from '../src/games/ladder/pack/validate/compile-pack';
import type { Figure } from './figure';
import { generateAgePool } from './ladder/pool';

const SENTENCE = ' And then the whole town came down to the quay to look at it.';

/** The main thread's processor time for each key typed at the end of a draft, the least first. */
async function timeKeys(page: Page, cardCount: number, inSheet: boolean): Promise<number[]> {
  await page.goto('ladder/workshop/');
  const pack = generateAgePool(cardCount);
  const zip = zipSync({
    'pack.yaml': strToU8(stringify(inSheet ? { ...pack, events: undefined } : pack)),
    ...(inSheet && { 'events.csv': writeSheet(compilePack(pack), 'csv') }),
  });
  await page
    .getByLabel('Open a pack')
    .setInputFiles({ name: 'pack.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) });
  await page.getByText(/words in/).waitFor();
  if (inSheet) {
    await page.getByRole('combobox', { name: 'File' }).selectOption('events.csv');
    await page.locator('.workshop-sheet').evaluate((grid) => grid.scrollTo(0, grid.scrollHeight));
    await page
      .getByRole('textbox', { name: new RegExp(`^\\D+${cardCount * 2}, description`) })
      .press('End');
  } else {
    await page.getByRole('textbox', { name: /^The text of/ }).press('ControlOrMeta+End');
    await page.keyboard.press('ArrowLeft');
  }
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const readSeconds = async (): Promise<number> =>
    (await devTools.send('Performance.getMetrics')).metrics.find(
      ({ name }) => name === 'TaskDuration',
    )!.value;
  const times = [];
  for (const key of SENTENCE) {
    const before = await readSeconds();
    await page.keyboard.type(key);
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
    );
    times.push((await readSeconds()) - before);
  }
  await devTools.detach();
  return times.sort((first, second) => first - second);
}

async function compareKeys(page: Page, inSheet: boolean): Promise<Figure[]> {
  const [short, long] = [await timeKeys(page, 20, inSheet), await timeKeys(page, 2000, inSheet)];
  const compare = (share: number): number => {
    const index = Math.floor(share * (short.length - 1));
    return long[index] / short[index];
  };
  const unit = 'times its cost at 20 cards';
  return [
    {
      name: `the median key in a workshop ${inSheet ? 'sheet' : 'draft'} of 2,000 cards`,
      value: compare(0.5),
      unit,
      atMost: 2,
    },
    { name: 'the 95th percentile', value: compare(0.95), unit, atMost: 3 },
  ];
}

export async function measure(page: Page): Promise<Figure[]> {
  return [...(await compareKeys(page, false)), ...(await compareKeys(page, true))];
}
