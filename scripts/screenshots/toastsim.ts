import type { Page } from '@playwright/test';
import { LEVER } from '../../tests/browser/toastsim/cooking';
import { drag, pass, pixelOf, type Point } from '../../tests/browser/toastsim/hand';

type Save = (name: string) => Promise<void>;

/** The library's card is small, so its picture is a close-up without the panels. */
const CLOSE_UP = `
  .rail, .route, .hint, .dock, [aria-label='Pause menu'] { display: none }
  [data-phase='cooking'] .frame { inset: -44px -90px -94px -20px }`;

const run = (page: Page, script: string) => page.evaluate(script);

function waveAt(x: number, y: number): Point {
  return { x, y: y + 0.09 * Math.sin(x * 4.5 + 1) };
}

/** A wavy stroke from the pot across the slice. */
function stroke(y: number, toX: number): Point[] {
  const scoop = [-1.5, -1.3, -1.45].map((x) => ({ x, y: 0 }));
  const stops = Array.from({ length: 9 }, (_, stop) => -0.5 + (stop / 8) * (toX + 0.5));
  return [...scoop, ...stops.map((x) => waveAt(x, y))];
}

/** Carries a stroke on while frames are drawn, so that the knife is caught at work. */
async function sweepOn(page: Page, y: number, fromX: number) {
  for (let frame = 1; frame <= 6; frame++) {
    const pixel = await pixelOf(page, waveAt(fromX + frame * 0.03, y));
    await page.mouse.move(pixel.x, pixel.y);
    await run(page, '__t.step(0.067)');
  }
}

async function toastFor(page: Page, id: string) {
  await run(page, `__t.start({ seed: 'window', menu: { mode: 'day', id: '${id}' } }); __t.toast()`);
}

/** Opens the title screen as a graphics card would draw it. */
export async function openAtBest(page: Page) {
  const settings = JSON.stringify({ quality: 'high' });
  await page.addInitScript(`localStorage.setItem('oddjobs:settings', '${settings}')`);
  await page.goto('toastsim/?harness=manual');
  await page.waitForFunction(() => '__t' in window);
}

async function fillTheRail(page: Page) {
  await run(page, `__t.start({ seed: 'window', menu: { mode: 'day', id: 'service-4' } })`);
  await run(page, `__t.send({ type: 'help', on: false }); __t.send({ type: 'begin' })`);
  await pass(page, 45);
  for (const ticket of [0, 1]) {
    const works = `__t.state.shift.tickets[${ticket}].works`;
    const job = await run(page, `${works}.findIndex(({ kind }) => kind === 'toast')`);
    await run(page, `__t.send({ type: 'go', ticket: ${ticket}, job: ${job}, station: 'toaster' })`);
    await run(page, '__t.step(2)');
    await drag(page, [LEVER.up, LEVER.down]);
  }
  await run(page, '__t.step(11)');
}

export async function capture(page: Page, save: Save) {
  await openAtBest(page);
  await page.getByRole('progressbar').waitFor({ state: 'detached', timeout: 90_000 });
  await save('toastsim-title');

  await fillTheRail(page);
  await save('toastsim-service');

  await toastFor(page, '4');
  await page.getByRole('button', { name: 'Next: Drawer' }).click();
  await run(page, '__t.step(0.1)');
  await page.waitForTimeout(2500);
  await run(page, '__t.step(1)');
  await save('toastsim-drawer');

  await run(page, '__t.rummage()');
  await page.getByRole('button', { name: 'Next: Spread' }).click();
  await run(page, '__t.step(1)');
  await drag(page, stroke(0.33, 0.5), { legSeconds: 0.2 });
  await drag(page, stroke(-0.05, 0.1), { legSeconds: 0.2, release: false });
  await sweepOn(page, -0.05, 0.1);
  await save('toastsim-spread');
  await page.mouse.up();
  await pass(page, 0.1);

  await toastFor(page, '1');
  await page.getByRole('button', { name: 'Next: Spread' }).click();
  await run(page, '__t.step(1)');
  await drag(page, stroke(0.36, 0.6), { legSeconds: 0.2 });
  await drag(page, stroke(-0.06, 0.45), { legSeconds: 0.2 });
  await run(page, '__t.step(0)');
  await page.getByRole('button', { name: 'Serve' }).click();
  await run(page, '__t.step(0.5)');
  await save('toastsim-verdict');

  await run(page, `__t.send({ type: 'retry' }); __t.toast()`);
  await page.getByRole('button', { name: 'Next: Spread' }).click();
  await page.addStyleTag({ content: CLOSE_UP });
  await run(page, '__t.step(2)');
  await drag(page, stroke(0.36, 0.6), { legSeconds: 0.2 });
  await run(page, '__t.step(4)');
  await drag(page, stroke(0.02, 0.15), { legSeconds: 0.2, release: false });
  await sweepOn(page, 0.02, 0.15);
  await save('toastsim');
}
