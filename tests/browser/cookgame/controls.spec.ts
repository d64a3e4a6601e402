import { RANKS } from '../../../src/games/cookgame/content/career/ranks';
import { findPlace } from '../../../src/games/cookgame/content/town/town';
import { SPEEDS } from '../../../src/games/cookgame/content/tuning';
import { routeAmong } from '../../../src/games/cookgame/view/player/route';
import { ON_FOOT } from '../../../src/games/cookgame/view/player/solids';
import { plugInGamepad } from '../gamepad';
import { expect, test, expectAccessible, step } from '../support';
import { open, playerOf, startGame, stateOf, townIsReady } from './player';

test.use({ viewport: { width: 640, height: 520 }, reducedMotion: 'reduce' });

test('the opening is played by gamepad alone', async ({ page }) => {
  await page.goto('cookgame/?harness=manual');
  const pad = await plugInGamepad(page);
  const choose = (name) => pad.choose(page.getByRole('button', { name }).first());
  await choose(/^New game/);
  await choose('I promise to learn nothing');
  await townIsReady(page);
  await expect(page.locator('.lesson')).toContainText('Left stick');

  let yaw = -0.16;
  async function walkByStick(target, within = 0.8) {
    for (let leg = 0; leg < 20; leg++) {
      const player = await playerOf(page);
      if (Math.hypot(target.x - player.x, target.z - player.z) < within) {
        break;
      }
      const corner = routeAmong(ON_FOOT, player, target)[1];
      const bearing = Math.atan2(corner.x - player.x, corner.z - player.z) - yaw;
      await pad.leftStick(Math.sin(bearing), Math.cos(bearing));
      await step(page, Math.hypot(corner.x - player.x, corner.z - player.z) / SPEEDS.walk, {
        draw: false,
      });
      await pad.leftStick(0, 0);
      await step(page, 0.3, { draw: false });
    }
    await pad.press('A');
  }
  await pad.rightStick(1, 0);
  await step(page, 0.5, { draw: false });
  await pad.rightStick(0, 0);
  yaw -= 1.2;

  await walkByStick(findPlace('corner-shop'));
  // The focus follows the lesson, so A alone buys both and leaves.
  for (const name of [/^Mumblemoss/, /^Canned Laughter/, 'Done']) {
    await expect(page.getByRole('button', { name }).first()).toBeFocused();
    await pad.press('A');
    await step(page, 0.2, { draw: false });
  }
  await walkByStick(findPlace('garage-slot-1'));
  await choose(/^Canned Laughter/);
  await pad.focus(page.getByRole('button', { name: /^Spare Boing/ }));
  await pad.press('X');
  await choose('Done');
  await walkByStick(findPlace('garage-slot-2'), 0.5);
  await choose(/^Pack 1/);
  await choose('Go and sell');
  await walkByStick(findPlace('bus-stop'), 1.5);
  await choose(/^Sell 5/);
  expect((await stateOf(page)).tally.sales).toBe(1);
  await pad.press('DpadUp');
  await expect(page.getByRole('dialog', { name: 'Journal' })).toBeVisible();
  await pad.press('LB');
  await expect(page.getByRole('dialog', { name: 'Ledger' })).toBeVisible();

  await page.setViewportSize({ width: 960, height: 540 });
  await pad.press('B');
  await page.evaluate((xp) => (window.__t.state.xp = xp), RANKS[3].xp);
  await step(page, 2.1, { draw: false });
  await pad.press('DpadDown');
  await page.getByRole('tab', { name: 'Phone' }).focus();
  await pad.press('DpadDown');
  await expect(page.getByRole('button', { name: 'Show the way' })).toBeFocused();
});

test('no slip of the hand destroys anything, and every panel fits a small phone at 150%', async ({
  page,
}) => {
  await page.addInitScript(() => (localStorage['oddjobs:settings'] = '{"interfaceSize":1.5}'));
  await page.setViewportSize({ width: 360, height: 640 });
  await startGame(page, { supplies: {} }, { sandbox: true });
  const standAt = (id) =>
    page.evaluate(({ x, z }) => Object.assign(window.__t.state.player, { x, z }), findPlace(id));
  const { stations } = await stateOf(page);
  await standAt('garage-slot-4');
  await open(page, 'Drying rack');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Space');
  expect((await stateOf(page)).stations).toEqual(stations);
  if (await page.getByRole('dialog').isVisible()) {
    await page.keyboard.press('Escape');
  }

  await page.evaluate(() => {
    window.__t.send({ type: 'buy', itemId: 'mumblemoss', amount: 1, deliver: true });
    Element.prototype.requestPointerLock = async () => void (document.body.dataset.locked = 'yes');
  });
  await standAt('garage-slot-1');
  const mixer = await open(page, 'Mixer');
  await mixer.locator('.jar', { hasText: 'Bubble Pips' }).click();
  await mixer.getByRole('button', { name: 'Mix only' }).click();
  expect((await stateOf(page)).batches, 'the pigeon fetched the jar').toContainEqual(
    expect.objectContaining({ form: 'tub', effects: ['bubbly'] }),
  );
  await page.keyboard.press('Escape');
  await page.mouse.move(180, 330);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(page.locator('body'), 'the rest of a double click').not.toHaveAttribute(
    'data-locked',
  );
  await page.mouse.click(180, 330);
  await expect(page.locator('body')).toHaveAttribute('data-locked');

  await page.evaluate(() => {
    window.__t.send({ type: 'hire', employeeId: 'whisk', propertyId: 'garage' });
    window.__t.send({ type: 'noteRecipe', baseId: 'mumblemoss', additiveIds: ['spare-boing'] });
  });
  await page.keyboard.press('t');
  await page.getByRole('button', { name: 'Let Wilf Whisk go' }).dblclick();
  await expect(page.getByRole('dialog', { name: 'Let Wilf Whisk go?' })).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.press('j');
  await page.getByLabel('Recipe name').first().fill('Half typed');
  await page.keyboard.press('Escape');
  await expect
    .poll(() => stateOf(page))
    .toMatchObject({
      employees: [{ id: 'whisk' }],
      recipes: expect.arrayContaining([expect.objectContaining({ name: 'Half typed' })]),
    });

  await standAt('garage-slot-1');
  for (const key of 'eijmcpotlr') {
    await page.keyboard.press(key);
    const widths = await page
      .getByRole('dialog')
      .evaluate((dialog) =>
        [dialog, ...dialog.querySelectorAll('.shell-dialog-body, .tab-page')].map(
          (each) => each.scrollWidth - each.clientWidth,
        ),
      );
    expect
      .soft(Math.max(...widths), `nothing runs off the side of "${key}"`)
      .toBeLessThanOrEqual(1);
    await expectAccessible(page);
  }
});
