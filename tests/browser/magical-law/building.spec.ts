import { expect, expectAccessible, expectReplayMatches, step, test } from '../support';
import { built, drag, onScreen, pointAt, reload, startGame, startUntutored, take } from './player';

const FIRST_LINE = [
  ...[152, 153, 154, 155, 156, 157].map((x) => `belt ${x},87 east`),
  'extractor 150,86',
];

test('a belt dragged from an extractor to the Keep delivers, undoes, redoes and reloads', async ({
  page,
}) => {
  await startGame(page, /^Campaign/);
  await expect(page.getByText('Take the extractor from the shelf')).toBeVisible();
  await expectAccessible(page);

  await take(page, 'Extractor');
  await pointAt(page, [155, 84]);
  await expect(page.getByText('An extractor needs a deposit beneath it.')).toBeVisible();
  await drag(page, [[151, 87]]);
  await expect(page.getByText('drag from the extractor to the Keep')).toBeVisible();
  await page.keyboard.press('Digit1');
  await drag(page, [
    [151, 87],
    [160, 87],
  ]);
  expect(await built(page)).toEqual(FIRST_LINE);

  const stone = () => page.evaluate(() => window.__t.state.stock.stone);
  const stoneBefore = await stone();
  await step(page, 20);
  expect(await stone()).toBeGreaterThan(stoneBefore + 9);
  await expect(page.getByRole('heading', { name: 'Proved First Stones' })).toBeVisible();

  await page.keyboard.press('Control+z');
  expect(await built(page)).toEqual(['extractor 150,86']);
  await page.keyboard.press('Control+y');
  expect(await built(page)).toEqual(FIRST_LINE);
  await step(page, 3, { draw: false });
  await expectReplayMatches(page);

  await take(page, 'No more hints');
  await page.keyboard.press('Space');
  const hash = await page.evaluate(() => window.__t.hash());
  await reload(page);
  await step(page, 1);
  await expect(page.getByRole('button', { name: 'Show hints' })).toBeVisible();
  expect(await page.evaluate(() => window.__t.hash())).toBe(hash);
  await expect(page.getByRole('region', { name: 'Goal' })).toContainText('Kiln-Fire');
});

test('lines turn and bridge, and can be copied, mirrored, shared and removed', async ({ page }) => {
  await startUntutored(page);
  await take(page, 'Belt');
  await drag(page, [
    [153, 86],
    [155, 86],
  ]);
  await drag(page, [
    [154, 85],
    [154, 87],
    [155, 87],
  ]);
  const crossing = [
    'belt 153,86 east',
    'belt 154,86 east',
    'belt 154,87 east',
    'belt 155,86 east',
    'belt 155,87 east',
    'bridge 154,85 south',
  ];
  expect(await built(page)).toEqual(crossing);

  await take(page, 'Done');
  await page.keyboard.down('Shift');
  await drag(page, [
    [153, 85],
    [155, 87],
  ]);
  await page.keyboard.up('Shift');
  await page.keyboard.press('KeyF');
  await drag(page, [[154, 90]]);
  expect(await built(page)).toEqual(
    expect.arrayContaining(['bridge 154,89 south', 'belt 153,91 west']),
  );

  await page.keyboard.press('KeyB');
  await page.getByLabel('Name for what you copied').fill('Crossing');
  await page.getByLabel('Folder for what you copied').fill('Roads');
  await take(page, 'Keep');
  await expect(page.getByRole('dialog').getByRole('tab', { name: 'Roads' })).toBeVisible();
  await page.getByRole('searchbox').fill('kiln');
  await expect(page.getByRole('dialog')).toContainText('No blueprint mentions');
  await page.getByRole('searchbox').fill('roads bridge');
  await take(page, 'Share');
  const shared = await page.getByLabel('Share string of Crossing').inputValue();
  const hash = await page.evaluate(() => window.__t.hash());
  await page.getByLabel('Share string to import').fill(shared.slice(0, -20));
  await take(page, 'Import');
  await expect(page.getByRole('dialog')).toContainText('cut short');
  await expect(page.getByRole('button', { name: 'Build', exact: true })).toHaveCount(1);
  expect(await page.evaluate(() => window.__t.hash())).toBe(hash);
  await expectAccessible(page);

  await take(page, 'Close');
  await take(page, 'Done');
  await drag(
    page,
    [
      [153, 89],
      [155, 91],
    ],
    'right',
  );
  expect(await built(page)).toEqual(crossing);

  await pointAt(page, [155, 87]);
  await page.keyboard.press('KeyR');
  await page.keyboard.press('KeyQ');
  await drag(page, [[156, 89]]);
  expect(await built(page)).toEqual(
    expect.arrayContaining(['belt 155,87 south', 'belt 156,89 south']),
  );
});

test('the second half of a double click builds nothing, and neither begins nor drops a line', async ({
  page,
}) => {
  await startUntutored(page);
  const doubleClick = (tile) => page.mouse.dblclick(onScreen(page, tile).x, onScreen(page, tile).y);
  const waiting = page.getByText('Now choose where it ends');
  await take(page, 'Belt');
  await doubleClick([154, 89]);
  await expect(waiting).toBeHidden();
  await doubleClick([154, 89]);
  await expect(waiting).toBeVisible();
  await doubleClick([156, 89]);
  await expect(waiting).toBeHidden();
  expect(await built(page)).toEqual([154, 155, 156].map((x) => `belt ${x},89 east`));
});

test('one drag winds as the hand does', async ({ page }) => {
  await startUntutored(page);
  await take(page, 'Belt');
  await drag(page, [
    [153, 85],
    [155, 85],
    [155, 87],
    [153, 87],
    [153, 89],
  ]);
  expect(await built(page)).toEqual([
    'belt 153,85 east',
    'belt 153,87 south',
    'belt 153,88 south',
    'belt 153,89 south',
    'belt 154,85 east',
    'belt 154,87 west',
    'belt 155,85 south',
    'belt 155,86 south',
    'belt 155,87 west',
  ]);
});

test('a line can be laid by keys alone, and a drag outlasts a resize', async ({ page }) => {
  await startUntutored(page);
  for (const key of ['Digit1', 'ArrowUp', 'Enter', 'ArrowUp', 'ArrowUp', 'Enter']) {
    await page.keyboard.press(key);
  }
  expect(await built(page)).toEqual([85, 86, 87].map((y) => `belt 156,${y} north`));
  await take(page, 'Undo');

  await pointAt(page, [153, 89]);
  await page.mouse.down();
  await page.setViewportSize({ width: 1000, height: 640 });
  await expect(page.locator('.map canvas')).toHaveAttribute('width', '1000');
  await pointAt(page, [155, 89]);
  await page.mouse.up();
  expect(await built(page)).toEqual([153, 154, 155].map((x) => `belt ${x},89 east`));
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  async function fingersOn(page, secondsApart = () => 1) {
    const device = await page.context().newCDPSession(page);
    // Each touch is dated, so that whether two make a double tap does not hang on the machine's pace.
    let timestamp = Date.now() / 1000;
    return (type, ...tiles) => {
      timestamp += type === 'touchStart' ? secondsApart() : 0;
      return device.send('Input.dispatchTouchEvent', {
        type,
        timestamp,
        touchPoints: tiles.map((tile, id) => ({ ...onScreen(page, tile), id })),
      });
    };
  }

  test('one finger builds, and a second takes the map without building', async ({ page }) => {
    await startUntutored(page);
    const touch = await fingersOn(page);
    await page.getByRole('button', { name: 'Extractor' }).tap();
    await touch('touchStart', [150.6, 86.6]);
    await touch('touchEnd');
    await page.getByRole('button', { name: 'Belt', exact: true }).tap();
    await touch('touchStart', [151, 87]);
    await touch('touchMove', [159, 87]);
    await touch('touchEnd');
    await expect.poll(() => built(page)).toEqual(FIRST_LINE);

    await touch('touchStart', [154, 82]);
    await touch('touchStart', [154, 82], [157, 82]);
    await touch('touchMove', [152, 82], [159, 82]);
    await touch('touchEnd');
    expect(await built(page)).toEqual(FIRST_LINE);
    await page.getByRole('button', { name: 'Undo' }).tap();
    expect(await built(page)).toEqual(['extractor 150,86']);
  });

  test('a belt is laid by a tap at each end, with the map free between them', async ({ page }) => {
    await startUntutored(page);
    let secondsApart = 1;
    const touch = await fingersOn(page, () => secondsApart);
    const swipe = async (from, to = from) => {
      await touch('touchStart', from);
      await touch('touchMove', to);
      await touch('touchEnd');
    };
    const asking = page.getByText('Now choose where it ends');
    await page.getByRole('button', { name: 'Extractor', exact: true }).tap();
    await swipe([150.6, 86.6]);
    await page.getByRole('button', { name: 'Belt', exact: true }).tap();
    await swipe([151, 87]);
    secondsApart = 0.1;
    await swipe([151, 87]);
    await expect(asking).toBeVisible();
    secondsApart = 1;
    await swipe([151, 87]);
    await expect(asking).toBeHidden();

    await swipe([151, 87]);
    await swipe([154, 83], [152, 83]);
    await swipe([157, 87]);
    await expect.poll(() => built(page)).toEqual(FIRST_LINE);
  });

  test('the trial’s briefing fits, and its hint keeps clear of the open score card', async ({
    page,
  }) => {
    await startGame(page, /^Portal trial/);
    const begin = page.getByRole('button', { name: 'To the portal' });
    await expect(begin).toBeInViewport({ ratio: 1 });
    await begin.tap();
    await page.getByRole('button', { name: /points/ }).tap();
    await step(page, 1);
    const cards = await page.getByRole('region', { name: 'Commissions' }).boundingBox();
    const hint = await page.locator('.tutor').boundingBox();
    expect(hint.y).toBeGreaterThanOrEqual(cards.y + cards.height);
  });

  test('every tool can be worked by touch', async ({ page }) => {
    await startUntutored(page);
    const touch = await fingersOn(page);
    const tap = (name) => page.getByRole('button', { name, exact: true }).tap();
    const swipe = async (from, to = from) => {
      await touch('touchStart', from);
      await touch('touchMove', to);
      await touch('touchEnd');
    };
    const expectBuilt = (...lines) => expect.poll(() => built(page)).toEqual(lines);

    await tap('Belt');
    await swipe([153, 83], [155, 83]);
    await tap('Cut');
    await swipe([153, 83], [155, 83]);
    await expectBuilt();
    await tap('Mirror');
    await tap('Rotate');
    await swipe([154, 85]);
    await expectBuilt('belt 154,84 north', 'belt 154,85 north', 'belt 154,86 north');

    await tap('Remove');
    await swipe([153, 85], [155, 87]);
    await tap('Pipette');
    await swipe([154, 84]);
    await swipe([152, 84]);
    await expectBuilt('belt 152,84 north', 'belt 154,84 north');

    await tap('Done');
    await swipe([152, 84]);
    await tap('Rotate');
    await expectBuilt('belt 152,84 east', 'belt 154,84 north');
    await tap('Close the inspector');
    await tap('Undo');
    await tap('Undo');
    await tap('Redo');
    await expectBuilt('belt 152,84 north', 'belt 154,84 north');
  });
});

test('the browser’s Back closes a book, then the map view beneath it', async ({ page }) => {
  await startUntutored(page);
  const mapNote = page.getByText('Choose a place to go to it.');
  await take(page, 'Map');
  await step(page, 1);
  await take(page, 'Laws');
  await expect(page.getByRole('dialog')).toBeVisible();

  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(mapNote).toBeVisible();
  await page.waitForFunction(() => history.state !== null);

  await page.goBack();
  await step(page, 1);
  await expect(mapNote).toBeHidden();
  await expect(page.locator('.map canvas')).toBeVisible();
});
