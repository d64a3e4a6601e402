import { expect, step, test } from '../support';
import { built, drag, pointAt, reload, startGame, startUntutored, take } from './player';

const COLUMNS = [166, 168, 170, 172];

/** A minute may begin or end between two deliveries. */
const TO_AN_ITEM = -0.5;

/** What reaches the stock in a minute, once the line has settled. */
function perMinute(page, item) {
  return page.evaluate((id) => {
    window.__t.step(60, { draw: false });
    const before = window.__t.state.stock[id] ?? 0;
    window.__t.step(60, { draw: false });
    return (window.__t.state.stock[id] ?? 0) - before;
  }, item);
}

test('a four-kiln manifold and a second lane are built, surveyed and upgraded by mouse', async ({
  page,
}) => {
  await startGame(page, /^Sandbox/);
  await page.getByRole('tab', { name: 'Works' }).click();
  await take(page, 'Cornucopia');
  await drag(page, [[164, 83]]);
  await page
    .getByRole('region', { name: 'Inspector' })
    .getByRole('button', { name: 'Stone', exact: true })
    .click();
  await take(page, 'Close the inspector');
  await page.keyboard.press('KeyH');
  await step(page, 2);
  await take(page, 'Kiln');
  await drag(page, [
    [167, 85],
    [173, 85],
  ]);

  await page.getByRole('tab', { name: 'Roads' }).click();
  await take(page, 'Belt');
  await drag(page, [
    [164, 83],
    [172, 83],
  ]);
  await drag(page, [
    [172, 86],
    [162, 86],
  ]);
  for (const [fitting, row] of [
    ['Splitter', 83],
    ['Merger', 86],
  ]) {
    await take(page, fitting);
    for (const column of COLUMNS) {
      await drag(page, [[column, row]]);
    }
  }
  expect(await perMinute(page, 'brick')).toBeCloseTo(60, TO_AN_ITEM);

  await take(page, 'Survey');
  await drag(page, [
    [164, 83],
    [173, 86],
  ]);
  const survey = page.getByRole('region', { name: 'Survey' });
  await expect(survey).toContainText('The belts can bring only 120 of the 240 stone a minute');
  await take(page, 'Close the survey');
  await take(page, 'Upgrade');
  await drag(page, [
    [164, 83],
    [173, 83],
  ]);
  expect(await perMinute(page, 'brick')).toBeCloseTo(120, TO_AN_ITEM);

  // The hand runs along the live belt first, and the lane must leave that alone.
  await drag(page, [
    [164, 83],
    [173, 83],
  ]);
  await take(page, 'Belt');
  await drag(page, [
    [168, 83],
    [171, 83],
    [171, 80],
  ]);
  expect(await perMinute(page, 'stone')).toBeCloseTo(120, TO_AN_ITEM);
  expect(await perMinute(page, 'brick')).toBeCloseTo(120, TO_AN_ITEM);

  await pointAt(page, [169, 83]);
  await page.mouse.down();
  await pointAt(page, [169, 81]);
  await step(page, 0);
  await expect(page.locator('.tooltip')).toHaveText('This cuts the line of stone.');
  await page.keyboard.press('Escape');
  await page.mouse.up();

  await reload(page);
  await page.keyboard.press('KeyP');
  await expect(
    page
      .getByRole('row', { name: /^Stone/ })
      .getByRole('cell')
      .nth(2),
  ).toHaveText('120');
});

test('what the stock can’t pay for waits, and builds itself', async ({ page }) => {
  await page.setViewportSize({ width: 1000, height: 600 });
  await startUntutored(page);
  await page.evaluate(() => {
    const belts = Array.from({ length: 188 }, (_, index) => ({
      type: 'belt',
      x: 110 + (index % 94),
      y: 2 + 2 * Math.floor(index / 94),
      direction: 0,
    }));
    const line = [152, 153, 154, 155, 156, 157].map((x) => ({
      type: 'belt',
      x,
      y: 87,
      direction: 0,
    }));
    window.__t.send({
      type: 'build',
      placements: [{ type: 'extractor', x: 150, y: 86, direction: 0 }, ...line, ...belts],
    });
  });
  await take(page, 'Belt');
  await drag(page, [
    [153, 85],
    [155, 85],
  ]);
  await expect(page.getByRole('button', { name: /^Stock/ })).toContainText('3 waiting');
  await step(page, 15, { draw: false });
  expect(await built(page)).toContain('belt 155,85 east');
});
