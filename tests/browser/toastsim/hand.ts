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
