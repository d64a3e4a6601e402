import { plugInGamepad } from '../gamepad';
import { expect, step, test, waitForHarness } from '../support';
import { built, mapShown, startGame } from './player';

test('the opening is played by gamepad alone', async ({ page }) => {
  await page.setViewportSize({ width: 1000, height: 600 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('magical-law/?harness=manual&seed=1');
  await waitForHarness(page);
  const pad = await plugInGamepad(page);
  const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' });
  await pad.press('DpadDown');
  await expect(button(/^Campaign/)).toBeFocused();
  await pad.press('A');
  await mapShown(page);
  await expect(page.locator('.pad-help')).toContainText('LB RB choose');

  // A belt that is set down and undone tells where the cursor is.
  await pad.press('RB', 'A', 'A');
  let [x, y] = (await built(page))[0].match(/\d+/g).map(Number);
  await pad.press('RS');
  const moveTo = async (column, row) => {
    const steps = (count, back, on) => Array(Math.abs(count)).fill(count < 0 ? back : on);
    await pad.press(
      ...steps(column - x, 'DpadLeft', 'DpadRight'),
      ...steps(row - y, 'DpadUp', 'DpadDown'),
    );
    [x, y] = [column, row];
  };

  await pad.press('RB', 'RB');
  await expect(button('Extractor')).toHaveAttribute('aria-pressed', 'true');
  await moveTo(150, 86);
  await pad.press('A', 'LB', 'LB', 'A');
  await moveTo(158, 86);
  await pad.press('A', 'B');
  expect(await built(page)).toEqual([
    ...[152, 153, 154, 155, 156, 157].map((column) => `belt ${column},86 east`),
    'extractor 150,86',
  ]);
  expect(await pad.rumbles()).not.toEqual([]);

  await pad.press('A');
  await expect(page.getByRole('region', { name: 'Inspector' })).toContainText('The Keep');
  await pad.press('DpadDown', 'DpadRight');
  await expect(button('Close the inspector')).toBeFocused();
  await pad.press('B');
  await expect(page.getByRole('region', { name: 'Inspector' })).toBeHidden();
  await step(page, 20);
  await expect(page.getByRole('heading', { name: 'Proved First Stones' })).toBeVisible();

  await pad.press('View', 'X');
  await expect(button('Proofs')).toBeFocused();
  await pad.choose(button('Planner'));
  await pad.choose(button('More'));
  await expect(page.getByRole('list', { name: 'Steps' })).toContainText('75 brick');
  await pad.choose(button('Build: Brick'));
  await pad.leftStick(0, 1);
  await step(page, 0.6);
  await pad.leftStick(0, 0);
  await pad.press('A');
  expect((await built(page)).at(-1)).toMatch(/^kiln/);
});

test('a gamepad turns the shelves, and reaches every row of a long inspector', async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 540 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await startGame(page, /^Sandbox/);
  const pad = await plugInGamepad(page);
  const button = (name) => page.getByRole('button', { name, exact: true });
  await pad.press('View', 'RB', 'RB', 'DpadRight', 'A', 'X');
  await expect(page.getByRole('tab', { name: 'Mana' })).toHaveAttribute('aria-selected', 'true');
  await expect(button('Moon')).toHaveAttribute('aria-pressed', 'true');

  await pad.press('View', 'LB', 'LB');
  await pad.choose(button('Filter'));
  await pad.press('A');
  const goods = page.getByRole('group', { name: 'Item' });
  await goods.waitFor();
  await pad.press(...Array(7).fill('DpadDown'));
  const name = await goods.locator(':focus').getAttribute('aria-label');
  await expect(goods.getByRole('heading')).toHaveText(`Item: ${name}`);

  await pad.press('B', 'View', 'RB');
  await pad.choose(button('Extractor'));
  await pad.press('View');
  await expect(button('Whole mine')).toBeFocused();
});
