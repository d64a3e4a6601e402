import type { Page } from '@playwright/test';
import { OVEN, ROAST } from '../../../src/games/toastsim/content/jobs/roast/oven';
import { SAW } from '../../../src/games/toastsim/content/jobs/toast/bakery';
import { ASSEMBLY } from '../../../src/games/toastsim/content/jobs/topping/assembly';
import { DISHES } from '../../../src/games/toastsim/content/menu/dishes';
import { CHEESE, JUICE, toastOrders } from '../../../src/games/toastsim/content/menu/orders';
import { plugInGamepad } from '../gamepad';
import { expect, step, test } from '../support';
import { openTitle, takeOrder } from './cooking';
import { gamepadHands, pass, type Hands } from './hand';

test.use({ viewport: { width: 640, height: 400 } });

const SAWN = toastOrders({ bread: 'white', darkness: 'golden', cut: 'doorstop' });

const practice = (orders) => ({ mode: 'practice', tickets: [{ orders }] });

/** Reads the work at hand. */
const read = (page: Page, select: (work) => unknown) =>
  page.evaluate(`(${select})(__t.state.shift.tickets[0].works[__t.state.shift.place.job])`);

const scores = (page: Page) =>
  page.evaluate(() => Object.fromEntries(window.__t.stats().map((row) => [row.id, row.score])));

const circle = (count: number) =>
  Array.from({ length: count + 1 }, (_, turn) => ({
    x: Math.cos((turn / count) * 2 * Math.PI),
    y: Math.sin((turn / count) * 2 * Math.PI),
  }));

/** Up and down, with a thumb that always leans to the right. */
async function saw(page: Page, pad, hands: Hands) {
  await hands.drag([{ x: SAW.loafEnd - 0.24, y: -0.5 }]);
  await pad.hold('A');
  for (
    let stroke = 0;
    stroke < 20 && (await read(page, (work) => work.stage === 'loaf'));
    stroke++
  ) {
    await pad.leftStick(0.2, stroke % 2 ? 0.95 : -0.95);
    await pass(page, 0.3);
  }
  await pad.leftStick(0, 0);
  await pad.release('A');
}

/** Round the rim of the stick's gate, with the trigger squeezed for the press. */
async function juice(page: Page, pad) {
  await pad.hold('A');
  await page.evaluate(async (lap) => {
    const RIGHT_TRIGGER = 7;
    const work = window.__t.state.shift.tickets[0].works.find(({ kind }) => kind === 'juice');
    for (let tick = 0; tick < 600 && work.halvesDone < work.halves; tick++) {
      Object.assign(window.__pad.axes, Object.values(lap[tick % lap.length]));
      const pressed = window.__t.state.shift.hand.tilt < 0.58;
      Object.assign(window.__pad.buttons[RIGHT_TRIGGER], { pressed, value: Number(pressed) });
      await new Promise(requestAnimationFrame);
      window.__t.step(1 / 30, { draw: false });
    }
  }, circle(30).slice(1));
  await pad.release('RT');
  await pad.leftStick(0, 0);
  await pad.release('A');
}

async function grate(page: Page, hands: Hands) {
  const stroke = [1.9, 0.5].map((y) => ({ x: 0, y }));
  for (let tries = 0; tries < 20 && (await read(page, (work) => work.grams < 51)); tries++) {
    await hands.drag(stroke, 0.9);
  }
}

async function roastUntil(page: Page, hands: Hands, browning: number) {
  await hands.drag([OVEN.outY, OVEN.inY + 0.2].map((y) => ({ x: 0, y })));
  await page.evaluate((wanted) => {
    const colour = () => window.__t.stats().find(({ id }) => id === 'roast').meter.value;
    for (let wait = 0; wait < 200 && colour() < wanted; wait++) {
      window.__t.step(0.3, { draw: false });
    }
  }, browning);
  await hands.drag([OVEN.inY, OVEN.outY - 0.2].map((y) => ({ x: 0, y })));
}

async function roast(page: Page, hands: Hands) {
  await roastUntil(page, hands, ROAST.turnAt - 0.02);
  await hands.drag([-0.78, 0.78].map((x) => ({ x, y: OVEN.outY })));
  await roastUntil(page, hands, 0.48);
}

async function dice(hands: Hands) {
  const offsets = [-0.51, -0.17, 0.17, 0.51];
  for (const x of offsets) {
    await hands.drag([1.05, -1.05].map((y) => ({ x, y })));
  }
  for (const y of offsets) {
    await hands.drag([-1.05, 1.05].map((x) => ({ x, y })));
  }
}

async function assemble(hands: Hands) {
  const { bowl, toast } = ASSEMBLY;
  const ring = (wide: number, deep: number) =>
    circle(8).map(({ x, y }) => ({ x: toast.x + x * wide, y: toast.y + y * deep }));
  const edge = ring(0.8, 0.6);
  for (const lap of [edge.slice(0, 5), edge.slice(4), ring(0.36, 0.27)]) {
    await hands.drag([bowl]);
    await hands.drag(lap, 2 / (lap.length - 1));
  }
}

test('a gamepad works the loaf, juicer, grater, oven, board and assembly', async ({ page }) => {
  await openTitle(page);
  const pad = await plugInGamepad(page);
  const hands = gamepadHands(page, pad);
  await pad.press('RS');

  await takeOrder(page, practice([...SAWN, JUICE, CHEESE]));
  await hands.goTo('Loaf');
  await saw(page, pad, hands);
  await hands.goTo('Juicer');
  await juice(page, pad);
  await hands.goTo('Grater');
  await grate(page, hands);
  expect(await scores(page)).toMatchObject({
    thickness: 1,
    wedge: 1,
    yield: 1,
    pips: 1,
    knuckles: 1,
  });
  expect(await read(page, (work) => work.grams)).toBeGreaterThan(50);

  await takeOrder(page, practice(DISHES.bruschetta));
  await step(page, 0.1);
  await roast(page, hands);
  await hands.goTo('Tomato');
  await dice(hands);
  // The onion and the toaster are worked as the tomato is, and as they are in a service.
  await page.evaluate(() => [window.__t.chop(), window.__t.toast()]);
  await hands.goTo('Assemble');
  await assemble(hands);
  await hands.goOn();
  await expect(page.getByRole('img', { name: /^Grade [SA]$/ })).toBeVisible();
});
