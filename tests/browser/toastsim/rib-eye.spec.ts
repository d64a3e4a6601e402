import type { Page } from '@playwright/test';
import { FRIDGE } from '../../../src/games/toastsim/content/jobs/fridge/fridge';
import { HOB } from '../../../src/games/toastsim/content/jobs/fry/pan';
import { PINCH, SALTS, type SaltId } from '../../../src/games/toastsim/content/jobs/salt/salt';
import { plugInGamepad } from '../gamepad';
import { expect, expectAccessible, expectReplayMatches, step, test } from '../support';
import { openTitle, takeOrder } from './cooking';
import { gamepadHands, mouseHands, pass, type Hands } from './hand';

test.use({ viewport: { width: 720, height: 510 } });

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

async function sprinkle(hands: Hands, salt: SaltId) {
  await hands.drag([SALTS[salt].pot]);
  for (const x of [-0.5, 0, 0.5]) {
    await hands.drag([{ x, y: PINCH.dish.y }]);
  }
}

async function cookRibEye(page: Page, hands: Hands) {
  await takeOrder(page, '15', 'rib eye');
  await page.evaluate(() => window.__t.send({ type: 'help', on: false }));
  await step(page, 0.1);
  await hands.drag([FRIDGE.shelf, FRIDGE.counter]);
  await hands.goTo('Season');
  await sprinkle(hands, 'table');

  await hands.goTo('Pan');
  await hands.drag([SETTING_7, SETTING_7]);
  await page.evaluate(() => window.__t.rummage());
  await hands.goTo('Pan');
  await pass(page, 9);
  await hands.drag([HOB.butter, HOB.pan]);
  await pass(page, 4);
  await hands.drag([HOB.tray, HOB.pan]);
  expect(await steak(page)).toMatchObject({ knob: 7, place: 'pan', landedIn: 'foaming' });
  await watch(
    page,
    ({ pan }) =>
      pan.foods[0].sides[0].browning.reduce((a, b) => a + b) / 576 > 0.53 * pan.bulk ** 2,
  );
  const raised = { x: HOB.pan.x, y: HOB.pan.y + 0.75 };
  await hands.drag([HOB.pan, raised, raised]);
  expect(await steak(page)).toMatchObject({ down: 1 });
  const spoonful = [OPEN_BUTTER, OPEN_BUTTER, HOB.pan, HOB.pan];
  await hands.drag([HOB.spoon, ...spoonful, ...spoonful, ...spoonful]);
  await watch(
    page,
    ({ interior: { celsius }, pan }) =>
      celsius[7] + celsius[8] + celsius[327] + celsius[328] > 4 * (59 - 6.5 * pan.bulk ** 2),
  );
  await step(page, 0);
  await expect(page.locator('.sense')).toContainText(/beading|pooling/);
  await hands.drag([HOB.pan, HOB.plate]);

  // The toast is made while it rests. The toaster and the knife have mouse tests of their own.
  await page.evaluate(() => {
    window.__t.toast();
    window.__t.spread();
  });
  await hands.goTo('Carve');
  await watch(page, ({ juice }) => juice < 0.63);
  const { grainRadians } = await steak(page);
  const [x, y] = [Math.cos(grainRadians), Math.sin(grainRadians)];
  for (const along of [-0.6, -0.36, -0.12, 0.12, 0.36, 0.6]) {
    const ends = [0.85, -0.85].map((across) => ({
      x: along * x - across * y,
      y: along * y + across * x,
    }));
    await hands.drag(ends);
  }
  await hands.goTo('The pass');
  await sprinkle(hands, 'flake');
  await hands.goOn();
  return page.evaluate(() => window.__t.state.shift.tickets[0].verdict);
}

test('day 15 is cooked with the mouse, from the fridge to the judge', async ({ page }) => {
  await openTitle(page);
  const verdict = await cookRibEye(page, mouseHands(page));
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

test('and with a gamepad', async ({ page }) => {
  await openTitle(page);
  const pad = await plugInGamepad(page);
  await pad.press('RS');
  const verdict = await cookRibEye(page, gamepadHands(page, pad));
  expect(verdict.rows.filter(({ score }) => score < 0.7)).toEqual([]);
  expect(verdict.grade).toMatch(/[SAB]/);
});
