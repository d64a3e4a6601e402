import { findPlace } from '../../../src/games/cookgame/content/town/town';
import { describeScreens } from '../screens';
import { expect, step } from '../support';
import { townIsReady } from './player';

const goal = (page) => page.getByRole('region', { name: 'Goal' });
const button = (page, name) => page.getByRole('button', { name }).first();

/** Stands somewhere and uses what is there, without drawing the town. */
async function openAt(page, where) {
  await page.evaluate(
    ({ x, z }) => Object.assign(window.__t.state.player, { x, z }),
    findPlace(where),
  );
  await step(page, 0.1, { draw: false });
  await page.keyboard.press('KeyE');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** Not a pointer's click: one after another, those would count as a double tap. */
const choose = (page, name) => button(page, name).evaluate((element) => element.click());

describeScreens('cookgame', [
  {
    name: 'the first goal',
    async reach(page) {
      await page.evaluate(() => window.__t.start({ seed: '1' }));
      await townIsReady(page);
      await step(page, 0.1);
    },
    shows: (page) => [goal(page), page.locator('.lesson'), page.locator('.tag-goal')],
  },
  {
    name: 'the shop',
    reach: (page) => openAt(page, 'corner-shop'),
    shows: (page) => [page.locator('.panel-goal'), button(page, /^Mumblemoss/)],
  },
  {
    name: 'the first mix',
    async reach(page) {
      for (const name of [/^Mumblemoss/, /^Canned/, /^Bubble Pips/, /^Spare/, 'Done']) {
        await choose(page, name);
      }
      await openAt(page, 'garage-slot-1');
      await choose(page, /^Canned/);
    },
    shows: (page) => [
      page.locator('.panel-goal'),
      ...[/^Canned/, /^Bubble Pips/, /^Spare/, /^Mix 1/].map((name) => button(page, name)),
    ],
  },
  {
    name: 'the first sale',
    async reach(page) {
      await choose(page, /^Mix 1/);
      await choose(page, 'Done');
      await openAt(page, 'garage-slot-2');
      await choose(page, /^Pack 1/);
      await choose(page, 'Go and sell');
      await openAt(page, 'bus-stop');
    },
    shows: (page) => [button(page, /^Sell 5/)],
  },
  {
    name: 'a notice beside the next goal',
    async reach(page) {
      await choose(page, /^Sell 5/);
      await expect(page.locator('[data-news]').first()).toBeVisible();
      const { height } = await page.locator('.shell-notices').boundingBox();
      expect(height).toBeLessThan(page.viewportSize().height / 5);
    },
    shows: (page) => [
      goal(page),
      page.getByRole('region', { name: 'Status' }),
      button(page, /^Bag/),
    ],
  },
  {
    name: 'a second visit to the shop, where buying moves nothing',
    async reach(page) {
      await page.evaluate(() => (window.__t.state.supplies = {}));
      await openAt(page, 'corner-shop');
      await choose(page, /^Mumblemoss/);
      await step(page, 0.1, { draw: false });
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await expect(page.locator('.panel .shell-dialog-body')).toHaveJSProperty('scrollTop', 0);
    },
    shows: (page) =>
      [/^Mumblemoss/, /^Bubble Pips/].map((name) => button(page, name).locator('strong')),
  },
]);
