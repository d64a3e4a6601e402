import { expect, expectAccessible, step, test } from '../support';
import { startGame, take } from './player';

test('the lesson on ley springs leads to one, where a tap snaps into place and into tune', async ({
  page,
}) => {
  await startGame(page, /^Sandbox/);
  await take(page, 'Laws');
  await take(page, 'Later: ley springs');
  await expect(page.getByRole('dialog')).toContainText('Its mana must come from ley springs.');
  await expectAccessible(page);
  await take(page, 'Find a spring');
  await step(page, 2);
  const { width, height } = page.viewportSize();
  await page.mouse.click(width / 2 + 45, height / 2 - 10);
  const tap = await page.evaluate(() => {
    const { type, x, y, settings } = [...window.__t.state.works].at(-1);
    return [type.id, x, y, settings];
  });
  expect(tap).toEqual(['ley-tap', 134, -12, { frequency: 'sun' }]);
});

test('the map view draws a belt of goods from a hatch, and Escape leaves it', async ({ page }) => {
  await startGame(page, /^Sandbox/);
  const riders = await page.evaluate(() => {
    const hatch = { type: 'hatch', x: 163, y: 88, direction: 0, settings: { item: 'sun-sigil' } };
    const belt = { type: 'belt', x: 164, y: 88, direction: 0 };
    window.__t.send({ type: 'build', placements: [hatch, belt] });
    window.__t.step(30, { draw: false });
    return [...window.__t.state.buildings.values()].at(-1).track.count;
  });
  expect(riders).toBeGreaterThan(0);
  await page.keyboard.press('KeyM');
  await step(page, 2);
  await expect(page.getByText('Choose a place to go to it.')).toBeVisible();
  await page.keyboard.press('Escape');
  await step(page, 2);
  await step(page, 0);
  await expect(page.getByRole('region', { name: 'Building tools' })).toBeVisible();
});
