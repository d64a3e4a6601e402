import { expect, expectAccessible, step, test } from '../support';
import { startGame, stateOf } from './player';

test.use({ viewport: { width: 960, height: 600 }, reducedMotion: 'reduce' });

test('a player plans a recipe, hands it to a mixer, and runs the town from the panel', async ({
  page,
}) => {
  await startGame(
    page,
    { dilemma: { id: 'tax', luck: 0.9, secondsLeft: 200 }, heat: 40 },
    { sandbox: true },
  );
  const panel = page.getByRole('dialog');
  const press = (name, within = panel) => within.getByRole('button', { name, exact: true }).click();
  const card = (name) => panel.getByRole('listitem', { name });
  const turnTo = async (tab) => {
    await panel.getByRole('tab', { name: tab }).click();
    await expectAccessible(page);
  };

  await page.keyboard.press('KeyJ');
  await press('Planner');
  await press('8');
  // Both presses come in one task, so the worker can't finish in between on any machine.
  await panel
    .getByRole('button', { name: 'Find the best' })
    .evaluate(async (button: HTMLElement) => {
      button.click();
      await Promise.resolve();
      document.querySelector<HTMLElement>('.journal-plan button').click();
    });
  await expect(panel).toContainText('The planner tries every recipe');
  await press('3');
  await press('Nautical');
  await press('Find the best');
  await press('Note it in the journal');
  await press('Recipes');
  await press('Name it');
  expect((await stateOf(page)).tally.recipesNamed, 'a gamepad cannot type').toBe(1);
  await panel.getByLabel('Recipe name').fill('<b>Sea Legs</b>');
  await page.keyboard.press('Enter');
  await expectAccessible(page);
  const [recipe] = (await stateOf(page)).recipes;
  expect(recipe).toMatchObject({
    name: '<b>Sea Legs</b>',
    effects: expect.arrayContaining(['nautical']),
  });

  await turnTo('Staff');
  await press('Hire, $240', card('Wilf Whisk'));
  await step(page, 2);
  await expect(card('Wilf Whisk')).toContainText('<b>Sea Legs</b>');
  await expect(card('Wilf Whisk')).toContainText('Hard at work');

  await turnTo('Trouble');
  await panel.getByRole('button', { name: /^Register as a religion/ }).click();
  await expect(panel).toContainText('You are due a rebate');
  await press('Truce, $3,000', card('The Yacht Club'));
  await expect(card('The Yacht Club')).toContainText('Their turf costs you nothing');

  await turnTo('Estate');
  await press('Maison Dubious');
  await panel.getByRole('button', { name: /^Hold Music/ }).click();
  expect((await stateOf(page)).supplies['hold-music'], 'sent by pigeon to a shut shop').toBe(41);
  await page.keyboard.press('KeyO');
  await press('Buy, $1,000,000', card('The Moon'));
  await expect(panel).toContainText('When do I get my garage back?');
  await press('Carry on regardless');
  await page.keyboard.press('KeyL');
  await expect(panel.getByRole('row', { name: 'Luxuries' })).toContainText('−$1,000,000');
  await turnTo('People');
});
