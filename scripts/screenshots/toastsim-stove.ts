import type { Page } from '@playwright/test';
import { FRIDGE } from '../../src/games/toastsim/content/jobs/fridge/fridge';
import { drag, pixelOf, type Point } from '../../tests/browser/toastsim/hand';
import { openAtBest } from './toastsim';

const CLOSE_UP = `[data-phase='cooking'] .frame { inset: 110px -300px -290px -20px } .dock { display: none }`;

const run = (page: Page, script: string) => page.evaluate(script);

/** Several frames, so that steam has time to rise. */
const play = (page: Page, seconds: number) =>
  run(page, `for (let frame = 0; frame < ${seconds * 4}; frame++) __t.step(0.25)`);

async function hover(page: Page, point: Point) {
  const { x, y } = await pixelOf(page, point);
  await page.mouse.move(x, y);
}

async function meltButter(page: Page) {
  await run(page, `__t.start({ seed: 'window', menu: { mode: 'day', id: '15' } })`);

  await run(page, `__t.send({ type: 'begin' }); __t.step(1)`);
  await drag(page, [FRIDGE.shelf, FRIDGE.counter]);
  await run(page, `__t.salt(); __t.pan(7); __t.rummage(); __t.step(12, { draw: false })`);
  await run(page, `__t.butterIn('foaming'); __t.step(1)`);
}

async function cookAndRest(page: Page, seconds: number) {
  await run(page, '__t.foodIn(); __t.step(15, { draw: false }); __t.flip(); __t.baste(3)');
  await run(
    page,
    `__t.step(10, { draw: false }); __t.plate(); __t.step(${seconds}, { draw: false })`,
  );
}

export async function capture(page: Page, save: (name: string) => Promise<void>) {
  await openAtBest(page);
  await page.addStyleTag({ content: '.shell-notices { display: none }' });

  await meltButter(page);
  const closeUp = await page.addStyleTag({ content: CLOSE_UP });
  await play(page, 1);
  await hover(page, { x: 0.9, y: -0.75 });
  await play(page, 0.5);
  await save('toastsim-foam');
  await closeUp.evaluate((style: Element) => style.remove());

  await cookAndRest(page, 20);
  await run(page, '__t.carve(); __t.step(1)');
  await hover(page, { x: 1.3, y: -0.6 });
  await play(page, 1);
  await save('toastsim-slices');

  await meltButter(page);
  await cookAndRest(page, 0);
  await run(page, '__t.step(0)');
  await page.getByRole('button', { name: /^Carve/ }).click();
  await run(page, '__t.step(1)');
  const grain = await run(page, '__t.state.shift.tickets[0].works[2].grainRadians');
  const [x, y] = [Math.cos(Number(grain)), Math.sin(Number(grain))];
  for (const along of [-0.55, -0.3, -0.05]) {
    const ends = [-0.8, 0.8].map((across) => ({
      x: along * x - across * y,
      y: along * y + across * x,
    }));
    await drag(page, ends, { legSeconds: 0.3 });
  }
  await hover(page, { x: 1.15, y: -0.2 });
  await play(page, 2);
  await save('toastsim-flood');
}
