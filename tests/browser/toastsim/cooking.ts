import type { Page } from '@playwright/test';
import { BENCH } from '../../../src/games/toastsim/content/jobs/toast/knife';
import { waitForHarness } from '../support';
import type { Hands } from './hand';

export async function openTitle(page: Page) {
  await page.goto('toastsim/?harness=manual');
  await waitForHarness(page);
}

/** Begins a new cook on this day, or on this menu, with its order taken. */
export async function takeOrder(page: Page, day: string | object, seed = 'a') {
  const menu = typeof day === 'string' ? { mode: 'day', id: day } : day;
  await page.evaluate(
    (options) => (window.__t.start(options), window.__t.send({ type: 'begin' })),
    { seed, menu },
  );
  await page.getByRole('navigation', { name: 'Steps' }).waitFor();
}

export const LEVER = { up: { x: 0.62, y: 1.1 }, down: { x: 0.62, y: 0.3 } };
export const ZIGZAG = [0.5, 0.17, -0.17, -0.5].flatMap((y, lane) =>
  (lane % 2 ? [0.7, -0.7] : [-0.7, 0.7]).map((x) => ({ x, y })),
);

/** Lets time pass until the toast at hand looks right. */
export function watchToast(page: Page) {
  return page.evaluate(() => {
    const { tickets, place } = window.__t.state.shift;
    const work = tickets[place.ticket].works[place.job];
    const wanted = { pale: 0.26, golden: 0.46, dark: 0.64 }[work.darkness];
    while (work.stage === 'toasting' && work.toaster.aroma < wanted) {
      window.__t.step(0.1, { draw: false });
    }
  });
}

/** Toasts, takes whatever is on top of the drawer, spreads and serves the ticket at hand. */
export async function cookToast(page: Page, hands: Hands) {
  const here = () =>
    page.evaluate(() => {
      const { tickets, place } = window.__t.state.shift;
      const { taken, topping } = tickets[place.ticket].works[place.job];
      return { station: place.station, taken, topping };
    });
  await hands.drag([LEVER.up, LEVER.down]);
  await watchToast(page);
  await hands.drag([LEVER.down]);
  await hands.goOn();
  for (let tries = 0; (await here()).station === 'drawer' && tries < 40; tries++) {
    const x = [0, -0.6, 0.6][tries % 3];
    await hands.drag(
      [
        { x, y: -3.8 },
        { x, y: -3.6 },
        { x: 0, y: -1.9 },
      ],
      0.5,
    );
    await ((await here()).taken ? hands.goOn() : page.evaluate(() => window.__t.step(0)));
  }
  const { pots, spread, amount } = (await here()).topping;
  const pot = BENCH.pots[pots.length - 1][pots.indexOf(spread)];
  for (const path of [ZIGZAG, ZIGZAG.toReversed()].slice(0, amount === 'thin' ? 1 : 2)) {
    await hands.drag([pot, pot, pot, pot, ...path], 0.35);
  }
  await hands.goOn();
}
