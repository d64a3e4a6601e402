import type { Page } from '@playwright/test';
import { step, waitForHarness } from '../support';

type Tile = readonly [x: number, y: number];

/** Where a campaign opens: the tile in the middle of the screen, and how many tiles fit across it. */
const HOME = { x: 156, y: 88.5, tilePixels: 40, leastTilesAcross: 14 * 1.22 };

const SANDBOX_HOME = { x: 156.5, y: 84.5, tilePixels: 720 / 19 / 1.22, leastTilesAcross: 1 };
const homes = new WeakMap<Page, typeof HOME>();

export async function startGame(page: Page, mode: RegExp) {
  await page.goto('magical-law/?harness=manual&seed=1');
  await waitForHarness(page);
  await page.getByRole('button', { name: mode }).click();
  homes.set(page, mode.test('Sandbox') ? SANDBOX_HOME : HOME);
  await mapShown(page);
}

/** Without the tutor, who moves the camera. */
export async function startUntutored(page: Page) {
  await startGame(page, /^Campaign/);
  await take(page, 'No more hints');
  await page.keyboard.press('KeyH');
  await step(page, 2);
}

export async function loadGame(page: Page, save: string) {
  await page.goto('magical-law/?harness=manual');
  await waitForHarness(page);
  await page.evaluate((text) => window.__t.load(text), save);
  await mapShown(page);
}

export async function reload(page: Page) {
  await page.evaluate(() => window.__t.saveToSlot());
  await page.reload();
  await mapShown(page);
}

export async function mapShown(page: Page) {
  await page.locator('.map canvas').waitFor();
  await step(page, 0);
}

/** The middle of a tile on the screen, while the camera is where the game opens. */
export function onScreen(page: Page, [x, y]: Tile) {
  const { width, height } = page.viewportSize();
  const home = homes.get(page) ?? HOME;
  const tilePixels = Math.min(home.tilePixels, width / home.leastTilesAcross);
  return {
    x: width / 2 + (x + 0.5 - home.x) * tilePixels,
    y: height / 2 + (y + 0.5 - home.y) * tilePixels,
  };
}

/** A little short of the middle, so that a building two tiles wide has its far corner on the tile. */
export async function pointAt(page: Page, tile: Tile) {
  const { x, y } = onScreen(page, tile);
  await page.mouse.move(x - 4, y - 4);
}

export async function drag(page: Page, tiles: Tile[], button: 'left' | 'right' = 'left') {
  await pointAt(page, tiles[0]);
  await page.mouse.down({ button });
  for (const tile of tiles.slice(1)) {
    await pointAt(page, tile);
  }
  await page.mouse.up({ button });
}

export function take(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true }).click();
}

/** What the player has built, as sorted lines such as "belt 152,87 east". */
export function built(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...window.__t.state.buildings.values()]
      .filter(({ type }) => !type.fixed)
      .map(({ type, x, y, direction }) => {
        const way = type.rotatable ? ` ${['east', 'south', 'west', 'north'][direction]}` : '';
        return `${type.id} ${x},${y}${way}`;
      })
      .sort(),
  );
}
