import type { Page } from '@playwright/test';
import { BENCH } from '../../../src/games/toastsim/content/jobs/toast/knife';

export interface Point {
  x: number;
  y: number;
}

/** The pixel at which the mouse puts the cook's hand on a point of the station last drawn. */
export async function pixelOf(page: Page, { x, y }: Point): Promise<Point> {
  const matrix: number[] = JSON.parse(await page.locator('.stage').getAttribute('data-plane'));
  const row = (start: number) => matrix[start] * x + matrix[start + 1] * y + matrix[start + 2];
  return { x: row(0) / row(6), y: row(3) / row(6) };
}

/** Lets time pass without drawing. */
export async function pass(page: Page, seconds: number) {
  await page.evaluate((time) => window.__t.step(time, { draw: false }), seconds);
}

/** Presses the real mouse at the first point and drags it through the rest, a leg at a time. */
export async function drag(page: Page, points: Point[], { legSeconds = 0.4, release = true } = {}) {
  for (const [leg, point] of points.entries()) {
    const { x, y } = await pixelOf(page, point);
    await page.mouse.move(x, y);
    if (leg === 0) {
      await page.mouse.down();
    }
    await pass(page, leg === 0 ? 0.1 : legSeconds);
  }
  if (release) {
    await page.mouse.up();
    await pass(page, 0.1);
  }
}

/** A player's hands on one device. */
export interface Hands {
  drag(points: Point[], legSeconds?: number): Promise<void>;
  /** The big button in the dock. */
  goOn(): Promise<void>;
}

async function afterMoving(page: Page) {
  await page.evaluate(() => [0.04, 1].forEach((seconds) => window.__t.step(seconds / 2)));
}

const bigButton = (page: Page) => page.locator('.dock-buttons button').last();

export function mouseHands(page: Page): Hands {
  return {
    drag: (points, legSeconds) => drag(page, points, { legSeconds }),
    async goOn() {
      await page.evaluate(() => window.__t.step(0));
      await bigButton(page).click();
      await afterMoving(page);
    },
  };
}

export async function fingerHands(page: Page): Promise<Hands> {
  const screen = await page.context().newCDPSession(page);
  return {
    async drag(points, legSeconds = 0.4) {
      for (const [leg, point] of points.entries()) {
        await screen.send('Input.dispatchTouchEvent', {
          type: leg === 0 ? 'touchStart' : 'touchMove',
          touchPoints: [await pixelOf(page, point)],
        });
        await pass(page, leg === 0 ? 0.1 : legSeconds);
      }
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await pass(page, 0.1);
    },
    async goOn() {
      await page.evaluate(() => window.__t.step(0));
      await bigButton(page).tap();
      await afterMoving(page);
    },
  };
}

export function gamepadHands(page: Page, pad): Hands {
  const { width, height } = page.viewportSize();
  const pixelsPerTick = (0.95 * Math.min(width, height)) / 30;

  /** Pushes the stick right over for most of the way, as a player would, and lets go. */
  async function steer(point: Point) {
    const hand = await page.evaluate(() => window.__t.state.shift.hand);
    const [from, to] = [await pixelOf(page, hand), await pixelOf(page, point)];
    const distance = Math.hypot(to.x - from.x, to.y - from.y);
    const ticks = Math.round(distance / pixelsPerTick);
    if (ticks > 0) {
      await pad.leftStick((to.x - from.x) / distance, (to.y - from.y) / distance);
      await pass(page, ticks / 30);
      await pad.leftStick(0, 0);
    }
  }

  return {
    async drag([first, ...rest], legSeconds = 0) {
      await steer(first);
      await pad.hold('A');
      await pass(page, 0.1);
      for (const point of rest) {
        await steer(point);
        await pass(page, legSeconds / 2 + 0.04);
      }
      await pad.release('A');
      await pass(page, 0.1);
    },
    async goOn() {
      await pad.press('X');
      await afterMoving(page);
    },
  };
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
