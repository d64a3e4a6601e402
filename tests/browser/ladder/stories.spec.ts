import { readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from '../support';
import { begin, dropFile, openAnswers } from './player';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const VOYAGE = readFileSync(new URL('voyage.yaml', import.meta.url), 'utf8');

test('a story goes from its opening through an action and a scene to its end, and is remembered', async ({
  page,
}) => {
  const button = (name) => page.getByRole('button', { name });
  const card = page.getByRole('article');
  await page.goto('ladder/');
  await dropFile(page, 'voyage.yaml', VOYAGE);
  await expect(page.getByRole('heading', { name: 'The Voyage' })).toBeVisible();
  await page.getByLabel('Your name').fill('Ines');
  await begin(page, { opening: true });
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Before it all began');
  await button('A cook Fed first and blamed first.').click();
  await button('Continue').press('Enter');
  await expect(card).toContainText(/The storm.*Third watch.*Coins −\$1/);
  await expect(card.locator('.ladder-prose strong')).toHaveText('not');
  await expectAccessible(page);

  await page.keyboard.press('a');
  await expect(button(/Stand Odile a rum.*Coins \$3/)).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(card.locator('em')).toHaveText('real');
  await expect(button('Swab the deck')).toBeDisabled();
  await button('Continue').press('Enter');
  await expect(button('Stand Odile a rum')).toContainText('Needs Coins $3 (now $1)');

  await page.keyboard.press('Digit1');
  await expect(card).toContainText(/Ask what she needs.*Two more hands/);
  await page.keyboard.press('Digit1');
  await page.keyboard.press('Enter');
  await expect(card).toContainText('Promoted');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Day 1');
  await page.keyboard.press('Digit1');
  await expect(card).toContainText(/keep still.*Landfall/);
  await page.keyboard.press('Enter');
  await expect(card).toContainText(
    /The Pilot.*New in your cabinet.*Carried into your next life\s*Salt 1/,
  );
  await expect(button('Not yet')).toBeHidden();
  await button('Share').click();
  await page.getByRole('dialog').getByRole('img').waitFor();
  await page.keyboard.press('Escape');

  await button('Live another life').first().click();
  // The ending has a Cabinet button too, which stays until the career is saved.
  await expect(page.getByLabel('Your name')).toBeVisible();
  await button('Cabinet').press('Enter');
  await expect(page.getByRole('dialog')).toContainText(
    /Epitaphs 1 of 2.*The Pilot.*Ines.*Voyages 1 of 2/,
  );
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await begin(page, { opening: true });
  await expect(card).toContainText('They still talk of Ines.');
  await expect(page.getByRole('region', { name: 'You' })).toContainText('Salt 1');
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test('actions that wait for an unread outcome say so, and lead back to it', async ({ page }) => {
    await page.goto('ladder/');
    await dropFile(page, 'voyage.yaml', VOYAGE);
    await expect(page.getByRole('heading', { name: 'The Voyage' })).toBeVisible();
    await begin(page, { opening: true });
    await openAnswers(page).first().press('Enter');
    await page.keyboard.press('a');
    await expect(page.getByRole('button', { name: 'Swab the deck' })).toBeDisabled();
    await page.getByRole('button', { name: 'Finish with the card first' }).press('Enter');
    await expect(page.getByRole('button', { name: 'Continue' })).toBeVisible();
  });

  test('at 150%, an Arabic pack runs right to left, with no word of ours in English', async ({
    page,
  }) => {
    const fetched = [];
    page.on('request', (request) => fetched.push(request.url()));
    await page.addInitScript(() => (localStorage['oddjobs:settings'] = '{"interfaceSize":1.5}'));
    const pack = {
      id: 'souk',
      title: 'السوق',
      language: 'ar',
      startingStage: 'stall',
      stages: [{ id: 'stall', name: 'البسطة' }],
      state: { dates: { initial: 3, label: 'التمر' } },
      messages: { 'play.continue': 'هيا' },
      events: [
        {
          id: 'buyer',
          stage: 'stall',
          weight: 1,
          title: 'زبون',
          description: 'يسأل عن السعر للمرة الثالثة.',
          options: [
            {
              id: 'sell',
              label: 'بِعه حبة',
              effects: ['dates add -1'],
              outcome: 'يأكلها ويسأل عن السعر.',
            },
          ],
        },
      ],
    };
    async function expectArabic(scope = page.locator('body')) {
      const labels = await scope
        .locator('[aria-label]')
        .evaluateAll((all) => all.map((each) => each.ariaLabel));
      expect([await scope.innerText(), ...labels].join('\n').match(/[a-z]{2,}/gi)).toBeNull();
    }
    await page.goto('ladder/');
    await dropFile(page, 'souk.json', JSON.stringify(pack));
    await page.getByRole('button', { name: 'لعبة جديدة' }).click();
    await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
    await expect(page.locator('html')).toHaveAttribute('lang', 'ar');
    await page.getByRole('button', { name: 'بِعه حبة' }).waitFor();
    await page.keyboard.press('Digit1');
    await expect(page.getByRole('button', { name: 'هيا' })).toBeInViewport();
    for (const tab of await page.getByRole('tab').all()) {
      await tab.press('Enter');
      await expectArabic();
    }
    await expectAccessible(page);
    await page.keyboard.press('KeyR');
    await page.getByRole('article', { name: 'حصاد المسيرة' }).waitFor();
    await expectArabic();
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
    await expectArabic(page.getByRole('dialog'));
    expect(
      new Set(fetched.flatMap((url) => /\/(ar|de|es|fr|ja|pt|ru|zh)-[^/]*$/.exec(url)?.[1] ?? [])),
    ).toEqual(new Set(['ar']));
  });
});
