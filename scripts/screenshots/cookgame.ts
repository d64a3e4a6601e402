import type { Page } from '@playwright/test';
import { RULES } from '../../src/games/cookgame/content/products/rules';
import { FETE_SPOT } from '../../src/games/cookgame/content/trouble/showdowns';
import { mixAll } from '../../src/games/cookgame/sim/mixing/products';
import type { Mix } from '../../src/games/cookgame/sim/mixing/search';
import { mixesOnSale } from '../../src/games/cookgame/sim/new-town/tables';
import { wouldWin } from '../../src/games/cookgame/sim/showdowns/judging';
import {
  hold,
  open,
  press,
  startGame,
  turnToward,
  walkTo,
} from '../../tests/browser/cookgame/player';

type Save = (name: string) => Promise<void>;

/** Two frames: one in which things settle, and one at rest, which has smooth edges. */
async function settle(page: Page, seconds = 1) {
  await page.evaluate((first) => [first, 0.001].forEach((each) => window.__t.step(each)), seconds);
}

async function send(page: Page, ...commands: object[]) {
  await page.evaluate((all) => all.forEach((command) => window.__t.send(command)), commands);
}

async function mixing(page: Page, save: Save) {
  const additives = ['canned-laughter', 'spare-boing', 'duck-essence', 'grated-mirrorball'];
  await startGame(page);
  await walkTo(page, 'corner-shop');
  await send(
    page,
    ...['mumblemoss', ...additives].map((itemId) => ({ type: 'buy', itemId, amount: 2 })),
  );
  await walkTo(page, 'garage-slot-1');
  const mixer = await open(page, 'Mixer');
  for (const name of [/^Canned/, /^Spare/, /^Grated/, /^Rubber/]) {
    await press(mixer, name);
  }
  await page.mouse.move(0, 0);
  await settle(page);
  await save('cookgame-mixer');
}

/** Three neighbours are gathered outside the shop, and each is sold a different recipe. */
async function goodMorning(page: Page, save: Save) {
  const deals = [
    ['doris', 1.5, -12.7, ['bubble-pips', 'spare-boing', 'canned-laughter', 'duck-essence']],
    ['vicar', 7.15, -12.5, ['leftover-tuesday', 'last-word', 'dragon-sigh']],
    ['kevin', 5.35, -13.4, ['moon-crumbs', 'leftover-tuesday']],
  ].map(([customerId, x, z, steps], index) => {
    const product = mixAll({ baseId: 'moonturnip', effects: [] }, steps as string[]);
    const batch = { ...product, id: 900 + index, form: 'bag', steps, quality: 90, amount: 10 };
    return { customerId, x, z, batch };
  });
  await startGame(
    page,
    { batches: deals.map(({ batch }) => batch), nextId: 910 },
    { sandbox: true },
  );
  await page.addStyleTag({ content: '.hud, .tags, .shell-pause { visibility: hidden }' });
  await page.mouse.move(640, 400);
  await page.mouse.down();
  await page.mouse.move(622, 330);
  await page.mouse.up();
  for (let notch = 0; notch < 4; notch++) {
    await page.mouse.wheel(0, -100);
  }
  await page.evaluate(() => Object.assign(window.__t.state.player, { x: 3.7, z: -12.2 }));
  await settle(page, 3);
  await page.evaluate((all) => {
    const { state, send: sell } = window.__t;
    state.police.officers = [];
    for (const { customerId, x, z, batch } of all) {
      Object.assign(state.customers.find(({ id }) => id === customerId).walker, { x, z });
      sell({ type: 'sell', customerId, batchId: batch.id });
    }
  }, deals);
  await page.keyboard.press('Space');
  await settle(page, 0.42);
  await save('cookgame');
}

async function nightOut(page: Page, save: Save) {
  await startGame(page, { minutes: 21 * 60 }, { sandbox: true });
  await send(page, { type: 'travel', placeId: 'boutique' });
  await walkTo(page, async () => ({ x: 46, z: -9.5 }));
  await turnToward(page, { x: 75, z: -14 });
  await page.keyboard.press('KeyB');
  await hold(page, ['KeyA'], 0.1);
  await settle(page, 3);
  await save('cookgame-night');
}

async function favourAndFete(page: Page, save: Save) {
  const standAt = (spot: object) =>
    page.evaluate((wanted) => Object.assign(window.__t.state.player, wanted), spot);
  const carry = ({ additives: steps, effects }: Mix, id: number) =>
    page.evaluate((batch) => window.__t.state.batches.push(batch), {
      id,
      form: 'bag',
      baseId: 'wobblejelly',
      effects,
      steps,
      quality: 80,
      amount: 1,
    });
  await startGame(page, { nextId: 910 }, { sandbox: true });
  await carry({ additives: ['cloud-trimmings'], effects: ['floaty'] }, 900);
  await standAt({ x: 9, z: -13 });
  await press(await open(page, 'Doris Plinth'), 'Do the favour');
  await settle(page, 0.6);
  await settle(page, 0.7);
  await save('cookgame-favour');
  await press(page, 'Carry on');

  const showdown = await page.evaluate(() => Object.assign(window.__t.state.showdown, { day: 1 }));
  await carry(
    mixesOnSale(RULES.all, 9).find(({ effects }) => wouldWin(showdown, effects))!,
    901,
  );
  await standAt(FETE_SPOT);
  await press(await open(page, 'The fête'), /^Enter: /);
  for (let judge = 0; judge < 3; judge++) {
    await page.keyboard.press('Enter');
  }
  await settle(page, 0.6);
  await settle(page, 0.4);
  await save('cookgame-fete');
}

export async function capture(page: Page, save: Save) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await mixing(page, save);
  await goodMorning(page, save);
  await nightOut(page, save);
  await favourAndFete(page, save);
}
