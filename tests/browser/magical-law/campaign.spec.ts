import { readFileSync } from 'node:fs';
import { expertSave, lateSave } from '../../../scripts/screenshots/magical-law';
import { countGpuObjects, watchGpuObjects } from '../gpu-objects';
import { downloadedBy, expect, expectAccessible, step, test } from '../support';
import { loadGame, reload, startGame, take } from './player';

// Drawing in software costs by the pixel, and nothing here depends on the size of the map.
test.use({ viewport: { width: 1000, height: 560 } });

let kingdom;

/** The short campaign, with the Kingdom's proofs done. */
function kingdomSave() {
  return (kingdom ??= expertSave('short', ({ research }) => research.done.has('K14')));
}

test('the walker crosses, the splits export, and the gate trades', async ({ page }) => {
  const save = expertSave('short', ({ gate }) => gate.walkerStartTick !== null);
  await loadGame(page, save);
  await expect(page.getByRole('region', { name: 'Goal' })).toContainText(
    /The First Warp.*The walker is on the causeway/,
  );

  await page.getByRole('button', { name: /^Ember: / }).click();
  await expect(page.getByRole('region', { name: 'Inspector' })).toContainText('Gate anchor');

  await step(page, 60);
  const victory = page.getByRole('dialog', { name: 'The First Warp' });
  await expect(victory).toContainText('One Small Step');
  await reload(page);
  await take(page, 'Close');
  await reload(page);
  await expect(victory).toBeHidden();
  await page.keyboard.press('KeyJ');
  await take(page, 'Read of the first warp');
  await expect(victory).toContainText('One Small Step');
  await expectAccessible(page);
  const file = await downloadedBy(page, () => take(page, 'Export the splits'));
  const { splits } = JSON.parse(readFileSync(file, 'utf8'));
  expect(splits.map(({ id }) => id)).toEqual(expect.arrayContaining(['K01', 'G09', 'warp']));

  await page.getByRole('button', { name: /the gate now trades/ }).click();
  await take(page, 'Stable');
  await expect(page.getByRole('button', { name: 'Stable' })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
});

test('the late save draws in few calls, near and far, and is offered a contract', async ({
  page,
}) => {
  await loadGame(page, lateSave());
  const drawCalls = () => page.evaluate(() => window.__t.frameCost().drawCalls);
  expect(await drawCalls()).toBeLessThan(40);
  await take(page, 'Sign it');
  await expect(page.getByRole('region', { name: 'Goal' })).toContainText(
    /Contract 1.*Ask the gate/,
  );
  await take(page, 'Plan it');
  await expect(page.getByRole('group', { name: 'Brought in, each minute' })).toContainText('16 ');
  await take(page, 'Close');
  await take(page, 'Overlays');
  await page.keyboard.press('KeyM');
  await step(page, 2);
  await step(page, 0);
  await expect(page.getByText('Choose a place to go to it.')).toBeVisible();
  expect(await drawCalls()).toBeLessThan(40);
});

test('a goal’s land gives a lesson and an example, and a mixed pipe an alert and a remedy', async ({
  page,
}) => {
  await loadGame(page, kingdomSave());
  await page.keyboard.press('KeyT');
  await page
    .getByRole('dialog')
    .getByRole('tab', { name: /^Barrows/ })
    .click();
  await take(page, 'Make this my goal');
  await take(page, 'Close');
  await take(page, 'Go to the Barrows');
  await step(page, 2);
  await step(page, 0);
  await expect(page.getByRole('dialog')).toContainText('To decay');
  await take(page, 'Take this example line');
  await expect(page.getByRole('region', { name: 'Building tools' })).toContainText(
    'Barrows example',
  );

  await page.evaluate(() => {
    const send = (type, x, settings = {}) =>
      window.__t.send({ type: 'build', placements: [{ type, x, y: 2, direction: 0, settings }] });
    send('well', 200, { frequency: 'sun' });
    [202, 203, 204].forEach((x) => send('pipe', x));
    send('well', 205, { frequency: 'moon' });
    window.__t.send({ type: 'remove', x: 205, y: 2, width: 1, height: 1 });
  });
  await page.keyboard.press('KeyN');
  await page.getByRole('button', { name: /Two frequencies are mixed/ }).click();
  await step(page, 1);
  await step(page, 0);
  await take(page, 'Drain the pipe');
  await expect(page.getByRole('region', { name: 'Inspector' })).not.toContainText('Stopped');
});

test('the short campaign marks its gifts, and a goal tells what it takes', async ({ page }) => {
  await loadGame(page, kingdomSave());
  // The Forest’s lesson is kept for the Forest.
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('KeyT');
  await page.getByRole('tab', { name: /^Kingdom/ }).click();
  await take(page, 'The Great Quarry, done, a gift');
  await expect(page.getByRole('dialog')).toContainText('Granted');
  await page.evaluate(() => history.back());
  await expect(page.getByRole('dialog')).toBeHidden();

  const tools = page.getByRole('region', { name: 'Building tools' });
  await take(page, 'What it takes');
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Find/ }).click();
  await step(page, 2);
  await step(page, 0);
  await expect(page.getByTitle('Read this land’s law')).toContainText('Forest');
  await take(page, 'What it takes');
  await take(page, 'Build: Sprout');
  await expect(tools).toContainText('Planter for sprout');

  await page.keyboard.press('KeyE');
  await page.getByRole('searchbox').fill('lodestone');
  await take(page, 'Show me: Lodestone');
  await expect(page.getByRole('region', { name: 'Inspector' })).toContainText('Focus');
  await take(page, 'Close the inspector');
  await step(page, 2);
  await step(page, 0);
  await expect(page.getByRole('dialog')).toBeHidden();
  await take(page, 'Planter');

  await page.setViewportSize({ width: 844, height: 390 });
  expect((await tools.boundingBox()).height).toBeLessThan(390 / 3);

  await page.setViewportSize({ width: 360, height: 640 });
  await take(page, 'Extractor');
  const done = page.getByRole('button', { name: 'Done', exact: true });
  await expect(done).toBeInViewport({ ratio: 1 });
  await take(page, 'Whole mine');
  expect((await tools.boundingBox()).height).toBeLessThan(640 / 2);
  await done.click();

  await page.setViewportSize({ width: 390, height: 844 });
  await page.keyboard.press('KeyT');
  await page.getByRole('tab', { name: /^Kingdom/ }).click();
  await take(page, 'The Chord, done');
  await expect(page.getByRole('dialog')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
});

test('an alert leads to its machine, and every book can be read, at 150% on a phone', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.addInitScript(() => localStorage.setItem('oddjobs:settings', '{"interfaceSize":1.5}'));
  // Some Linux browsers report a language that `Intl` refuses.
  await page.addInitScript(() =>
    Object.defineProperty(Navigator.prototype, 'language', { get: () => 'en-US@posix' }),
  );
  await page.goto('magical-law/');
  await expect(page.getByRole('heading', { name: 'Magical Law' })).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await startGame(page, /^Sandbox/);
  await page.evaluate(() =>
    window.__t.send({ type: 'build', placements: [{ type: 'kiln', x: 200, y: 30, direction: 0 }] }),
  );
  await page.keyboard.press('KeyN');
  await page.getByRole('button', { name: /Kiln.*Choose a recipe/ }).click();
  const inspector = page.getByRole('region', { name: 'Inspector' });
  await inspector.getByRole('button', { name: 'Brick', exact: true }).click();
  await expect(inspector).toContainText('Stone is needed');
  await expectAccessible(page);

  for (let sample = 0; sample < 3; sample++) {
    await step(page, 6, { draw: false });
  }
  const books = {
    KeyT: 'First Stones',
    KeyE: 'Sun sigil',
    KeyL: 'three frequencies',
    KeyP: 'Delivered (dotted)',
    KeyJ: 'One Small Step',
    KeyK: 'The Planner',
    'Shift+KeyT': 'Paradox studies',
    KeyB: 'Import',
  };
  for (const [key, words] of Object.entries(books)) {
    await page.keyboard.press(key);
    await expect(page.getByRole('dialog')).toContainText(words);
    const spill = await page
      .getByRole('dialog')
      .evaluate((book) => book.scrollWidth - book.clientWidth);
    expect(spill, key).toBe(0);
    await expectAccessible(page);
  }
});

test('touring the lands leaves no more on the GPU the second time round', async ({ page }) => {
  await watchGpuObjects(page);
  await startGame(page, /^Sandbox/);
  const tour = async () => {
    for (const land of ['Forest', 'Barrows', 'Ember', 'Mirror']) {
      await page.getByRole('region', { name: 'Goal' }).getByRole('button', { name: land }).click();
      await step(page, 2);
      // Panels read the camera before a frame moves it, so they are one step behind.
      await step(page, 0);
      await expect(page.getByTitle('Read this land’s law')).toContainText(land);
    }
    return countGpuObjects(page);
  };
  const first = await tour();
  expect(first).toBeGreaterThan(0);
  expect(await tour()).toBeLessThanOrEqual(first);
});

test('the portal trial holds its clock for the briefing, and ends with a score to send', async ({
  page,
  browser,
}) => {
  await startGame(page, /^Portal trial/);
  await step(page, 5, { draw: false });
  expect(await page.evaluate(() => window.__t.state.tick)).toBe(0);
  await take(page, 'To the portal');
  await take(page, 'Throughput');
  await expect(page.getByRole('button', { name: 'Throughput' })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await expectAccessible(page);

  const commissions = page.getByRole('region', { name: 'Commissions' });
  await expect(commissions).toContainText(
    /Commission 1 of 5.*Silver \+10.*0 \/ 120.*Next, in 2:00/,
  );
  const announced = await commissions.getByRole('list').last().textContent();
  await step(page, 110, { draw: false });
  await step(page, 0);
  await expectAccessible(page);
  await step(page, 11, { draw: false });
  await step(page, 0);
  await expect(commissions.getByRole('list').first()).toHaveText(announced);
  const hint = page.locator('.tutor');
  await expect(commissions).toContainText(/Still owed, 120.*Silver \+10/);
  await expect(hint).toContainText('Set an extractor');
  await page.evaluate(() => (window.__t.state.filled[0] = 120));
  await step(page, 1);
  await expect(commissions).not.toContainText('Still owed');
  await expect(hint).toContainText('as the target');
  await take(page, announced.split(' +')[0]);
  await step(page, 1);
  await expect(hint).not.toContainText('as the target');

  await page.evaluate(() => window.__t.play('expert'));
  const score = await page.evaluate(() => window.__t.state.score);
  expect(score).toBeGreaterThan(0);
  await expect(page.getByRole('dialog')).toContainText(`${score.toLocaleString('en')} points`);
  await take(page, 'Challenge a friend');
  const link = await page.getByRole('dialog').last().getByRole('textbox').inputValue();
  await page
    .getByRole('dialog')
    .last()
    .locator('img')
    .evaluate((card) => card.decode());
  await page.keyboard.press('Escape');
  const friend = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
  await friend.goto(link.replace('#', '?harness=manual#'));
  await take(friend, 'To the portal');
  expect(await friend.evaluate(() => window.__t.state.seed)).toBe('1');
  await expect(friend.getByRole('meter', { name: 'To beat your friend' })).toContainText(
    `${score}`,
  );
  await friend.evaluate(() => window.__t.step(601));
  await expect(friend.getByRole('region', { name: 'Challenge' })).toContainText('They keep it');
  await friend.context().close();

  await take(page, 'Another go');
  await take(page, 'To the portal');
  expect(await page.evaluate(() => window.__t.state.score)).toBe(0);

  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('button', { name: /title/i }).click();
  await expect(page.getByRole('button', { name: /^Portal trial/ })).toContainText(
    `Your best is ${score}`,
  );
});
