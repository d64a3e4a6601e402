import { plugInGamepad } from '../gamepad';
import { expect, expectAccessible, waitForHarness } from '../support';
import { press, startGame, test } from './tally';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const readTotal = (page) => page.evaluate(() => window.__t.state.total);

async function expectRolls(page, act, rolls = true) {
  const before = await readTotal(page);
  await act();
  expect((await readTotal(page)) > before).toBe(rolls);
}

test('a key is rebound, with its clash named, and the hint follows after a reload', async ({
  page,
}) => {
  await startGame(page);
  const hint = page.locator('main kbd');
  await expect(hint).toHaveText('R');
  await expectRolls(page, () => page.keyboard.press('r'));
  await page.keyboard.press('Escape');
  await press(page, 'Controls');
  await expectRolls(page, () => page.keyboard.press('r'), false);
  await press(page, 'Roll: R. Change');
  await page.keyboard.press('t');
  await expect(page.getByRole('alert')).toHaveText('T is already used for: Roll two.');
  await press(page, 'Swap them');
  await expect(button(page, 'Roll two: R. Change')).toBeVisible();
  await press(page, 'Roll: T. Change');
  await page.keyboard.press('Control+k');
  await expect(hint).toHaveText('Ctrl+K');
  await expectAccessible(page);

  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }),
  );
  await page.reload();
  await waitForHarness(page);
  await expect(hint).toHaveText('Cmd+K');
  await expectRolls(page, () => page.keyboard.press('t'), false);
  await expectRolls(page, () => page.keyboard.press('Meta+k'));

  await page.keyboard.press('Escape');
  await press(page, 'Controls');
  await press(page, 'Reset all');
  await expect(button(page, 'Cancel')).toBeFocused();
  await page.getByRole('dialog', { name: 'Reset these controls?' }).getByText('Reset all').click();
  await expect(hint).toHaveText('R');
});

test('a gamepad alone starts a game, works every kind of control, and pauses when unplugged', async ({
  page,
}) => {
  await page.goto('./?harness=manual');
  await waitForHarness(page);
  const pad = await plugInGamepad(page);
  await pad.choose(button(page, 'New game'));
  await expect(page.locator('main kbd')).toHaveText('X');
  await expectRolls(page, () => pad.press('X'));

  await pad.press('Menu');
  await pad.choose(button(page, 'Settings'));
  await pad.focus(page.getByLabel('Music'));
  await pad.press('DpadLeft', 'DpadLeft');
  await expect(page.getByLabel('Music')).toHaveValue('0.9');
  await pad.focus(page.getByLabel('Interface size'));
  await pad.press('DpadRight', 'DpadRight', 'DpadRight', 'DpadRight', 'DpadRight');
  await expect(page.locator('html')).toHaveCSS('font-size', '24px');
  await pad.choose(page.getByLabel('Plain font'));
  await expect(page.locator('html')).toHaveAttribute('data-plain-font');
  expect(await pad.rumbles()).toHaveLength(1);
  const readScroll = () => page.getByRole('dialog').evaluate((dialog) => dialog.scrollTop);
  const scrolled = await readScroll();
  await pad.rightStick(0, 1);
  await expect.poll(readScroll).toBeGreaterThan(scrolled);
  await pad.rightStick(0, 0);

  await pad.press('B');
  await pad.choose(button(page, 'Controls'));
  await pad.press('RB');
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Touch');
  await pad.press('LB');
  await pad.choose(button(page, 'Roll: X. Change'));
  await pad.press('LS', 'B', 'B');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.locator('main kbd')).toHaveText('LS');
  await expectRolls(page, () => pad.press('LS'));

  await pad.unplug();
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
});

test('at 150% on a 360 px phone, every menu fits and passes axe', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await startGame(page);
  await press(page, 'Pause menu');
  await press(page, 'Settings');
  await page.getByLabel('Interface size').selectOption('150%');
  await page.reload();
  await press(page, 'Pause menu');
  await expect(button(page, 'Resume')).toHaveCSS('font-size', '22.5px');
  for (const menu of ['Settings', 'Controls', 'Saves']) {
    await press(page, menu);
    const dialog = page.getByRole('dialog', { name: menu });
    await expectAccessible(page);
    expect(await dialog.evaluate((panel) => panel.scrollWidth - panel.clientWidth), menu).toBe(0);
    await press(page, 'Close');
  }
});

test('a button ignores the double click or tap that brought it, and a freed mouse pauses', async ({
  browser,
  baseURL,
}) => {
  const page = await browser.newPage({ baseURL, hasTouch: true });
  await startGame(page);
  await page.evaluate(() => {
    window.presses = [];
    const sell = Object.assign(document.createElement('button'), { id: 'sell' });
    sell.style = 'position: fixed; inset: 200px; width: 200px';
    sell.onclick = () => {
      window.presses.push(sell.textContent);
      sell.textContent = { 'Sell?': 'Sure?' }[sell.textContent] ?? `Buy ${window.presses.length}`;
    };
    document.body.append(sell);
  });
  const sell = page.locator('#sell');
  async function listPresses(label, act) {
    await sell.evaluate((element, text) => (element.textContent = text), label);
    await act();
    return page.evaluate(() => window.presses.splice(0));
  }
  const session = await page.context().newCDPSession(page);
  async function tapTwice() {
    // With their own times, since a busy machine may deliver them far apart.
    const now = Date.now() / 1000;
    for (const [type, after] of [
      ['touchStart', 0],
      ['touchEnd', 0.04],
      ['touchStart', 0.15],
      ['touchEnd', 0.19],
    ]) {
      const touchPoints = type === 'touchStart' ? [{ x: 250, y: 250 }] : [];
      await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: now + after });
    }
  }
  expect(await listPresses('Sell?', () => sell.dblclick())).toEqual(['Sell?']);
  expect(await listPresses('Buy 0', () => sell.dblclick())).toEqual(['Buy 0', 'Buy 1']);
  await page.mouse.click(600, 600);
  expect(await listPresses('Sell?', tapTwice)).toEqual(['Sell?']);

  await sell.evaluate((button) => {
    const slider = Object.assign(document.createElement('input'), { type: 'range', id: 'angle' });
    slider.style = 'position: fixed; inset: 200px; width: 200px; height: 100px';
    button.onclick = () => button.after(slider);
  });
  await page.mouse.click(600, 600);
  await tapTwice();
  await expect(page.locator('#angle')).toHaveValue('50');
  await page.mouse.click(390, 250);
  await expect(page.locator('#angle')).not.toHaveValue('50');
  await page.locator('#angle').evaluate((slider) => slider.remove());

  await sell.evaluate((button) => {
    const words = Object.assign(document.createElement('p'), { id: 'words' });
    words.textContent = 'next '.repeat(400);
    words.style = 'position: fixed; inset: 100px';
    button.onclick = () => button.after(words);
  });
  await page.mouse.dblclick(300, 250);
  expect(await page.evaluate(() => getSelection().isCollapsed)).toBe(true);
  await page.locator('#words').evaluate((words) => words.remove());

  await sell.evaluate((element) => (element.onclick = () => element.requestPointerLock()));
  await sell.click();
  await page.waitForFunction(() => document.pointerLockElement);
  await page.evaluate(() => document.exitPointerLock());
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await page.close();
});
