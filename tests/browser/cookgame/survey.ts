import type { Page } from '@playwright/test';
import { STATION_KINDS } from '../../../src/games/cookgame/content/career/stations';
import { DEALERS, EMPLOYEES } from '../../../src/games/cookgame/content/people/staff';
import { PROPERTIES } from '../../../src/games/cookgame/content/town/town';

const QUARTER_TURN_SECONDS = Math.PI / 2 / 2.4;

/** A sandbox with every slot built on and everybody hired. The window is small, to draw quickly. */
export async function openBusyTown(page: Page) {
  await page.setViewportSize({ width: 320, height: 180 });
  await page.goto('cookgame/?harness=manual');
  await page.waitForFunction(() => '__t' in window);
  const commands = [
    ...EMPLOYEES.all.map(({ id }, index) => ({
      type: 'hire',
      employeeId: id,
      propertyId: PROPERTIES[index % 4].id,
    })),
    ...DEALERS.all.map(({ id }) => ({ type: 'hireDealer', dealerId: id })),
    ...['statue', 'blimp', 'goose'].map((luxuryId) => ({ type: 'buyLuxury', luxuryId })),
    ...PROPERTIES.flatMap(({ slots }) =>
      slots.map(({ id }, index) => ({
        type: 'build',
        slotId: id,
        kind: STATION_KINDS[index % STATION_KINDS.length],
      })),
    ),
  ];
  await page.evaluate((wanted) => {
    window.__t.start({ seed: '1', sandbox: true });
    wanted.forEach((command) => window.__t.send(command));
  }, commands);
  await page.locator('.world[data-ready]').waitFor();
}

/** The most draw calls in any of four directions from any of these spots, at an hour of day 2. */
export async function drawCallsAround(page: Page, spots: { x: number; z: number }[], hour: number) {
  await page.keyboard.down('ArrowLeft');
  const most = await page.evaluate(
    (wanted) => {
      const { state, step, frameCost } = window.__t;
      state.minutes = (24 + wanted.hour) * 60;
      const counts = wanted.spots.flatMap(({ x, z }) => {
        Object.assign(state.player, { x, z });
        return [0, 1, 2, 3].map(() => {
          step(wanted.seconds);
          return frameCost().drawCalls;
        });
      });
      return Math.max(...counts);
    },
    { spots: spots.map(({ x, z }) => ({ x, z })), hour, seconds: QUARTER_TURN_SECONDS },
  );
  await page.keyboard.up('ArrowLeft');
  return most;
}
