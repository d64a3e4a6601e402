import { RANKS } from '../../../src/games/cookgame/content/career/ranks';
import { expect, expectReplayMatches, step, test } from '../support';
import { hold, open, press, startGame, stateOf, townIsReady, waitUntil, walkTo } from './player';

test.use({ viewport: { width: 960, height: 600 }, reducedMotion: 'reduce' });

async function build(page, slotId, name) {
  await walkTo(page, slotId);
  await press(await open(page, 'Build here'), name);
}

/** Chases the band with the space bar, looking five times a second. */
async function stirFor(page, seconds) {
  for (let look = 0; look < seconds * 5; look++) {
    const pot = await page.evaluate(() => window.__t.state.cooking);
    await hold(page, pot && pot.needle + pot.needleSpeed * 0.3 < pot.band ? ['Space'] : [], 0.2);
  }
}

test('a player grows, cooks through a reload, buys a property and sleeps in it', async ({
  page,
}) => {
  const supplies = { 'moss-button': 1, 'wobble-kit': 1 };
  await startGame(page, { xp: RANKS[3].xp, cash: 20_000, supplies, minutes: 15 * 60 });

  await build(page, 'garage-slot-4', /^Drying rack/);
  await build(page, 'garage-slot-3', /^Plot/);
  await press(await open(page, 'Plot'), 'Plant Mumblemoss');
  for (const chore of [/drink|Sing|looks well/, /drink|Sing|looks well/, /Harvest/]) {
    await waitUntil(page, ({ stations }) =>
      stations.some(({ load }) => load?.need || load?.progress === 1),
    );
    await expect(page.locator('.prompt')).toContainText(chore);
    await page.keyboard.press('KeyE');
  }
  await walkTo(page, 'garage-slot-4');
  await page.keyboard.press('KeyE');

  await build(page, 'garage-slot-5', /^Cooker/);
  await press(await open(page, 'Cooker'), 'Cook Wobblejelly');
  await stirFor(page, 5);
  await page.evaluate(() => window.__t.load(window.__t.save()));
  await townIsReady(page);
  await expect(page.getByRole('button', { name: /^Hold to heat/ })).toBeVisible();
  await stirFor(page, 7.4);
  await step(page, 0);
  await press(page, 'Leave it to it');
  await waitUntil(page, ({ batches }) => batches.length === 2);
  const tubs = (await stateOf(page)).batches;
  expect(tubs.map(({ form, baseId }) => `${form} ${baseId}`)).toEqual([
    'tub mumblemoss',
    'tub wobblejelly',
  ]);
  expect(Math.min(...tubs.map(({ quality }) => quality))).toBeGreaterThan(60);

  await walkTo(page, 'bungalow');
  await press(await open(page, 'For sale'), /^Buy it/);
  await walkTo(page, 'bungalow-bed');
  await waitUntil(page, ({ minutes }) => minutes >= 20 * 60);
  await page.keyboard.press('KeyE');
  await step(page, 0);
  await expect(page.getByRole('region', { name: 'Status' })).toContainText('Day 2, 07:00');
  await expectReplayMatches(page);
});
