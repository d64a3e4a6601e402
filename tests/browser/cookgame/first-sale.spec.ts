import { GNOMES } from '../../../src/games/cookgame/content/town/gnomes';
import {
  expect,
  expectAccessible,
  expectReplayMatches,
  step,
  test,
  waitForHarness,
} from '../support';
import { customer, hold, open, playerOf, press, startGame, stateOf } from './player';
import { startAgain, townIsReady, turnToward, walkTo } from './player';

test.use({ viewport: { width: 960, height: 600 }, reducedMotion: 'reduce' });

test('a new player walks, buys, mixes, packs and sells, and a reload changes nothing', async ({
  page,
}) => {
  await page.goto('cookgame/?harness=manual');
  await press(page, /^New game/);
  await press(page, 'I promise to learn nothing');
  await townIsReady(page);
  await expect(page.getByRole('region', { name: 'Goal' })).toContainText('Mumblemoss');

  await walkTo(page, 'corner-shop');
  const shop = await open(page, 'The Corner Case');
  await press(shop, /^Mumblemoss/);
  await press(shop, /^Canned Laughter/);
  await expectAccessible(page);
  await press(shop, 'Done');

  await walkTo(page, 'garage-slot-1');
  const mixer = await open(page, 'Mixer');
  await press(mixer, /^Canned Laughter/);
  await expect(mixer.getByRole('list', { name: /^Effects/ })).toContainText('Giggly');
  expect((await stateOf(page)).batches[0].effects, 'a preview mixes nothing').toEqual([]);
  await expectAccessible(page);
  await press(mixer, 'Mix 1 tub');
  await page.keyboard.press('Escape');

  await walkTo(page, 'garage-slot-2');
  await open(page, 'Packer');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await press(page, 'Go and sell');

  await walkTo(page, customer(page, 'doris'), { within: 2.5 });
  const before = await stateOf(page);
  const offer = await (
    await open(page, 'Doris Plinth')
  )
    .getByRole('button', { name: /^Sell 5/ })
    .innerText();
  await press(page, 'Not now');
  await press(await open(page, 'Doris Plinth'), offer);
  const sold = await stateOf(page);
  expect(offer.replace(/\s+/g, ' ')).toBe(`Sell 5 for $${sold.cash - before.cash} +4 heat`);
  expect(sold.tick / 30, 'seconds to the first sale').toBeLessThan(180);
  expect(sold.heat).toBeGreaterThan(before.heat);

  await step(page, 10);
  const cooled = await stateOf(page);
  expect(cooled.heat).toBeLessThan(sold.heat);
  await expect(page.getByRole('meter', { name: 'Heat' })).toHaveAttribute(
    'aria-valuenow',
    String(Math.floor(cooled.heat)),
  );
  await expectReplayMatches(page);

  expect(await page.evaluate(() => window.__t.saveToSlot())).toBe(true);
  await page.reload();
  await waitForHarness(page);
  await townIsReady(page);
  expect(await stateOf(page)).toEqual(cooled);
});

test('a wanderer is held by walls and gates without Rapier, finds a gnome, and rings a bell', async ({
  page,
}) => {
  await page.route('**/*.wasm', () => {});
  await startGame(page);
  const charge = async (from, toward) => {
    await page.evaluate((spot) => Object.assign(window.__t.state.player, spot), from);
    await turnToward(page, toward);
    await hold(page, ['ShiftLeft', 'KeyW'], 4);
    return playerOf(page);
  };
  expect((await charge({ x: 22, z: 0 }, { x: 60, z: 0 })).x).toBeCloseTo(29.05, 0);
  expect((await charge({ x: -22, z: 0 }, { x: -60, z: 0 })).x).toBeCloseTo(-29.05, 0);
  expect((await charge({ x: -16, z: 22 }, { x: -16, z: 60 })).z).toBeCloseTo(27.55, 0);
  expect((await charge({ x: 1, z: 13 }, { x: 1, z: 30 })).z).toBeCloseTo(16.55, 0);
  // Still on the ground, and able to walk away.
  await walkTo(page, 'swings');

  await walkTo(page, async () => GNOMES.get('norman'), { within: 1.3 });
  await page.keyboard.press('KeyE');
  await expect(page.getByRole('log', { name: 'Messages' })).toContainText('Gnorman, 1 of 12');
  await walkTo(page, 'suburb-home-2');
  await page.keyboard.press('KeyE');
  await step(page, 0);
  await expect(page.locator('.tag-speech')).toContainText('You are standing on a blade');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the stick walks through a resize; on its side, a second thumb works and the mixer fits', async ({
    page,
  }) => {
    await startGame(page);
    const touch = await page.context().newCDPSession(page);
    const { x, y, width, height } = await page.locator('.stick').boundingBox();
    const middle = { x: x + width / 2, y: y + height / 2 };
    const start = await playerOf(page);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [middle] });
    await touch.send('Input.dispatchTouchEvent', {
      type: 'touchMove',
      touchPoints: [{ ...middle, y: middle.y - 35 }],
    });
    await expect(page.locator('.stick span')).not.toHaveCSS('translate', '0px');
    await page.setViewportSize({ width: 400, height: 800 });
    await step(page, 1);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await hold(page, [], 0.5);
    const stopped = await playerOf(page);
    expect(start.z - stopped.z).toBeGreaterThan(2);
    await hold(page, [], 1);
    expect((await playerOf(page)).z).toBe(stopped.z);

    await page.evaluate(() => window.__t.walkTo('corner-shop'));
    await page.getByRole('button', { name: /^Shop/ }).tap();
    await page.getByRole('button', { name: /^Mumblemoss/ }).tap();
    expect((await stateOf(page)).batches).toHaveLength(1);

    await page.setViewportSize({ width: 844, height: 390 });
    await startAgain(page, {}, { sandbox: true });
    const fingerOn = async (locator, id) => {
      const { x, y, width, height } = await locator.boundingBox();
      return { x: x + width / 2, y: y + height / 2, id };
    };
    const left = await fingerOn(page.locator('.stick'), 0);
    const right = await fingerOn(page.getByRole('button', { name: 'Ride' }), 1);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [left] });
    await touch.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [left, right],
    });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [right] });
    await expect.poll(async () => (await playerOf(page)).riding).toBe(true);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });

    await page.evaluate(() => window.__t.walkTo('garage-slot-1'));
    await page.getByRole('button', { name: /^Use the mixer/ }).tap();
    await page.getByRole('button', { name: /^Canned Laughter/ }).tap();
    await expect(page.getByRole('region', { name: 'The mix' })).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('button', { name: /^Make and pack \d/ })).toBeInViewport({
      ratio: 1,
    });
  });
});
