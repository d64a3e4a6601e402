import { DISTRICTS } from '../../../src/games/cookgame/content/town/town';
import { expect, step, test } from '../support';
import { townIsReady } from './player';
import { drawCallsAround, openBusyTown } from './survey';

test('every district stays within 150 draw calls', async ({ page }) => {
  await openBusyTown(page);
  for (const { name, centre } of DISTRICTS) {
    for (const hour of [13, 21]) {
      const calls = await drawCallsAround(
        page,
        [{ x: centre.x + (hour === 13 ? -19 : 19), z: 0 }],
        hour,
      );
      expect(calls, `${name} at ${hour}:00`).toBeGreaterThan(20);
      expect(calls, `${name} at ${hour}:00`).toBeLessThanOrEqual(150);
    }
  }
});

test('going in and out, and starting again, leaves nothing behind on the GPU', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 180 });
  await page.goto('cookgame/?harness=manual');
  await page.waitForFunction(() => '__t' in window);
  const counts = [];
  for (let game = 0; game < 2; game++) {
    await page.evaluate(() => window.__t.start({ seed: '1' }));
    await townIsReady(page);
    for (let visit = 0; visit < 4; visit++) {
      for (const z of [-21, -11]) {
        await page.evaluate((spot) => Object.assign(window.__t.state.player, spot), { x: -8, z });
        await step(page, 2);
      }
      counts.push(await page.evaluate(() => window.__t.frameCost().gpuObjects));
    }
  }
  expect(new Set(counts).size, `${counts}`).toBe(1);
  await expect(page.locator('canvas')).toHaveCount(1);
});
