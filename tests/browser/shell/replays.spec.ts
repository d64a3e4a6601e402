import type { Page } from '@playwright/test';
import { playBot } from '../../../src/core/bots';
import { writeReplay } from '../../../src/core/files/replay';
import { Runner } from '../../../src/core/runner';
import { harness } from '../../tally/harness';
import { expect, expectAccessible, step, waitForHarness } from '../support';
import { download, openSaves, press, rollAndSave, startGame, test, upload } from './tally';

const { simulation } = harness;

function play(steps: number, rules = simulation) {
  const runner = new Runner(rules, { options: { seed: '1' } }, { record: true });
  playBot(runner, harness.bots.random('1'), steps);
  return runner;
}

async function watch(page: Page, recording) {
  await page.goto('./?harness=manual');
  await waitForHarness(page);
  await press(page, 'Saves');
  await upload(page, 'Watch a replay', writeReplay(simulation, recording));
  return page.getByRole('slider', { name: 'Timeline' });
}

const expectTotal = (page: Page, { state }) =>
  expect(page.locator('h1')).toHaveText(`Total ${state.total}`);

test('a replay is dragged forward and back, and played on from there in a new slot', async ({
  page,
}) => {
  const timeline = await watch(page, play(1000).recording());
  await press(page, 'Pause');
  const { x, y, width, height } = await timeline.boundingBox();
  await page.mouse.move(x + 8, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 8 + (width - 16) * 0.75, y + height / 2, { steps: 5 });
  await page.mouse.up();
  await expectTotal(page, play(750));
  await expect(timeline).toHaveAttribute('aria-valuetext', '1:15 of 1:40');

  // The slider keeps the focus, and the pause holds, though the game behind them is a new one.
  await page.keyboard.press('End');
  await expect(page.getByRole('status')).toHaveText('That is the end');
  await page.keyboard.press('ArrowLeft');
  await expectTotal(page, play(990));
  await step(page, 5);
  await expectTotal(page, play(990));
  await expectAccessible(page);

  await press(page, 'Play from here');
  await expect(timeline).toHaveCount(0);
  expect(await page.evaluate(() => window.__t.hash())).toBe(play(990).hash());
  const total = await rollAndSave(page);
  await page.reload();
  await expect(page.locator('h1')).toHaveText(total);
});

test('under other rules it says so, and returns to the truth at each keyframe', async ({
  page,
}) => {
  const generous = {
    ...simulation,
    rulesVersion: 7,
    apply: (state, { dice }) => ((state.total += 100 * dice), null),
  };
  await watch(page, play(250, generous).recording());
  await expect(page.getByRole('note')).toContainText('what lies between may differ');
  await step(page, 9.9);
  await expectTotal(page, play(99));
  await step(page, 0.1);
  await expectTotal(page, play(100, generous));
  await step(page, 60);
  await expectTotal(page, play(250, generous));
  await press(page, 'Watch again');
  await expectTotal(page, play(0));
});

test('a replay that diverges stops with the reason, and can be moved past it', async ({ page }) => {
  const recording = play(300).recording();
  const timeline = await watch(page, { ...recording, commands: recording.commands.slice(1) });
  await step(page, 20);
  await expect(page.getByRole('alert')).toContainText('diverged at step 100');
  await timeline.fill('50');
  await expectTotal(page, play(150));
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('Export replay says what it covers, and asks when that is nothing', async ({ page }) => {
  await startGame(page);
  await step(page, 62);
  await rollAndSave(page);
  await openSaves(page);
  const button = page.getByRole('button', { name: 'Export replay' });
  await expect(button).toHaveAccessibleDescription(/covers the 1 minute 2 seconds of play/);

  await page.reload();
  await step(page, 1);
  await openSaves(page);
  await expect(button).toHaveAccessibleDescription(/no move has been made/);
  await button.click();
  await expect(page.getByText('No moves to replay yet')).toBeVisible();
  expect(JSON.parse(await download(page, 'Export it anyway')).steps).toBe(10);
});
