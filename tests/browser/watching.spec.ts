import { join } from 'node:path';
import { expectInSight } from './screens';
import { expect, step, test, waitForHarness } from './support';

test.use({ viewport: { width: 360, height: 560 }, hasTouch: true });

for (const game of ['toastsim', 'ladder', 'cookgame', 'magical-law']) {
  test(`${game} shows a replay of the first release above the bar, seeks in it and plays on`, async ({
    page,
  }) => {
    const button = (name) => page.getByRole('button', { name, exact: true });
    await page.goto(`${game}/?harness=manual`);
    await waitForHarness(page);
    await button('Saves').click();
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button('Watch a replay').click(),
    ]);
    await chooser.setFiles(join(import.meta.dirname, '../frozen', game, 'replay-v1-new.json.gz'));

    const bar = page.getByRole('group', { name: 'Playback' });
    const readHash = () => page.evaluate(() => window.__t.hash());
    await expect(bar).toBeVisible();
    const first = await readHash();
    await bar.getByRole('slider').fill('20');
    await expect.poll(readHash).not.toBe(first);
    await step(page, 0.1);
    await expectInSight(page, {
      name: 'the watch bar',
      shows: () => [bar.getByRole('button'), bar.getByRole('slider')],
    });
    const { y: barTop } = await bar.boundingBox();
    const bottoms = await page
      .locator('canvas, main')
      .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().bottom));
    expect(Math.max(...bottoms)).toBeLessThanOrEqual(barTop + 1);

    const sought = await readHash();
    await button('Play from here').click();
    await expect(bar).toHaveCount(0);
    expect(await page.evaluate(() => window.__t.saveToSlot())).toBe(true);
    // The Ladder moves a career to today's pack as it opens.
    expect(game === 'ladder' || (await readHash()) === sought).toBe(true);
  });
}
