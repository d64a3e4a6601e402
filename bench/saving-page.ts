import type { Page } from '@playwright/test';
import type { Figure } from './figure';
import { readFrozenSave } from './frozen';
import { saveFullMap } from './magical-law/factories';

const ROUNDS = 12;

/**
 * Runs in the page. An autosave takes this thread three times: to capture the state, to receive
 * the sealed text from the worker, and to hand it to IndexedDB.
 */
async function timeAutosave(rounds: number) {
  let spent = 0;
  const timed = (work) =>
    function (this: unknown, ...parameters) {
      const start = performance.now();
      const result = work.apply(this, parameters);
      spent += performance.now() - start;
      return result;
    };
  const data = Object.getOwnPropertyDescriptor(MessageEvent.prototype, 'data');
  Object.defineProperty(MessageEvent.prototype, 'data', { get: timed(data.get) });
  IDBObjectStore.prototype.put = timed(IDBObjectStore.prototype.put);

  const least = { autosave: Infinity, stringify: Infinity };
  for (let round = 0; round < rounds; round++) {
    const saved = JSON.parse(window.__t.save()).data;
    await new Promise((done) => setTimeout(done, 100));
    spent = 0;
    timed(JSON.stringify)(saved);
    least.stringify = Math.min(least.stringify, spent);
    window.__t.step(0.1, { draw: false });
    spent = 0;
    await timed(window.__t.saveToSlot)();
    least.autosave = Math.min(least.autosave, spent);
  }
  return least;
}

export async function measure(page: Page): Promise<Figure[]> {
  await page.goto('magical-law/?harness=manual');
  await page.waitForFunction(() => '__t' in window);
  const saves = {
    'the finished factory': readFrozenSave('magical-law', 'v1-late'),
    'a full map': await saveFullMap(),
  };
  const figures: Figure[] = [];
  for (const [what, save] of Object.entries(saves)) {
    await page.evaluate((text) => window.__t.load(text), save);
    const { autosave, stringify } = await page.evaluate(timeAutosave, ROUNDS);
    const name = `an autosave of ${what} on the main thread, against JSON.stringify`;
    figures.push({ name, value: autosave / stringify, unit: 'times', atMost: 1.5 });
  }
  return figures;
}
