import { ADDITIVES } from '../../../src/games/cookgame/content/products/additives';
import { RULES } from '../../../src/games/cookgame/content/products/rules';
import { findPlace } from '../../../src/games/cookgame/content/town/town';
import { FETE_SPOT } from '../../../src/games/cookgame/content/trouble/showdowns';
import { mixesOnSale } from '../../../src/games/cookgame/sim/new-town/tables';
import { wouldWin } from '../../../src/games/cookgame/sim/showdowns/judging';
import { expect, expectAccessible, step, test } from '../support';
import { customer, hold, press, startGame, stateOf, townIsReady } from './player';

test.use({ reducedMotion: 'reduce' });

const standAt = (page, { x, z }) =>
  page.evaluate((spot) => Object.assign(window.__t.state.player, spot), { x, z });
/** The town's clock, at an hour of a day. */
const setClock = (page, day, hour) =>
  page.evaluate((minutes) => (window.__t.state.minutes = minutes), ((day - 1) * 24 + hour) * 60);

async function openBrief(page, hand, label) {
  await standAt(page, findPlace('garage-slot-1'));
  await hand.use(/^Use the mixer/);
  await page.getByLabel('Mixing for').selectOption({ label });
  return page.getByRole('region', { name: 'Brief' });
}

/** Adds the jars, until the mixer itself says that the bowl will do, and packs one tub. */
async function mix(hand, brief, jars, verdict) {
  for (const jar of jars) {
    await hand.press(new RegExp(`^${jar}`));
  }
  await expect(brief.locator('.good')).toContainText(verdict);
  await hand.press(/^Make and pack 1\b/);
  await hand.press('Close');
}

/** The jars that Nan names, in the order that she names them. */
async function askNan(hand, brief) {
  await hand.press('Spell it out');
  await hand.press('Ask Nan');
  if (await brief.getByRole('button', { name: 'Go on, Nan' }).isVisible()) {
    await hand.press('Go on, Nan');
  }
  const hint = await brief.getByRole('status').innerText();
  return ADDITIVES.all
    .map(({ name }) => name)
    .filter((name) => hint.includes(name))
    .sort((first, second) => hint.indexOf(first) - hint.indexOf(second));
}

async function playVentures(page, hand, favours) {
  const tubs = [
    { id: 900, form: 'tub', baseId: 'mumblemoss', effects: [], steps: [], quality: 80, amount: 8 },
  ];
  await startGame(
    page,
    { batches: tubs, nextId: 910, secondsToNextOrder: 1e4, secondsToNextDilemma: 1e4 },
    { sandbox: true },
  );
  for (const [customerId, name, outcome] of favours) {
    const brief = await openBrief(page, hand, name);
    await mix(hand, brief, await askNan(hand, brief), 'just the thing');
    await step(page, 0.3);
    await expect(page.locator('.tag-goal')).toContainText(name);
    await standAt(page, await customer(page, customerId)());
    await hand.use(new RegExp(`^Help ${name}`));
    await hand.press('Do the favour');
    await expect(page.getByRole('dialog')).toContainText(outcome);
    await hand.press('Carry on');
  }

  const { showdown, nightRun } = await stateOf(page);
  const winner = mixesOnSale(RULES.all, 9).find(({ effects }) => wouldWin(showdown, effects));
  await mix(
    hand,
    await openBrief(page, hand, 'The showdown'),
    winner.additives.map((id) => ADDITIVES.get(id).name),
    'marks',
  );
  await setClock(page, showdown.day, 12);
  await standAt(page, FETE_SPOT);
  await hand.use(/^Enter the showdown/);
  await expectAccessible(page);
  for (const name of [/^Enter: /, 'Next', 'Next', 'Next']) {
    await hand.press(name);
  }
  await step(page, 0.1);
  await expect(page.getByRole('dialog')).toContainText('You win');
  await hand.press('Carry on');

  await setClock(page, showdown.day, 20.5);
  await page.evaluate(() => {
    const { state } = window.__t;
    Object.assign(state.nightRun, {
      cargoId: 'clocks',
      fromId: 'bus-stop',
      toId: 'suburb-home-2',
      beats: [],
    });
    state.police.officers.length = 1;
    const [officer] = state.police.officers;
    Object.assign(officer.walker, { x: 0, z: -14, heading: -Math.PI / 2, arrived: true });
    officer.waitSeconds = 0;
  });
  await standAt(page, { x: 9, z: -14 });
  await hand.use(/^Read the label/);
  await expect(page.getByRole('dialog')).toContainText('An officer is too close');
  const refused = page.getByRole('button', { name: /^Carry it for \$/ });
  await expect(refused).toHaveCSS('background-color', 'rgb(239, 231, 238)');
  await page.evaluate(() => (window.__t.state.police.officers[0].walker.x = -7.5));
  await step(page, 0.1);
  await hand.press(/^Carry it for \$/);
  await standAt(page, { x: 12.4, z: -8 });
  await hand.walkForward(1.4);
  await expect(page.getByRole('meter', { name: 'Wobble' })).not.toHaveAttribute(
    'aria-valuenow',
    '0',
  );
  await expect(page.locator('.tag-police')).toHaveText(/^Officer · \d+/);
  await hand.use(/^Put it down/);
  await expect(page.getByRole('log', { name: 'Messages' })).toContainText(
    `Delivered: +$${nightRun.pay}`,
  );
  expect((await stateOf(page)).tally).toMatchObject({
    favours: favours.length,
    showdownsWon: 1,
    nightRuns: 1,
  });
}

const FAVOURS_ASKED = [
  ['doris', 'Doris Plinth', 'as if I were weather'],
  ['kevin', 'Kevin Sprocket', 'Four metres!'],
  ['vicar', 'Reverend Tibbs', 'the box moved'],
];

/** Longer than a double click, so that each press counts. */
const BETWEEN_PRESSES = 360;

test.describe('by mouse and keys', () => {
  test.use({ viewport: { width: 720, height: 520 } });

  test('three favours, a showdown and a night run are played', async ({ page }) => {
    await playVentures(
      page,
      {
        press: (name) => press(page.getByRole('dialog').last(), name),
        async use(prompt) {
          await step(page, 0.1);
          await expect(page.locator('.prompt strong')).toHaveText(prompt);
          await page.keyboard.press('KeyE');
        },
        async walkForward(seconds) {
          await hold(page, ['KeyW'], seconds);
          await step(page, 0);
        },
      },
      FAVOURS_ASKED,
    );
  });

  test('a daily town ends in a card, whose link opens the same town in a fresh profile', async ({
    page,
    browser,
    baseURL,
  }) => {
    await page.goto('cookgame/?harness=manual#daily');
    await townIsReady(page);
    const { seed, town } = await stateOf(page);
    await standAt(page, await customer(page, 'doris')());
    await page.evaluate(() => {
      const { state, send } = window.__t;
      state.batches[0].form = 'bag';
      state.police.officers = [];
      send({ type: 'sell', customerId: 'doris', batchId: state.batches[0].id });
      state.tick = 35_990;
    });
    await step(page, 1);
    await expect(page.getByRole('dialog', { name: 'Closing time' })).toContainText(
      /You took \$[1-9]/,
    );
    await press(page, 'Share');
    const link = await page.getByRole('dialog').last().getByRole('textbox').inputValue();

    const friend = await browser.newPage({ baseURL, viewport: { width: 320, height: 180 } });
    await friend.goto(`cookgame/?harness=manual${link.slice(link.indexOf('#'))}`);
    await townIsReady(friend);
    expect(await stateOf(friend)).toMatchObject({ seed, town, tick: 0 });
    await friend.close();
  });
});

test.describe('by touch', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test('a favour, a showdown and a night run are played', async ({ page }) => {
    const tap = async (scope, name) => {
      await page.waitForTimeout(BETWEEN_PRESSES);
      await scope.getByRole('button', { name }).first().tap();
    };
    await playVentures(
      page,
      {
        press: (name) => tap(page.getByRole('dialog').last(), name),
        async use(prompt) {
          await step(page, 0.1);
          await tap(page, prompt);
        },
        async walkForward(seconds) {
          const touch = await page.context().newCDPSession(page);
          const { x, y, width } = await page.locator('.stick').boundingBox();

          await touch.send('Input.dispatchTouchEvent', {
            type: 'touchStart',
            touchPoints: [{ x: x + width / 2, y: y + width / 2 - 40 }],
          });
          await expect(page.locator('.stick span')).not.toHaveCSS('translate', '0px');
          await step(page, seconds);
          await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
        },
      },
      FAVOURS_ASKED.slice(0, 1),
    );
  });
});
