import type { Page } from '@playwright/test';
import { FRIDGE } from '../../../src/games/toastsim/content/jobs/fridge/fridge';
import { HOB } from '../../../src/games/toastsim/content/jobs/fry/pan';
import { PINCH, SALTS, type SaltId } from '../../../src/games/toastsim/content/jobs/salt/salt';
import {
  expect,
  expectAccessible,
  expectReplayMatches,
  step,
  test,
  waitForHarness,
} from '../support';
import { drag, pass } from './hand';

const SETTING_7 = { x: HOB.knob.x + 0.42, y: HOB.knob.y + 0.21 };
const OPEN_BUTTER = { x: HOB.pan.x, y: HOB.pan.y - 0.95 };

function steak(page: Page) {
  return page.evaluate(() => {
    const { works } = window.__t.state.shift.tickets[0];
    const { pan, grainRadians } = works.find(({ kind }) => kind === 'steak');
    const { place, down, landedIn } = pan.foods[0];
    return { knob: pan.knob, place, down, landedIn, grainRadians };
  });
}

/** Lets time pass until the steak shows a sign. */
function watch(page: Page, sign: (work) => boolean) {
  return page.evaluate(`{
    const work = __t.state.shift.tickets[0].works.find(({ kind }) => kind === 'steak');
    for (let tick = 0; tick < 1200 && !(${sign})(work); tick++) __t.step(1 / 30, { draw: false });
  }`);
}

async function goTo(page: Page, label: string) {
  await page
    .getByRole('navigation', { name: 'Steps' })
    .getByRole('button', { name: label })
    .click();
  await step(page, 1);
}

async function sprinkle(page: Page, salt: SaltId) {
  await drag(page, [SALTS[salt].pot]);
  for (const x of [-0.5, 0, 0.5]) {
    await drag(page, [{ x, y: PINCH.dish.y }]);
  }
}

test('day 15 is cooked with the mouse, from the fridge to the judge', async ({ page }) => {
  await page.goto('toastsim/?harness=manual');
  await waitForHarness(page);
  await page.evaluate(async () => {
    await window.__t.start({ seed: 'rib eye', menu: { mode: 'day', id: '15' } });
    window.__t.send({ type: 'help', on: false });
    window.__t.send({ type: 'begin' });
  });
  await expect(page.getByRole('navigation', { name: 'Steps' })).toBeVisible();
  await step(page, 1);
  await drag(page, [FRIDGE.shelf, FRIDGE.counter]);
  await goTo(page, 'Season');
  await sprinkle(page, 'table');

  await goTo(page, 'Pan');
  await drag(page, [SETTING_7, SETTING_7]);
  await page.evaluate(() => window.__t.rummage());
  await goTo(page, 'Pan');
  await pass(page, 9);
  await drag(page, [HOB.butter, HOB.pan]);
  await pass(page, 4);
  await drag(page, [HOB.tray, HOB.pan]);
  expect(await steak(page)).toMatchObject({ knob: 7, place: 'pan', landedIn: 'foaming' });
  await watch(
    page,
    ({ pan }) =>
      pan.foods[0].sides[0].browning.reduce((a, b) => a + b) / 576 > 0.53 * pan.bulk ** 2,
  );
  const raised = { x: HOB.pan.x, y: HOB.pan.y + 0.75 };
  await drag(page, [HOB.pan, raised, raised]);
  expect(await steak(page)).toMatchObject({ down: 1 });
  const spoonful = [OPEN_BUTTER, OPEN_BUTTER, HOB.pan, HOB.pan];
  await drag(page, [HOB.spoon, ...spoonful, ...spoonful, ...spoonful]);
  await watch(
    page,
    ({ interior: { celsius }, pan }) =>
      celsius[7] + celsius[8] + celsius[327] + celsius[328] > 4 * (59 - 6.5 * pan.bulk ** 2),
  );
  await step(page, 0);
  await expect(page.locator('.sense')).toContainText(/beading|pooling/);
  await drag(page, [HOB.pan, HOB.plate]);

  // The toast is made while it rests. The toaster and the knife have mouse tests of their own.
  await page.evaluate(() => {
    window.__t.toast();
    window.__t.spread();
  });
  await goTo(page, 'Carve');
  await watch(page, ({ juice }) => juice < 0.63);
  const { grainRadians } = await steak(page);
  const [x, y] = [Math.cos(grainRadians), Math.sin(grainRadians)];
  for (const along of [-0.6, -0.36, -0.12, 0.12, 0.36, 0.6]) {
    const ends = [0.85, -0.85].map((across) => ({
      x: along * x - across * y,
      y: along * y + across * x,
    }));
    await drag(page, ends);
  }
  await goTo(page, 'The pass');
  await sprinkle(page, 'flake');
  await step(page, 0);
  await page.getByRole('button', { name: 'Serve' }).click();
  await step(page, 3);

  const verdict = await page.evaluate(() => window.__t.state.shift.tickets[0].verdict);
  // This hand takes its time between stations, and he has his watch out.
  expect(
    verdict.rows.filter(({ id, score }) => score < (['wait', 'heat'].includes(id) ? 0.75 : 0.9)),
  ).toEqual([]);
  expect(verdict.grade).toMatch(/[SA]/);
  for (const group of ['Season', 'Cook', 'Rest', 'Cut', 'Pairing', 'Bench']) {
    await expect(page.getByText(`The ${group}`, { exact: true })).toBeVisible();
  }
  await expectAccessible(page);
  await expectReplayMatches(page);
});
