import type { Page } from '@playwright/test';
import { HOB } from '../../../src/games/toastsim/content/jobs/fry/pan';
import { BENCH } from '../../../src/games/toastsim/content/jobs/toast/knife';
import type { Point } from '../../../src/games/toastsim/sim/parts/hand';
import { describeScreens, expectInSight, type Screen } from '../screens';
import { expect, expectAccessible, test } from '../support';
import { LEVER, openTitle } from './cooking';
import { drag, pass, pixelOf } from './hand';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const hint = (page: Page) => page.locator('.hint p');
const ticketLines = (page: Page) => page.locator('.rail .ticket dd');
const run = (page: Page, script: string) => page.evaluate(`${script}; __t.step(0)`);
const begin = (id: string, help: boolean) =>
  `__t.start({ seed: 'a', menu: { mode: 'day', id: '${id}' } }); __t.send({ type: 'help', on: ${help} }); __t.send({ type: 'begin' })`;

const spotsAt = (points: Record<string, Point>) => (page: Page) =>
  Promise.all(
    Object.entries(points).map(async ([name, point]) => ({
      name,
      ...(await pixelOf(page, point)),
    })),
  );

const SCREENS: Screen[] = [
  { name: 'title', reach: async () => {}, shows: (page) => [button(page, 'Start day 1')] },
  {
    name: 'two slices in the toaster',
    async reach(page) {
      await run(page, begin('8', true));
      await drag(page, [LEVER.up, LEVER.down]);
      await page.evaluate(`__t.send({ type: 'go', ticket: 1, job: 0, station: 'toaster' })`);
      await pass(page, 0.1);
      await drag(page, [LEVER.up, LEVER.down]);
      await run(page, '');
    },
    shows: (page) => [
      hint(page),
      page.locator('.sense'),
      page.getByRole('slider'),
      button(page, /Also waiting/),
    ],
    spots: spotsAt({ lever: LEVER.down, toast: { x: 0, y: 1.8 }, chart: { x: 1.65, y: 2.2 } }),
  },
  {
    name: 'the bench',
    reach: (page) =>
      run(
        page,
        `__t.toast(); __t.send({ type: 'go', ticket: 1, job: 1, station: 'drawer' }); __t.rummage(); __t.send({ type: 'go', ticket: 1, job: 0, station: 'bench' })`,
      ),
    shows: (page) => [
      hint(page),
      page.locator('.sense'),
      page.locator('.dock'),
      page.getByRole('slider'),
    ],
    spots: spotsAt({ jam: BENCH.pots[2][1], toast: { x: 0.5, y: 0 } }),
  },
  {
    name: 'the hob',
    reach: (page) => run(page, `${begin('mushrooms', true)}; __t.salt(); __t.pan(6)`),
    shows: (page) => [hint(page), page.locator('.route-stop')],
    // The hint's own arrow lies on the middle of the pan.
    spots: spotsAt({
      butter: HOB.butter,
      pan: { x: HOB.pan.x + 0.7, y: HOB.pan.y },
      knob: HOB.knob,
      tray: HOB.tray,
    }),
  },
  {
    name: 'a full rail',
    reach: (page) => run(page, `${begin('service-3', false)}; __t.step(45, { draw: false })`),
    shows: (page) => [page.locator('.peg'), page.locator('.tally'), page.locator('.dock')],
    spots: spotsAt({ lever: LEVER.up }),
  },
  {
    name: 'a verdict',
    reach: (page) => run(page, `${begin('1', false)}; __t.finish()`),
    shows: (page) => [
      page.locator('.remark'),
      page.getByRole('img', { name: /^Grade/ }),
      page.locator('.scorecard footer button'),
    ],
  },
];

const withTicket = (screen: Screen): Screen =>
  screen.spots
    ? { ...screen, shows: (page) => [...screen.shows(page), ticketLines(page)] }
    : screen;

describeScreens('toastsim', SCREENS.map(withTicket));

test('the smells and the ticket are in sight on the smallest phones', async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 340 });
  await openTitle(page);
  await SCREENS[1].reach(page);
  await SCREENS[2].reach(page);
  await expectInSight(page, withTicket(SCREENS[2]));
  await page.setViewportSize({ width: 320, height: 568 });
  await run(page, begin('15', false));
  await expectInSight(page, {
    name: 'the longest ticket',
    shows: () => [ticketLines(page), page.locator('.route-stop')],
  });
});

test('at 150% on a 360 px phone, every panel can be used', async ({ page }) => {
  await page.addInitScript(() => (localStorage['oddjobs:settings'] = '{"interfaceSize":1.5}'));
  await page.setViewportSize({ width: 360, height: 640 });
  await openTitle(page);
  for (const screen of [SCREENS[0], SCREENS[1], SCREENS[2], SCREENS[4], SCREENS[5]]) {
    await screen.reach(page);
    await expectInSight(page, screen);
  }
  await expectAccessible(page);
  await button(page, 'Orders').click();
  const tabs = page.getByRole('tablist');
  const tops = new Set();
  for (const name of ['Notebook', 'Catalogue']) {
    await page.getByRole('tab', { name }).click();
    await button(page, /Wireless/).scrollIntoViewIfNeeded();
    tops.add(
      await tabs.evaluate((row: HTMLElement) => row.closest('dialog')!.offsetTop + row.offsetTop),
    );
  }
  expect(tops.size, 'the tabs stay put from page to page').toBe(1);
  await expectAccessible(page);
});
