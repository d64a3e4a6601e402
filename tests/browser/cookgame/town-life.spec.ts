import { RANKS } from '../../../src/games/cookgame/content/career/ranks';
import { CUSTOMERS } from '../../../src/games/cookgame/content/people/customers';
import { findPlace } from '../../../src/games/cookgame/content/town/town';
import { stakeoutBoxes } from '../../../src/games/cookgame/view/props/stakeout';
import { expect, expectAccessible, expectReplayMatches, step, test } from '../support';
import {
  customer,
  hold,
  open,
  press,
  startGame,
  stateOf,
  turnToward,
  waitUntil,
  walkTo,
} from './player';

test.use({ viewport: { width: 960, height: 600 }, reducedMotion: 'reduce' });

const BAG = {
  id: 900,
  form: 'bag',
  baseId: 'thunderfudge',
  effects: ['sparkly'],
  steps: ['grated-mirrorball'],
  quality: 95,
  amount: 40,
};

test('a player haggles on a phone, where no notice covers the way, hires, and delivers', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await startGame(page, { batches: [BAG], nextId: 901 }, { sandbox: true });
  await waitUntil(page, ({ orders }) => orders.length > 0);
  await page.evaluate(() => (window.__t.state.orders[0].ceiling *= 2));
  const ringing = page.getByRole('button', { name: /is ringing/ });
  await expect(ringing).toHaveText(/^Call \d:\d\d/, { useInnerText: true });
  await ringing.click();
  await expect(page.getByRole('button', { name: 'Accept' })).toBeInViewport();
  await press(page.getByRole('dialog'), /^Ask/);
  await expect(page.getByRole('article').getByRole('status')).toContainText('See you at');
  await page.keyboard.press('KeyT');
  await press(page.getByRole('dialog'), /^Hire/);
  const [strip, purse] = await page.evaluate(() =>
    ['.shell-notices', '.panel-cash'].map((selector) =>
      document.querySelector(selector).getBoundingClientRect().toJSON(),
    ),
  );
  expect(strip.right).toBeLessThanOrEqual(purse.left);
  await page.keyboard.press('Escape');
  await expect(async () => {
    await step(page, 0.3);
    const notice = await page.locator('.shell-notices [data-news]').last().boundingBox();
    const pointer = await page.locator('.tag-goal').boundingBox();
    expect(notice.y + notice.height).toBeLessThan(Math.min(350, pointer.y));
  }).toPass({ timeout: 5000 });

  await page.setViewportSize({ width: 960, height: 600 });
  const { orders, employees } = await stateOf(page);
  const [order] = orders;
  expect(employees).toHaveLength(1);

  await page.evaluate((id) => window.__t.approach(id), order.customerId);
  await walkTo(page, customer(page, order.customerId), { within: 2 });
  const { cash } = await stateOf(page);
  await page.evaluate((id) => {
    const { customers, player } = window.__t.state;
    Object.assign(customers.find((each) => each.id !== id).walker, {
      x: player.x + 2.9,
      z: player.z,
    });
  }, order.customerId);
  const panel = await open(page, '');
  const bystander = panel.locator('.bystanders button').first();
  const name = (await bystander.innerText()).trim();
  await bystander.click();
  await press(page.getByRole('dialog', { name }), CUSTOMERS.get(order.customerId).name);
  await expectAccessible(page);
  await press(panel, /^Deliver/);
  expect((await stateOf(page)).cash - cash).toBe(order.units * order.unitPrice);

  await waitUntil(page, (state) => state.orders.length > 0);
  await page.keyboard.press('KeyP');
  await press(page.getByRole('dialog'), /^Accept/);
  await press(page.getByRole('dialog'), /^Ship what is spare/);
  expect(await stateOf(page)).toMatchObject({ orders: [{ status: 'agreed' }], shipsSurplus: true });
});

/** Loiters until the police give chase, facing the nearest cover. */
async function getChased(page) {
  await startGame(page, { batches: [BAG], nextId: 901, heat: 80, xp: RANKS[3].xp });
  await walkTo(page, async () => ({ x: -19.3, z: -5 }));
  await turnToward(page, findPlace('suburb-hide-1'));
  await waitUntil(page, ({ police }) => police.wanted > 0);
  await expect(page.getByRole('region', { name: 'Wanted' })).toBeVisible();
}

test('a player who is chased runs, hides and gets away', async ({ page }) => {
  await getChased(page);
  await hold(page, ['ShiftLeft', 'KeyW'], 1.5);
  await page.keyboard.press('KeyE');
  await expect(page.locator('.prompt')).toContainText('Climb out');
  await waitUntil(page, ({ police }) => police.wanted === 0);
  await expect(page.getByRole('log', { name: 'Messages' })).toContainText('You got away');
  const { tally, batches } = await stateOf(page);
  expect([tally.escapes, tally.busts, batches[0].amount]).toEqual([1, undefined, BAG.amount]);
  await expectReplayMatches(page);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the stick outruns an officer, and a tap hides', async ({ page }) => {
    await getChased(page);
    const touch = await page.context().newCDPSession(page);
    const { x, y, width } = await page.locator('.stick').boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + 4 }];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await expect(page.locator('.stick span')).not.toHaveCSS('translate', '0px');
    await step(page, 1.5);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.getByRole('button', { name: /^Hide/ }).tap();
    await waitUntil(page, ({ police }) => police.wanted === 0);
    const { tally } = await stateOf(page);
    expect([tally.escapes, tally.busts]).toEqual([1, undefined]);
  });
});

test('a rival gloats and leaves a solid anchor, and a raid parks a solid car and leaves a report', async ({
  page,
}) => {
  await startGame(page, { batches: [{ ...BAG, form: 'stash' }], nextId: 901, xp: RANKS[6].xp });
  await page.evaluate(() => {
    const { state } = window.__t;
    Object.assign(state.rivals[0], { grudge: 100, warned: true });
    Object.assign(state, { heat: 90 });
    state.police.raid = { propertyId: 'garage', secondsLeft: 20 };
  });
  await step(page, 1.1);
  await expect(page.locator('.tag-speech')).toContainText('We have');
  await expect(page.locator('.tags')).toContainText('This property is now moored');

  const door = findPlace('garage');
  const anchor = { x: door.x - 2.9, z: door.z - 0.7 };
  await page.evaluate(
    ({ x, z }) => Object.assign(window.__t.state.player, { x, z: z + 3 }),
    anchor,
  );
  await step(page, 0);
  await turnToward(page, anchor);
  await hold(page, ['KeyW'], 1);
  expect((await stateOf(page)).player.z).toBeCloseTo(anchor.z + 0.6 + 0.43, 1);

  const [car] = stakeoutBoxes(await stateOf(page));
  const spot = { x: car.minX - 3, z: (car.minZ + car.maxZ) / 2 };
  await page.evaluate((wanted) => Object.assign(window.__t.state.player, wanted), spot);
  await step(page, 0);
  await turnToward(page, { ...spot, x: car.maxX });
  await hold(page, ['KeyW'], 1.2);
  expect((await stateOf(page)).player.x).toBeCloseTo(car.minX - 0.43, 1);

  await waitUntil(page, ({ police }) => police.raid === null);
  await expect(page.getByRole('dialog', { name: 'Raided!' })).toContainText(
    /units confiscated\. Fined \$12\./,
  );
  await expectAccessible(page);
  await expect(page.getByRole('button', { name: 'Learn nothing' })).toBeEnabled();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a landmark is framed on a phone, from the inspector’s reminder to the arrest', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const quiet = { secondsToNextOrder: 1e4, secondsToNextDilemma: 1e4, secondsToNextInquiry: 2 };
  await startGame(page, { batches: [BAG], nextId: 901, ...quiet }, { sandbox: true });
  await page.evaluate(() => {
    window.__t.state.markets[0].staleness.sparkly = 0.5;
    window.__t.state.police.officers.length = 0;
  });
  await waitUntil(page, ({ inquiry }) => inquiry);
  await page.getByText('Inquiry', { exact: true }).click();
  await expect(page.getByRole('region', { name: 'Inquiry' })).toContainText('everybody Sparkly?');
  await press(page.getByRole('region', { name: 'Inquiry' }), /^Show the way/);
  const [placeId] = (await stateOf(page)).inquiry.suspectIds;
  await page.evaluate(
    ({ x, z }) => Object.assign(window.__t.state.player, { x, z }),
    findPlace(placeId),
  );
  await step(page, 0.1);
  await press(await open(page, 'Frame it?'), 'Plant the evidence');
  await step(page, 2);
  expect(await stateOf(page)).toMatchObject({ inquiry: null, prisoner: { placeId } });
});
