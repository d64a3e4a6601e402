import { expect, step, test } from './support';

for (const game of ['toastsim', 'cookgame', 'magical-law']) {
  test(`${game} without WebGL says so, and still reaches its saves`, async ({ page }) => {
    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await page.goto(`${game}/`);
    await expect(page.getByRole('alert')).toContainText('needs WebGL 2');
    await page.getByRole('button', { name: 'Saves' }).click();
    await expect(page.getByRole('dialog', { name: 'Saves' })).toBeVisible();
  });

  test(`${game} pauses on a lost context, and draws again when it is back`, async ({ page }) => {
    await page.setViewportSize({ width: 640, height: 400 });
    await page.goto(`${game}/?harness=manual`);
    await expect(async () => {
      await step(page, 0.1);
      expect(await page.evaluate(() => window.__t.frameCost()?.drawCalls)).toBeGreaterThan(0);
    }).toPass();
    const switchOff = await page.evaluateHandle(() =>
      [...document.querySelectorAll('canvas')]
        .map((canvas) => canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context'))
        .find(Boolean),
    );
    await switchOff.evaluate((extension) => extension.loseContext());
    const dialog = page.getByRole('dialog', { name: 'The picture was lost' });
    await expect(dialog.getByRole('button', { name: 'Save to a file' })).toBeVisible();
    await switchOff.evaluate((extension) => extension.restoreContext());
    await expect(dialog).toBeHidden();
    await step(page, 0.1);
    expect(await page.evaluate(() => window.__t.frameCost().drawCalls)).toBeGreaterThan(0);
  });
}
