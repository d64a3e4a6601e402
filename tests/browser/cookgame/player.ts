import type { Page } from '@playwright/test';
import { findPlace } from '../../../src/games/cookgame/content/town/town';
import { SPEEDS } from '../../../src/games/cookgame/content/tuning';
import { routeAmong } from '../../../src/games/cookgame/view/player/route';
import { ON_FOOT } from '../../../src/games/cookgame/view/player/solids';
import { expect, step, waitForHarness } from '../support';

const TICK_SECONDS = 1 / 30;
const TURN_RADIANS_PER_SECOND = 2.4;

export function stateOf(page: Page) {
  return page.evaluate(() => window.__t.state);
}

export function playerOf(page: Page) {
  return page.evaluate(() => window.__t.state.player);
}

export async function townIsReady(page: Page) {
  await page.locator('.world[data-ready]').waitFor();
}

/** Starts from a save of a new game with some of its numbers changed. */
export async function startGame(page: Page, changes = {}, options = {}) {
  await page.goto('cookgame/?harness=manual');
  await waitForHarness(page);
  await startAgain(page, changes, options);
}

/** The same on a page that is open already, which need not build the town again. */
export async function startAgain(page: Page, changes = {}, options = {}) {
  await page.evaluate(
    (wanted) => {
      window.__t.start({ seed: '1', ...wanted.options });
      Object.assign(window.__t.state, wanted.changes);
      window.__t.step(1.1, { draw: false });
      window.__t.load(window.__t.save());
    },
    { changes, options },
  );
  await townIsReady(page);
}

export async function hold(page: Page, keys: string[], seconds: number) {
  for (const key of keys) {
    await page.keyboard.down(key);
  }
  await page.evaluate((held) => window.__t.step(held, { draw: false }), seconds);
  for (const key of keys) {
    await page.keyboard.up(key);
  }
}

/** Swings the camera with the arrow keys until W leads toward a point. */
export async function turnToward(page: Page, point) {
  await hold(page, [], 0.3);
  await hold(page, ['KeyW'], TICK_SECONDS);
  const { x, z, heading } = await playerOf(page);
  const gap = Math.atan2(point.x - x, point.z - z) - heading;
  const turn = Math.atan2(Math.sin(gap), Math.cos(gap));
  await hold(
    page,
    [turn > 0 ? 'ArrowLeft' : 'ArrowRight'],
    Math.abs(turn) / TURN_RADIANS_PER_SECOND,
  );
}

/** Walks with real keys, round whatever is in the way, to a place or to a moving point. */
export async function walkTo(page: Page, goal, { within = 0.8 } = {}) {
  for (let leg = 0; leg < 30; leg++) {
    const player = await playerOf(page);
    const target = typeof goal === 'string' ? findPlace(goal) : await goal();
    if (Math.hypot(target.x - player.x, target.z - player.z) < within) {
      return;
    }
    const corner = routeAmong(ON_FOOT, player, target)[1];
    const metres = Math.hypot(corner.x - player.x, corner.z - player.z);
    await turnToward(page, corner);
    await hold(page, ['KeyW'], Math.min(metres, 12) / SPEEDS.walk);
  }
  throw new Error(`Never reached ${goal}: stuck at ${JSON.stringify(await playerOf(page))}.`);
}

export function customer(page: Page, id: string) {
  return () =>
    page.evaluate(
      (wanted) => window.__t.state.customers.find((each) => each.id === wanted).walker,
      id,
    );
}

/** Presses E and waits for the panel. */
export async function open(page: Page, title: string) {
  await page.keyboard.press('KeyE');
  const panel = page.getByRole('dialog', { name: title });
  await expect(panel).toBeVisible();
  return panel;
}

export function press(scope, name: string | RegExp) {
  return scope.getByRole('button', { name }).first().click();
}

/** Lets time pass, in whole seconds, until something is true of the state. */
export async function waitUntil(page: Page, isSo: (state) => unknown, mostSeconds = 300) {
  const source = `(() => {
    for (let second = 0; second < ${mostSeconds}; second++) {
      if ((${isSo})(window.__t.state)) return true;
      window.__t.step(1, { draw: false });
    }
    return false;
  })()`;
  expect(await page.evaluate(source), `${isSo}`).toBe(true);
  await step(page, 0);
}
