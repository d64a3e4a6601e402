import { lateSave } from '../../../scripts/screenshots/magical-law';
import { expect, step, test } from '../support';
import { loadGame, mapShown } from './player';

const SCREEN = { width: 960, height: 560 };
const BLOCK_PIXELS = 40;
/** Of 255. Sharpness moves a block's colour by a few; a missing building moves it by dozens. */
const MOST_DIFFERENCE = 14;

/** The mean colour of each block of a frame that is drawn now. */
function blocksOf(page): Promise<number[]> {
  return page.evaluate(
    ({ width, height, side }) => {
      window.__t.step(0);
      const map = document.querySelector('.map canvas');
      const context = new OffscreenCanvas(map.width, map.height).getContext('2d');
      context.drawImage(map, 0, 0);
      const { data } = context.getImageData(0, 0, map.width, map.height);
      const pixels = (side * map.width) / width;
      const sums = new Array((3 * width * height) / side ** 2).fill(0);
      for (let index = 0; index < data.length / 4; index++) {
        const column = Math.floor((index % map.width) / pixels);
        const block = Math.floor(index / map.width / pixels) * (width / side) + column;
        for (let channel = 0; channel < 3; channel++) {
          sums[3 * block + channel] += data[4 * index + channel] / pixels ** 2;
        }
      }
      return sums;
    },
    { ...SCREEN, side: BLOCK_PIXELS },
  );
}

test('a late factory looks the same at 2x and 3x as at 1x, even on a small GPU', async ({
  page,
}) => {
  await page.setViewportSize(SCREEN);
  await page.addInitScript(() => {
    localStorage.setItem(
      'oddjobs:settings',
      JSON.stringify({ quality: 'high', reducedMotion: true }),
    );
  });
  const save = lateSave();
  await loadGame(page, save);
  const device = await page.context().newCDPSession(page);
  const blocksAt = async (deviceScaleFactor) => {
    const metrics = { ...SCREEN, deviceScaleFactor, mobile: false };
    await device.send('Emulation.setDeviceMetricsOverride', metrics);
    const blocks = await blocksOf(page);
    const canvas = page.locator('.map canvas');
    await expect(canvas).toHaveAttribute('width', String(deviceScaleFactor * SCREEN.width));
    return blocks;
  };
  const plain = await blocksAt(1);
  const differenceAt = async (density) =>
    Math.max(...(await blocksAt(density)).map((value, index) => Math.abs(value - plain[index])));
  expect(await differenceAt(2)).toBeLessThan(MOST_DIFFERENCE);
  expect(await differenceAt(3)).toBeLessThan(MOST_DIFFERENCE);

  // WebGL 2 promises no larger texture than this.
  await page.evaluate((text) => {
    const { prototype } = WebGL2RenderingContext;
    const { getParameter } = prototype;
    prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
    };
    window.__t.load(text);
  }, save);
  await mapShown(page);
  await step(page, 0);
  expect(await differenceAt(3)).toBeLessThan(MOST_DIFFERENCE);
});
