import { expect, expectAccessible, step } from '../support';
import {
  download,
  openSaves,
  press,
  rollAndSave,
  setHidden,
  startGame,
  test,
  upload,
} from './tally';

const readTicks = (page) => page.evaluate(() => window.__t.state.ticks);

test('the menus work by keyboard, pass axe, and remember the settings', async ({ page }) => {
  await startGame(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Resume' })).toBeFocused();
  await expectAccessible(page);
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) {
    await page.keyboard.press(key);
  }
  await page.getByLabel('Reduced motion').press('Space');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-reduced-motion');
});

test('ten minutes hidden, or in the menu, pass no game time', async ({ page }) => {
  await page.clock.install();
  await startGame(page, './?harness');
  await setHidden(page, true);
  const whenHidden = await readTicks(page);
  await page.clock.runFor('10:00');
  expect(await readTicks(page)).toBe(whenHidden);
  await setHidden(page, false);
  await page.clock.runFor(1000);
  await press(page, 'Pause menu');
  const whenPaused = await readTicks(page);
  expect(whenPaused).toBeGreaterThan(whenHidden);
  expect(whenPaused).toBeLessThan(whenHidden + 3000);
  await page.clock.runFor('10:00');
  expect(await readTicks(page)).toBe(whenPaused);
});

test('an uncaught error gives a plain message and keeps the save', async ({ page, faults }) => {
  await startGame(page);
  const total = await rollAndSave(page);
  await page.evaluate(() => {
    // Play that is not yet saved, and then a state that the next roll trips over.
    window.__t.step(1);
    Object.assign(window.__t.state, { total: 999, random: null });
  });
  await press(page, 'Roll');
  await expect(page.getByRole('alert')).toContainText('Cannot read properties of null');
  expect(JSON.parse(await download(page, 'Download the game as it stopped')).game).toBe('tally');
  await press(page, 'Reload');
  await expect(page.locator('h1')).toHaveText(total);
  // Once from the browser and once from us.
  expect(faults.splice(0)).toEqual(
    Array(2).fill(expect.stringContaining('Cannot read properties of null')),
  );
});

test("an extension's errors stop neither the game nor its saving", async ({ page, faults }) => {
  await startGame(page);
  await page.addScriptTag({ content: 'Promise.reject(new Error("a")); Promise.reject("b"); c()' });
  await expect.poll(() => faults.length).toBe(3);
  faults.splice(0);
  const total = await rollAndSave(page);
  await page.reload();
  await expect(page.locator('h1')).toHaveText(total);
});

test('watching the expert, with pause and speed, touches no save', async ({ page }) => {
  await page.goto('./?watch=expert&harness=manual');
  await step(page, 1);
  await press(page, 'Speed: 1×');
  await step(page, 1);
  await press(page, 'Pause');
  await step(page, 1);
  expect(await readTicks(page)).toBe(50);
  const total = await page.locator('h1').innerText();
  await press(page, 'Roll');
  await expect(page.locator('h1')).toHaveText(total);
  await press(page, 'Stop');
  await press(page, 'Saves');
  await expect(page.getByText('No saves yet')).toBeVisible();
});

test('an exported replay can be watched to the same end', async ({ page }) => {
  await startGame(page);
  await step(page, 2);
  const total = await rollAndSave(page);
  await openSaves(page);
  await upload(page, 'Watch a replay', await download(page, 'Export replay'));
  await expect(page.locator('h1')).toHaveText('Total 0');
  await step(page, 3);
  await expect(page.getByRole('status')).toHaveText('That is the end');
  await expect(page.locator('h1')).toHaveText(total);
});
