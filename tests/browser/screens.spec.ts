import { findHidden } from './screens';
import { expect, test } from './support';

test('the screens test sees what is covered, cut off or off the screen, and nothing else', async ({
  page,
}) => {
  await page.setContent(`
    <style>body * { position: absolute; width: 100px; height: 40px; margin: 0 }</style>
    <canvas style="inset: 0; width: 100%; height: 100%"></canvas>
    <button style="top: 0">clear</button>
    <button style="top: 50px">covered</button>
    <p class="note" style="top: 75px; background: white; pointer-events: none">Note</p>
    <div style="top: 150px; overflow: auto"><button style="top: 30px">scrolled</button></div>
    <button style="position: fixed; bottom: -10px">low</button>
    <div style="inset: 0; width: 100%; height: 100%; pointer-events: none;
      background: radial-gradient(transparent, #0003)"></div>`);
  const elements = await page.getByRole('button').elementHandles();
  const spots = [
    { name: 'the open ground', x: 400, y: 400 },
    { name: 'the Keep', x: 50, y: 105 },
    { name: 'the quarry', x: -20, y: 100 },
  ];
  expect(await page.evaluate(findHidden, { elements, spots })).toEqual([
    expect.stringMatching(/covered lies under <p class="note">/),
    expect.stringMatching(/scrolled is cut off/),
    expect.stringMatching(/low runs off the screen/),
    expect.stringMatching(/the Keep lies under <p class="note">/),
    'the quarry is off the screen',
  ]);
});
