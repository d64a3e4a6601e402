import { JOBS } from '../../src/library/jobs';
import { expect, step, test, waitForHarness } from './support';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const readHash = (page) => page.evaluate(() => window.__t.hash());

async function playAndSave(page) {
  await page.evaluate(() => {
    window.__t.play('expert', location.pathname.includes('ladder') ? 3 : 120);
  });
  expect(await page.evaluate(() => window.__t.saveToSlot())).toBe(true);
  return readHash(page);
}

async function leaveForLibrary(page) {
  await page.evaluate(() => void (window.wasHere = true));
  await press(page, 'Pause menu');
  await press(page, 'Back to the library');
  await expect(page).toHaveTitle('Odd Jobs');
}

/** A page that comes out of the cache fires no "load", which `goBack` would wait for. */
async function returnThroughCache(page, steps = 1) {
  await page.evaluate((count) => history.go(-count), steps);
  await expect.poll(() => page.evaluate(() => window.wasHere).catch(() => false)).toBe(true);
}

test.use({ viewport: { width: 640, height: 400 } });

for (const { id } of JOBS) {
  test(`${id} saves on after the browser's Back`, async ({ page }) => {
    await page.goto(`${id}/?harness=manual`);
    await step(page, 0, { draw: false });
    const before = await playAndSave(page);
    await leaveForLibrary(page);
    expect((await page.evaluate(() => navigator.locks.query())).held).toEqual([]);
    await returnThroughCache(page);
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
  await leaveForLibrary(page);
  await returnThroughCache(page);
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
  await leaveForLibrary(page);
  await page.goto(address);
  await waitForHarness(page);
  const later = await playAndSave(page);
  await returnThroughCache(page, 2);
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
