import { readFileSync } from 'node:fs';
import { writeChallenge } from '../../../src/shell/sharing/challenge';
import { simulation } from '../../tally/simulation';
import { downloadedBy, expect, expectAccessible } from '../support';
import { openSaves, press, rollAndSave, startGame, test } from './tally';

test('a result card is saved or sent, and its link starts the same game for a friend', async ({
  page,
  browser,
}) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async (data) => void (window.shared = data);
  });
  await startGame(page);
  const total = await rollAndSave(page);
  await press(page, 'Share');
  await expectAccessible(page);
  const picture = readFileSync(await downloadedBy(page, () => press(page, 'Save picture')));
  expect(picture.readUInt32BE(16)).toBe(1200);
  await press(page, 'Send');
  const link = await page.getByLabel('Challenge link').inputValue();
  expect(await page.evaluate(() => [window.shared.files[0].type, window.shared.text])).toEqual([
    'image/png',
    expect.stringContaining(link),
  ]);

  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.getByRole('region', { name: 'Challenge' })).toContainText('They keep it');
  await press(friend, 'Roll');
  await expect(friend.locator('h1')).toHaveText(total);
  await friend.reload();
  await expect(friend.getByRole('region', { name: 'Challenge' })).toContainText('A dead heat');
  await press(friend, 'Pause menu');
  await press(friend, 'Title screen');
  await expect(friend.getByRole('button', { name: 'New game' })).toBeVisible();
  await expect(friend.getByRole('button', { name: 'Continue' })).toHaveCount(0);
  await friend.close();
});

test("a link's text stays text, and a damaged link says so", async ({ page }) => {
  const fragment = writeChallenge(simulation, { mode: 'total', seed: '<img src=x>', score: 3 });
  await page.goto(`./${fragment.slice(0, -4)}`);
  await expect(page.getByRole('alert')).toContainText('This link is damaged');
  await press(page, 'OK');
  await page.goto(`./${fragment}`);
  await openSaves(page);
  await expect(page.getByLabel('Name of this save')).toHaveValue('Challenge <img src=x>');
});

test('a browser that may clear its storage says so, and offers a backup after some play', async ({
  page,
}) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => false));
  await page.clock.install();
  await startGame(page);
  for (let save = 0; save < 31; save++) {
    await page.clock.fastForward(20_000);
    await page.evaluate(() => (window.__t.roll(1), window.__t.saveToSlot()));
  }
  await page.clock.fastForward(60_000);
  await expect(page.getByText('Back it up from Saves')).toBeVisible();
  await openSaves(page);
  await expect(page.getByText('has not promised to keep your saves')).toBeVisible();
});
