import { JOBS } from '../../src/library/jobs';
import { expect, step, test, waitForHarness } from './support';

const MOST_TRIES = 10;

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const listHeldLocks = async (page) => (await page.evaluate(() => navigator.locks.query())).held;
const readHash = (page) => page.evaluate(() => window.__t.hash());

async function playAndSave(page) {
  await page.evaluate(() => {
    window.__t.play('expert', location.pathname.includes('ladder') ? 3 : 120);
  });
  expect(await page.evaluate(() => window.__t.saveToSlot())).toBe(true);
  return readHash(page);
}

/** Gives whether the page came out of the cache. It then fires no "load", which `goBack` would wait for. */
async function goBack(page, steps) {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Page.enable');
  const { entries, currentIndex } = await browser.send('Page.getNavigationHistory');
  const arrival = new Promise((resolve) => browser.once('Page.frameNavigated', resolve));
  await browser.send('Page.navigateToHistoryEntry', { entryId: entries[currentIndex - steps].id });
  const { type } = await arrival;
  await browser.detach();
  return type === 'BackForwardCacheRestore';
}

/**
 * Chromium now and then drops a page from its cache, as when a worker is busy as the page is left,
 * and loads it afresh. These tests are about one that it kept, so they go round until it keeps one.
 */
async function leaveAndReturn(page, whileAway = async () => {}, pagesAway = 1) {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    await page.evaluate(() => void (window.wasHere = true));
    await press(page, 'Pause menu');
    await press(page, 'Back to the library');
    await expect(page).toHaveTitle('Odd Jobs');
    await whileAway();
    if (await goBack(page, pagesAway)) {
      await expect.poll(() => page.evaluate(() => window.wasHere).catch(() => false)).toBe(true);
      return;
    }
    await expect(page.getByRole('button', { name: 'Pause menu' })).toBeVisible();
  }
  throw new Error(`The browser dropped the page from its cache ${MOST_TRIES} times running.`);
}

test.use({ viewport: { width: 640, height: 400 } });

for (const { id } of JOBS) {
  test(`${id} saves on after the browser's Back`, async ({ page }) => {
    await page.goto(`${id}/?harness=manual`);
    await step(page, 0, { draw: false });
    const before = await playAndSave(page);
    // The library holds a lock of its own for a moment, while it opens the saves.
    await leaveAndReturn(page, () => expect.poll(() => listHeldLocks(page)).toEqual([]));
    await press(page, 'Resume');
    const after = await playAndSave(page);
    expect(after).not.toBe(before);
    await page.reload();
    await waitForHarness(page);
    expect(await readHash(page)).toBe(after);
  });
}

test("the workshop saves on after the browser's Back", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto('ladder/workshop/');
  await press(page, 'Start a new story');
  await leaveAndReturn(page);
  await press(page, 'Resume');
  await page.locator('.cm-content').click();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.type('# Written after Back\n');
  await page.reload();
  await expect(page.locator('.cm-content')).toContainText('# Written after Back');
});

test('a page that comes back catches up with what was played in between', async ({ page }) => {
  await page.goto('ladder/?harness=manual');
  await step(page, 0);
  await playAndSave(page);
  const address = page.url();
  let later;
  async function playElsewhere() {
    await page.goto(address);
    await waitForHarness(page);
    later = await playAndSave(page);
  }
  await leaveAndReturn(page, playElsewhere, 2);
  await expect.poll(() => readHash(page)).toBe(later);
  await press(page, 'Resume');
  await playAndSave(page);
});

test('a page that cannot start says so', async ({ page, faults }) => {
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('did not arrive');
  await page.route('**/assets/*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'throw new Error("<b>No</b>")' }),
  );
  await press(page, 'Reload');
  await expect(page.getByRole('alert')).toContainText('<b>No</b>');
  faults.splice(0);
});
