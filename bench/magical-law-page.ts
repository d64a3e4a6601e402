import type { Page } from '@playwright/test';
import { lateSave } from '../scripts/screenshots/magical-law';
import { Runner } from '../src/core/runner';
import { KEEP_SITE } from '../src/games/magical-law/content/lands';
import { harness } from '../src/games/magical-law/harness/harness';
import { grown, square } from '../src/games/magical-law/sim/map/geometry';
import type { Figure } from './figure';

/** A little more than the opening view holds. */
const HOME = grown(square(KEEP_SITE, 5), 26);
const FRAMES = 60;
const ROUNDS = 3;

/** The expert's finished factory, and the same with everything far from the Keep taken away. */
function saves(): { whole: string; home: string; times: number } {
  const whole = lateSave();
  const runner = new Runner(harness.simulation, { save: whole });
  const before = runner.state.buildings.size;
  const { width, height } = runner.state.map;
  const surroundings = [
    { x: 0, y: 0, width, height: HOME.y },
    { x: 0, y: HOME.y + HOME.height, width, height },
    { x: 0, y: 0, width: HOME.x, height },
    { x: HOME.x + HOME.width, y: 0, width, height },
  ];
  surroundings.forEach((area) => runner.send({ type: 'remove', ...area }));
  return { whole, home: runner.save(), times: before / runner.state.buildings.size };
}

/** The median of frames in which no time passes, so that only drawing is timed. */
async function drawMilliseconds(page: Page, save: string): Promise<number> {
  await page.evaluate((text) => window.__t.load(text), save);
  await page.locator('.map canvas').waitFor();
  const times: number[] = [];
  for (let frame = 0; frame < FRAMES; frame++) {
    times.push(
      await page.evaluate(() => {
        const start = performance.now();
        window.__t.step(0);
        return performance.now() - start;
      }),
    );
  }
  return times.toSorted((first, second) => first - second)[FRAMES / 2]!;
}

export async function measure(page: Page): Promise<Figure[]> {
  const { whole, home, times } = saves();
  await page.goto('magical-law/?harness=manual');
  await page.waitForFunction(() => '__t' in window);
  // Each keeps its best round, since the first warms the code and any may be disturbed.
  let [small, large] = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    small = Math.min(small, await drawMilliseconds(page, home));
    large = Math.min(large, await drawMilliseconds(page, whole));
  }
  const drawCalls = await page.evaluate(() => window.__t.frameCost().drawCalls);
  return [
    {
      name: `drawing the same view of a factory ${Math.round(times)} times as large`,
      value: large / small,
      unit: 'times',
      atMost: 1.5,
    },
    {
      name: 'the finished factory, at the Keep',
      value: drawCalls,
      unit: 'draw calls',
      atMost: 150,
    },
  ];
}
