import type { Page } from '@playwright/test';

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
  /** Goes to the step whose tab has this label. */
  goTo(label: string): Promise<void>;
  /** Turns to the other ticket on the rail. */
  turn(): Promise<void>;
}

async function afterMoving(page: Page) {
  await page.evaluate(() => {
    window.__t.step(0.04, { draw: false });
    window.__t.step(0.5);
  });
}

const bigButton = (page: Page) => page.locator('.dock-buttons button').last();

const tab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Steps' }).getByRole('button', { name });

const otherCard = (page: Page) => page.locator('.peg:not([aria-current])').first();

export function mouseHands(page: Page): Hands {
  return {
    drag: (points, legSeconds) => drag(page, points, { legSeconds }),
    async goOn() {
      await page.evaluate(() => window.__t.step(0));
      await bigButton(page).click();
      await afterMoving(page);
    },
    turn: () =>
      otherCard(page)
        .click()
        .then(() => afterMoving(page)),
    async goTo(label) {
      await tab(page, label).click();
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
    turn: () =>
      otherCard(page)
        .tap()
        .then(() => afterMoving(page)),
    async goTo(label) {
      await tab(page, label).tap();
      await afterMoving(page);
    },
  };
}

const MOST_STEPS = 9;

/** Runs in the page. Pushes the stick as far as gets the hand there in that time, or right over. */
async function steer({ goal, seconds, pixelsPerTick }) {
  const matrix = JSON.parse(document.querySelector<HTMLElement>('.stage').dataset.plane);
  const [from, to] = [window.__t.state.shift.hand, goal].map(({ x, y }) => {
    const row = (start) => matrix[start] * x + matrix[start + 1] * y + matrix[start + 2];
    return { x: row(0) / row(6), y: row(3) / row(6) };
  });
  const distance = Math.hypot(to.x - from.x, to.y - from.y) || 1e-6;
  const ticks = Math.max(Math.round(seconds * 30), Math.ceil(distance / pixelsPerTick));
  const push = 0.2 + 0.8 * Math.sqrt(distance / ticks / pixelsPerTick);
  const hold = (x, y) => {
    Object.assign(window.__pad.axes, [x, y]);
    return new Promise(requestAnimationFrame);
  };
  await hold((push * (to.x - from.x)) / distance, (push * (to.y - from.y)) / distance);
  window.__t.step(ticks / 30, { draw: false });
  Object.assign(window.__pad.axes, [0, 0]);
}

export function gamepadHands(page: Page, pad): Hands {
  const { width, height } = page.viewportSize();
  const pixelsPerTick = (0.95 * Math.min(width, height)) / 30;
  const moveTo = (goal: Point, seconds = 0) =>
    page.evaluate(steer, { goal, seconds, pixelsPerTick });

  return {
    async drag([first, ...rest], legSeconds = 0.4) {
      // The second push makes good what a station that straightens the stick left out.
      await moveTo(first);
      await moveTo(first);
      await pad.hold('A');
      await pass(page, 0.1);
      for (const point of rest) {
        await moveTo(point, legSeconds);
      }
      await pad.release('A');
      await pass(page, 0.1);
    },
    async goOn() {
      await pad.press('X');
      await afterMoving(page);
    },
    turn: () => pad.press('Y').then(() => afterMoving(page)),
    async goTo(label) {
      for (let presses = 0; !(await tab(page, label).getAttribute('aria-current')); presses++) {
        if (presses > MOST_STEPS) {
          throw new Error(`The bumper did not reach ${label}.`);
        }
        await pad.press('RB');
        await page.evaluate(() => window.__t.step(0, { draw: false }));
      }
      await afterMoving(page);
    },
  };
}
