import type { Page } from '@playwright/test';
import { Runner } from '../src/core/runner';
import { playDay } from '../src/games/toastsim/harness/verbs';
import { simulation } from '../src/games/toastsim/sim/simulation';
import type { Figure } from './figure';

/** Between them, these days visit every station. */
const DAYS = ['9', '10', '11', '12', '14', '15'];
/** Long enough for the drawer's physics to arrive and fill it. */
const DRAWER_MILLISECONDS = 1500;

/** A save of each station as the expert leaves it, which is when it holds most. */
function savesByStation(): Map<string, string> {
  const saves = new Map<string, string>();
  for (const id of DAYS) {
    const runner = new Runner(simulation, {
      options: { seed: 'bench', menu: { mode: 'day', id } },
    });
    const send: typeof runner.send = (command) => {
      const { station } = runner.state.shift.place;
      if ((command.type === 'go' || command.type === 'serve') && !saves.has(station)) {
        saves.set(station, runner.save());
      }
      return runner.send(command);
    };
    playDay({ state: runner.state, send, step: () => runner.step() });
    saves.set(`verdict of day ${id}`, runner.save());
  }
  return saves;
}

export async function measure(page: Page): Promise<Figure[]> {
  await page.goto('toastsim/?harness=manual');
  await page.waitForFunction(() => '__t' in window);
  const counts: [scene: string, drawCalls: number][] = [];
  for (const [scene, save] of savesByStation()) {
    await page.evaluate((text) => (window.__t.load(text), window.__t.step(0)), save);
    await page.waitForTimeout(scene === 'drawer' ? DRAWER_MILLISECONDS : 0);
    counts.push([
      scene,
      await page.evaluate(() => (window.__t.step(0.2), window.__t.frameCost().drawCalls)),
    ]);
  }
  const [scene, value] = counts.sort((a, b) => b[1] - a[1])[0]!;
  return [
    {
      name: `the busiest of ${counts.length} scenes (${scene})`,
      value,
      unit: 'draw calls',
      atMost: 150,
    },
  ];
}
