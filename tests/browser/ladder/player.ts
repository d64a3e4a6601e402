import type { Page } from '@playwright/test';
import { packOf } from '../../ladder/fixture';
import { expect, waitForHarness } from '../support';

export const AWKWARD_TEXT =
  '</script><!-- $& $1 #42 <b>bold</b> <img src=x onerror="document.title=1"> &amp;';

/** Puts text that could be taken for markup in every place where a pack has text. */
export function createAwkwardPack() {
  const text = AWKWARD_TEXT;
  const option = {
    id: 'go',
    label: text,
    outcome: text,
    turningPoint: text,
    effects: ['score add 1'],
  };
  return packOf([{ title: text, description: text, character: 'ada', options: [option] }], {
    title: text,
    intro: text,
    state: { score: { initial: 0, label: text } },
    characters: [{ id: 'ada', name: text, description: text }],
  });
}

export async function begin(page: Page, { opening = false } = {}) {
  await page.getByRole('button', { name: 'start a new game' }).click();
  await expect(page.getByRole('list', { name: 'Answers' })).toBeVisible();
  if (!opening) {
    await passOpening(page);
  }
}

export function openAnswers(page: Page) {
  return page.getByRole('list', { name: 'Answers' }).getByRole('button', { disabled: false });
}

// These run for every card, so they find by class and press keys: a role or a click costs several times as much.
const theTurn = (page: Page) => page.locator('.ladder-masthead h1 span');

/** Answers any opening cards, so that the first turn is on the desk. */
async function passOpening(page: Page) {
  if ((await theTurn(page).textContent()) === 'Before it all began') {
    await playTurn(page);
  }
}

/** Answers with the first open option, and reads on until the next card. */
async function playCard(page: Page) {
  await page.locator('.ladder-option[data-first]').first().press('Enter');
  // The focus goes to Continue or, in a scene, straight to the next card.
  await page.locator('.ladder-continue:focus, article:focus').waitFor({ state: 'attached' });
  while (await page.locator('.ladder-continue').count()) {
    await page.keyboard.press('Enter');
  }
}

/** Plays a turn, through every card of its scene. */
export async function playTurn(page: Page) {
  const turn = await theTurn(page).textContent();
  do {
    await playCard(page);
  } while ((await theTurn(page).textContent()) === turn);
}

export async function dropFile(
  page: Page,
  name: string,
  content: string | Buffer,
  on = page.getByRole('main'),
) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...Buffer.from(content)] },
  );
  const { x, y } = await on.boundingBox();
  await on.evaluate(
    (element, drop) =>
      element.dispatchEvent(new DragEvent('drop', { ...drop, bubbles: true, cancelable: true })),
    { dataTransfer, clientX: x + 2, clientY: y + 2 },
  );
}

/** Begins the chosen pack from a known seed. The page needs `?harness`. */
export async function startSeed(page: Page, seed: string, options = {}) {
  await waitForHarness(page);
  await page.evaluate(
    (wanted) => window.__t.start({ pack: window.__t.state.rulebook.pack, ...wanted }),
    { seed, ...options },
  );
  await expect(openAnswers(page).first()).toBeVisible();
  await passOpening(page);
}

/** A quarter of a second of silence, as a WAV file. */
export function createWave() {
  const header =
    '52494646f407000057415645666d74201000000001000100401f0000401f00000100080064617461d0070000';
  return Buffer.concat([Buffer.from(header, 'hex'), Buffer.alloc(2000, 128)]);
}
