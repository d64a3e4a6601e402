import type { Page } from '@playwright/test';

const SETTLE_MILLISECONDS = 900;
/** The library shows its picture as a thumbnail, where the whole desk could not be read. */
const CLOSE_UP = `
  .ladder-screen-grid > :not([data-pane='card']), .shell-pause { visibility: hidden }
  .ladder-card-pane { position: fixed; inset: 20px 0 auto; max-width: 640px; zoom: 1.65 }
  .ladder-card { --title-size: 36px }
`;

export async function capture(page: Page, save: (name: string) => Promise<void>): Promise<void> {
  async function begin(coverIndex: number): Promise<void> {
    await page.goto('ladder/?harness=manual');
    await page.locator('.ladder-cover').nth(coverIndex).click();
    await page.getByRole('button', { name: 'start a new game' }).click();
    await page.locator('.ladder-option').first().waitFor();
    await page.mouse.move(0, 0);
    await page.waitForFunction(() => '__t' in window);
  }

  /** Lets the expert play for some turns, and on to a card with a face, three answers and few enough words. */
  async function playToGoodCard(leastTurns: number, mostCharacters: number): Promise<void> {
    await page.evaluate(
      async (wanted) => {
        const { pack } = window.__t.state.rulebook;
        await window.__t.start({ seed: 'picture', pack });
        window.__t.play('expert', wanted.leastTurns, 'picture');
        for (let extra = 0; extra < 100; extra++) {
          const { character, options, text, title, step } = window.__t.card();
          if (
            character &&
            title &&
            step === 0 &&
            options.length === 3 &&
            text.length <= wanted.mostCharacters
          ) {
            return;
          }
          window.__t.play('random', 1, 'picture');
        }
        throw new Error('No card would make a good picture.');
      },
      { leastTurns, mostCharacters },
    );
  }

  async function shoot(name: string): Promise<void> {
    await page.waitForTimeout(SETTLE_MILLISECONDS);
    await save(name);
  }

  await begin(0);
  await playToGoodCard(24, 280);
  await shoot('ladder-desk');

  await playToGoodCard(6, 190);
  const closeUp = await page.addStyleTag({ content: CLOSE_UP });
  await shoot('ladder');
  await closeUp.evaluate((style: Element) => style.remove());

  await page.evaluate(() => window.__t.play('expert', 200, 'picture'));
  await page.keyboard.press('KeyR');
  await shoot('ladder-retrospective');

  await begin(1);
  await playToGoodCard(12, 280);
  await shoot('ladder-lemonade');
  await begin(2);
  await playToGoodCard(24, 280);
  await shoot('ladder-wildwest');
}
