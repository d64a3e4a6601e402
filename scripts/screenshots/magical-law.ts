import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { findBot } from '../../src/core/bots';
import { Runner } from '../../src/core/runner';
import { harness } from '../../src/games/magical-law/harness/harness';
import type { Mode } from '../../src/games/magical-law/sim/commands';
import { gateView } from '../../src/games/magical-law/sim/queries';
import type { State } from '../../src/games/magical-law/sim/state';

/** Where Home puts the camera, and the middle of the window. */
const HOME = { x: 156, y: 88.5, tilePixels: 40 };
const MIDDLE = { x: 640, y: 360 };

/** The expert's factory with all 80 proofs made. */
export function lateSave(): string {
  const path = join(import.meta.dirname, '../../tests/frozen/magical-law/v1-late.json.gz');
  return gunzipSync(readFileSync(path)).toString();
}

/** The save of a real game, at the moment when the expert has played it this far. */
export function expertSave(mode: Mode, isFarEnough: (state: State) => boolean): string {
  const runner = new Runner(harness.simulation, { options: { mode, seed: '1' } });
  const bot = findBot(harness.bots, 'expert')('1');
  while (!isFarEnough(runner.state)) {
    if (runner.steps > harness.stepLimit) {
      throw new Error('The expert never came that far.');
    }
    bot.act(runner.state, runner.send);
    runner.step();
  }
  return runner.save();
}

async function settle(page: Page, seconds: number): Promise<void> {
  await page.evaluate((wanted) => window.__t.step(wanted), seconds);
  await page.evaluate(() => window.__t.step(0));
}

async function show(page: Page, save: string): Promise<void> {
  await page.evaluate((text) => window.__t.load(text), save);
  await page.locator('.map canvas').waitFor();
  await settle(page, 0.1);
}

/** Drags the map from home to a tile, and turns the wheel, as a player would. */
async function visit(page: Page, x: number, y: number, notchesIn: number): Promise<void> {
  await page.keyboard.press('KeyH');
  await settle(page, 2);
  await page.mouse.move(MIDDLE.x, MIDDLE.y);
  await page.mouse.down({ button: 'middle' });
  await page.mouse.move(
    MIDDLE.x + (HOME.x - x) * HOME.tilePixels,
    MIDDLE.y + (HOME.y - y) * HOME.tilePixels,
  );
  await page.mouse.up({ button: 'middle' });
  await page.mouse.move(MIDDLE.x, MIDDLE.y);
  for (let notch = 0; notch < Math.abs(notchesIn); notch++) {
    await page.mouse.wheel(0, -100 * Math.sign(notchesIn));
  }
  await page.locator('.map').dispatchEvent('pointerleave', { pointerType: 'mouse' });
  await settle(page, 0.3);
}

export async function capture(page: Page, save: (name: string) => Promise<void>): Promise<void> {
  const crossing = expertSave('short', (state) => {
    const gate = state.gate.walkerStartTick === null ? null : gateView(state);
    return gate !== null && gate.open && (gate.walker?.progress ?? 0) > 0.55;
  });
  const factory = expertSave('campaign', ({ research }) => research.done.has('G09'));
  await page.goto('magical-law/?harness=manual');
  await page.waitForFunction(() => '__t' in window);
  await page.addStyleTag({ content: '.shell-notices, .shell-pause { display: none !important }' });

  await show(page, factory);
  await visit(page, 96, 81, -2);
  await save('magical-law-lands');
  await page.keyboard.press('KeyU');
  await visit(page, 149, -8, -1);
  await save('magical-law-ley');
  await visit(page, 160.5, 58, 0);
  await save('magical-law');
  await page.keyboard.press('KeyM');
  await settle(page, 2);
  await save('magical-law-map');

  await show(page, crossing);
  await page.keyboard.press('KeyU');
  await save('magical-law-gate');
}
