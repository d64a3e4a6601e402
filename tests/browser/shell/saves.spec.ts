import { downloadedBy, expect, expectAccessible, step } from '../support';
import {
  download,
  openSaves,
  press,
  replaceNewestSave,
  rollAndSave,
  startGame,
  test,
  upload,
} from './tally';

test('a key action saves by itself, and a reload resumes', async ({ page }) => {
  await startGame(page);
  await press(page, 'Roll');
  const total = await page.locator('h1').innerText();
  const other = await page.context().newPage();
  await expect(async () => {
    await other.goto('./');
    await press(other, 'Saves');
    await expect(other.getByRole('listitem')).toContainText(total, { timeout: 500 });
  }).toPass();
  await page.reload();
  await expect(page.locator('h1')).toHaveText(total);
});

test('a tab closed in mid-save loses nothing', async ({ page, context }) => {
  await startGame(page);
  await rollAndSave(page);
  await step(page, 3);
  const hash = await page.evaluate(() => {
    // From here on, a write begins and never gets as far as its commit.
    IDBObjectStore.prototype.put = () => new Promise(() => {});
    return window.__t.hash();
  });
  const address = page.url();
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
  const next = await context.newPage();
  await next.goto(address);
  await step(next, 0);
  expect(await next.evaluate(() => window.__t.hash())).toBe(hash);
});

test('a save goes out as a file and comes back in a slot of its own', async ({ page }) => {
  await startGame(page);
  const exportedTotal = await rollAndSave(page);
  await openSaves(page);
  const file = await download(page, 'Export save');
  await page.evaluate(() => window.__t.roll(5));
  await upload(page, 'Import a save', `\uFEFF${JSON.stringify(JSON.parse(file), null, 2)}`);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.locator('h1')).toHaveText(exportedTotal);
  await openSaves(page);
  await expect(page.getByRole('listitem')).toHaveCount(2);
  await expect(
    page.getByRole('listitem', { name: 'Tally' }).locator('p').first(),
  ).not.toContainText(`${exportedTotal} `);
  await expectAccessible(page);
});

test('damaged, doubled, foreign and newer files are refused by name and replace nothing', async ({
  page,
}) => {
  await startGame(page);
  const total = await rollAndSave(page);
  await openSaves(page);
  const file = await download(page, 'Export save');
  for (const [text, cause] of [
    [file.replace('"ticks":0', '"ticks":1'), 'checksum'],
    [file.slice(0, 60), 'truncated'],
    [file + file, 'doubled'],
    [file.replace('tally', 'ladder'), 'another game'],
    [file.replace('"version":1', '"version":9'), 'newer version'],
  ]) {
    await upload(page, 'Import a save', text);
    await expect(page.getByRole('alert')).toContainText(cause);
    await press(page, 'OK');
  }
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await page.reload();
  await expect(page.locator('h1')).toHaveText(total);
});

test('a damaged newest save is kept aside, and the good backup is offered', async ({ page }) => {
  await startGame(page);
  const backupTotal = await rollAndSave(page);
  await rollAndSave(page);
  await replaceNewestSave(page, '\0\0\0');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('null bytes');
  expect(await download(page, 'Download the damaged save')).toBe('\0\0\0');
  await press(page, 'Play the backup');
  await expect(page.locator('h1')).toHaveText(backupTotal);
  await rollAndSave(page);
  await openSaves(page);
  expect(await download(page, 'Download damaged save')).toBe('\0\0\0');
});

test("a later release's save is left exactly as it is", async ({ page }) => {
  await startGame(page);
  await rollAndSave(page);
  await replaceNewestSave(page, '{"game":"tally","version":2}');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('newer version');
  await press(page, 'OK');
  await press(page, 'Saves');
  expect(await download(page, 'Download')).toBe('{"game":"tally","version":2}');
});

test('a second tab says so and can take over, and the first then writes no more', async ({
  page,
  context,
}) => {
  await startGame(page);
  await rollAndSave(page);
  const second = await context.newPage();
  await second.goto(page.url());
  await press(second, 'Play here instead');
  await expect(page.getByRole('dialog')).toContainText('Now playing in another tab');
  await step(second, 0);
  const total = await rollAndSave(second);
  await page.evaluate(() => window.__t.roll(5));
  expect(await page.evaluate(() => window.__t.saveToSlot())).toBe(false);
  await page.close();
  await second.reload();
  await expect(second.locator('h1')).toHaveText(total);
});

for (const [trouble, sabotage] of Object.entries({
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  },
  blocked: () => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      });
    }
  },
})) {
  test(`with storage ${trouble} the game plays, says so and offers a file`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await startGame(page);
    await press(page, 'Roll');
    await expect(page.getByRole('alert')).toContainText(`storage is ${trouble}`);
    await expect(page.getByText('Saved', { exact: true })).toHaveCount(0);
    const { data } = JSON.parse(await download(page, 'Save to a file'));
    await expect(page.locator('h1')).toHaveText(`Total ${data.total}`);
    await press(page, 'Pause menu');
    await press(page, 'Title screen');
    await expect(page.getByRole('dialog', { name: 'This game is not saved' })).toBeVisible();
  });
}

test('slots are renamed, restored from a backup and deleted', async ({ page }) => {
  await startGame(page);
  const earlier = await rollAndSave(page);
  await rollAndSave(page);
  await openSaves(page);
  await page.getByLabel('Name of this save').fill('<b>Mine</b>');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('listitem', { name: '<b>Mine</b>' })).toBeVisible();
  await page.getByText('Backups').click();
  await press(page, 'Play a copy');
  await expect(page.locator('h1')).toHaveText(earlier);
  await openSaves(page);
  await expect(page.getByRole('listitem')).toHaveCount(2);
  await press(page, 'Delete');
  await press(page, 'Delete it');
  await expect(page.getByRole('listitem')).toHaveCount(1);
});

test('a name is followed by what is made of its slot, and a blank one is not taken', async ({
  page,
}) => {
  await startGame(page);
  await openSaves(page);
  const field = page.getByLabel('Name of this save');
  await field.fill('   ');
  await field.press('Enter');
  await expect(field).toHaveValue('Tally');
  await field.fill('Lucky run');
  const path = await downloadedBy(page, () => press(page, 'Export save'));
  expect(path).toMatch(/tally-lucky-run\.save\.json$/);
  await press(page, 'Save as new');
  await openSaves(page);
  await page.getByLabel('Import a save').setInputFiles(path);
  await expect(page.getByRole('dialog')).toBeHidden();
  await openSaves(page);
  await expect(page.getByRole('listitem', { name: /^Lucky run( [23])?$/ })).toHaveCount(3);
});

test('Continue may be pressed twice, and opening a save stores no backup', async ({ page }) => {
  await startGame(page);
  const total = await rollAndSave(page);
  for (let visit = 0; visit < 3; visit++) {
    await press(page, 'Pause menu');
    await press(page, 'Title screen');
    await page.getByRole('button', { name: 'Continue' }).evaluate((button) => {
      button.click();
      button.click();
    });
    await expect(page.locator('h1')).toHaveText(total);
  }
  expect((await page.evaluate(() => navigator.locks.query())).pending).toEqual([]);
  await openSaves(page);
  await expect(page.getByText('Backups (1)')).toBeVisible();
});
