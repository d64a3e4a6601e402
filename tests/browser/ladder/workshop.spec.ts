import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import {
  downloadedBy,
  expect,
  expectAccessible,
  runCommand,
  test,
  waitForHarness,
} from '../support';
import { createWave, dropFile } from './player';

// Each click would otherwise wait for a card to finish sliding in.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

const theGame = (page: Page) => page.getByRole('region', { name: 'The game' });
const theText = (page: Page) => page.getByRole('textbox', { name: /^The text of/ });
const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).click();

async function begin(page: Page, startingPoint = 'Start a new story') {
  // A draft has no ticks, so holding the clock only spares the frames.
  await page.goto('ladder/workshop/?harness=manual');
  await press(page, startingPoint);
  await expect(page.getByText('No problems')).toBeVisible();
}

async function openTool(page: Page, name: string) {
  await page
    .getByRole('tablist', { name: 'Tools' })
    .getByRole('tab', { name, exact: true })
    .click();
}

async function typeAfter(page: Page, words: string, text: string) {
  // A click in the same frame as its scroll can land on the line that was there before.
  await expect(async () => {
    await theText(page).getByText(words).click();
    expect(await page.locator('.cm-activeLine').innerText()).toContain(words);
  }).toPass();
  await page.keyboard.press('End');
  await page.keyboard.insertText(text);
}

function download(page: Page, name: RegExp) {
  return downloadedBy(page, () => press(page, name));
}

test('an author edits a pack, mends a marked mistake, plays it and downloads it', async ({
  page,
}) => {
  await begin(page);
  await typeAfter(
    page,
    'label: Light the lamp',
    ' </script> $& #42\n        requires: [mony >= 3]',
  );
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText(
    /Line 18.*"mony".*"money"/,
  );
  await expect(
    page.locator('.cm-line', { hasText: 'requires' }).locator('.cm-lintRange-error'),
  ).toHaveText('mony');
  await expect(theGame(page)).toContainText('the last version that had no mistakes');
  await expectAccessible(page);

  await press(page, 'Fix it');
  await expect(page.getByText('No problems')).toBeVisible();
  await press(page, /Light the lamp <\/script> \$& #42/);
  await expect(theGame(page)).toContainText('It takes forty matches');

  await typeAfter(page, 'title: The Lighthouse', ' Returns');
  await expect(page.getByRole('heading', { name: 'The Lighthouse Returns' })).toBeVisible();
  await expect(theGame(page)).toContainText('Day 2');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Home');
  await page.keyboard.insertText('id: another # was ');
  await expect(theGame(page)).toContainText('Day 1');

  await press(page, 'Download');
  const pack = await download(page, /The pack/);
  expect(readFileSync(pack, 'utf8')).toContain('requires: [money >= 3]');
  expect(runCommand('ladder', 'validate', pack).ok).toBe(true);

  await page.goto(pathToFileURL(await download(page, /The game/)).href);
  await press(page, 'Begin');
  await expect(
    page.getByRole('button', { name: /Light the lamp <\/script> \$& #42/ }),
  ).toBeVisible();
});

test('a card that is added can be typed over and played at once, and a draft outlives a reload', async ({
  page,
}) => {
  await begin(page);
  await theGame(page).getByRole('tab', { name: 'People' }).click();
  await press(page, 'Add a card');
  await page.keyboard.insertText('seal');
  await page.keyboard.press('Tab');
  await page.keyboard.insertText('A seal on the step');
  const card = theGame(page).getByRole('heading', { name: 'A seal on the step' });
  await expect(card).toBeVisible();
  await expect(theGame(page)).not.toContainText('was removed');

  await theGame(page).getByRole('tab', { name: 'People' }).click();
  await theText(page).press('ControlOrMeta+Enter');
  await expect(card).toBeVisible();
  await expect(page.getByText('No problems')).toBeVisible();

  await page.keyboard.press('ControlOrMeta+Home');
  await typeAfter(page, 'startingStage: lodger', 'ish');
  await page.keyboard.press('Tab');
  expect(await page.locator('.cm-activeLine').textContent()).toBe('  startingStage: lodgerish');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(theText(page)).not.toBeFocused();
  await page.reload();
  await expect(theText(page)).toContainText('startingStage: lodgerish');
  await expect(theGame(page)).toContainText('Nothing to play yet');
});

test('the tools say why a card cannot come, change that, and jump to it', async ({ page }) => {
  await begin(page);
  const inspector = page.getByRole('listitem').filter({ hasText: 'The inspector' });
  await openTool(page, 'Cards');
  await expect(inspector).toContainText('It needs skill >= 6 (it is 0).');
  await expectAccessible(page);

  await openTool(page, 'State');
  await page.getByRole('spinbutton', { name: 'Skill' }).fill('7');
  await expectAccessible(page);
  await openTool(page, 'Cards');
  await expect(inspector).toContainText('chance of coming up');
  await press(page, 'Play inspector');
  await expect(theGame(page)).toContainText('nothing has hit the island');

  await openTool(page, 'Map');
  await press(page, 'A postcard');
  await expect(page.locator('.cm-activeLine')).toContainText('id: postcard');
});

test('words are searched, counted and spell-checked, and a stat is renamed in every file', async ({
  page,
}) => {
  await begin(page);
  const more =
    'events:\n  - id: till\n    stage: lodger\n    weight: 1\n    description: Your money is {{money}}.\n    options: [{ id: count, label: Count it, effects: [money add 1] }]\n';
  await dropFile(page, 'more.yaml', more, theText(page));
  await theText(page).getByText('Your money is').click();
  await expect(page.getByText(/^5 words on this card · \d+ words in 6 cards$/)).toBeVisible();
  await expect(theText(page)).toHaveAttribute('spellcheck', 'true');
  const unchecked = await theText(page).locator('[spellcheck=false]').allTextContents();
  expect(unchecked).toEqual(expect.arrayContaining(['lodger', '{{money}}', 'money add 1']));
  expect(unchecked.join()).not.toMatch(/Your|Count it/);

  await openTool(page, 'Find');
  await page.getByLabel('Search for').fill('money');
  await page.getByLabel('Its id now').fill('money');
  await page.getByLabel('Its new id').fill('cash');
  await press(page, /^Rename$/);
  await expect(page.getByText('Renamed money to cash, in 2 files.')).toBeVisible();
  const matches = page.getByRole('list', { name: 'Matches' }).getByRole('button');
  await expect(matches).toHaveText([
    /Keep the money/,
    /formerly: \[money\]/,
    /Your money is {{cash}}/,
  ]);
  await expectAccessible(page);
  await press(page, 'Undo that');
  await matches.last().click();
  await expect(page.locator('.cm-activeLine')).toContainText('[money add 1]');
  await expect(page.getByText('No problems')).toBeVisible();
});

test('a dropped picture and music go on a card, are stored once, and leave in the one-file game', async ({
  page,
}) => {
  const picture =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10"><path fill="#27a" d="M0 0h30v10H0z"/><circle cx="15" cy="5" r="2" fill="#fd4"/></svg>';
  await page.addInitScript(() => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      return play.call(this).then(() => (window.isMusicLooping = this.loop));
    };
  });
  await begin(page);
  await dropFile(page, 'sea.svg', picture, theText(page).getByText('once: true').first());
  await page.getByLabel('What does it show').fill('The sea: flat');
  await press(page, 'Show it on the card the_note');
  await expect(theGame(page).getByRole('img', { name: 'The sea: flat' })).toBeVisible();
  await dropFile(page, 'hum.wav', createWave(), theText(page).getByText('once: true').first());
  await press(page, 'Loop it as music');
  await page.waitForFunction(() => window.isMusicLooping);
  await page.reload();
  await expect(theGame(page).getByRole('img', { name: 'The sea: flat' })).toBeVisible();

  await press(page, 'Download');
  const zip = await download(page, /as a zip/);
  const game = await download(page, /The game/);
  expect(readFileSync(game, 'utf8').split(btoa(picture))).toHaveLength(2);
  await page.goto('ladder/?harness');
  await page.getByLabel('A pack’s files').setInputFiles(zip);
  await press(page, 'Begin');
  await page.reload();
  await expect(page.getByRole('img', { name: 'The sea: flat' })).toBeVisible();
  await waitForHarness(page);
  expect(await page.evaluate(() => window.__t.save())).not.toMatch(/base64|<svg/);

  await page.goto(pathToFileURL(game).href);
  await press(page, 'Begin');
  await expect(page.getByRole('img', { name: 'The sea: flat' })).toHaveJSProperty(
    'naturalWidth',
    300,
  );
  await page.waitForFunction(() => window.isMusicLooping);
});

test('a spreadsheet is dropped, mended in its cell, played and mapped', async ({ page }) => {
  const sheet = [
    'Act two',
    'Event;Stage;Weight;Title;Description;Option;Label;Effects;Next;Notes',
    'gull;lodger;2,5;A gull;It wants your chips.;feed;Give it one;mony add -1;flock;check this',
    ';;;;;run;Run;;;',
    'flock;lodger;0;Its friends;It has told the others.;all;Give up the bag;;;',
  ].join('\r\n');
  await begin(page);
  await dropFile(page, 'gulls.csv', sheet);
  await page.getByRole('list', { name: 'Problems' }).getByText('gulls.csv, H3').click();
  const cell = page.getByRole('textbox', { name: 'H3, Effects' });
  await expect(cell).toBeFocused();
  await expect(cell).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(page);
  await cell.fill('a slip');
  await press(page, 'Undo');
  await expect(cell).toHaveValue('mony add -1');
  await cell.fill('money add -1');
  await page.getByRole('textbox', { name: 'G3, Label' }).press('Home');
  await page.keyboard.type('"Just" one; ');
  await expect(page.getByText('No problems')).toBeVisible();
  await press(page, 'Play it');
  await expect(
    theGame(page).getByRole('button', { name: '"Just" one; Give it one' }),
  ).toBeVisible();
  await openTool(page, 'Map');
  await expect(page.locator('[data-kind=scene]')).toHaveText('feed');
  await press(page, 'Its friends');
  await expect(page.getByRole('textbox', { name: 'A5, Event' })).toBeFocused();

  await begin(page, 'Una vida');
  await expect(
    theGame(page).locator('[lang^=es]').getByRole('list', { name: 'Respuestas' }),
  ).toBeVisible();
});

test('a playtest names what is out of reach', async ({ page }) => {
  await begin(page);
  await typeAfter(page, 'label: Row after her', '\n        requires: [money >= 500]');
  await openTool(page, 'Playtest');
  await press(page, 'Run the playtest');
  const findings = page.getByRole('list', { name: 'Out of reach' });
  await expect(findings).toContainText('postcard was never dealt');
  await expect(findings).toContainText('the_note never had “row” open');
  await expect(page.getByText('4 of 5 cards were seen')).toBeVisible();
  await expectAccessible(page);
});

test("a playtester's notes are set beside their cards", async ({ page }) => {
  const note = {
    turn: 3,
    stage: 'lodger',
    event: 'fog',
    option: 'moo',
    rating: 2,
    text: '<b>Dull</b>',
    state: { money: 77 },
  };
  const feedback = {
    kind: 'ladder-feedback',
    version: 1,
    pack: 'lighthouse',
    seed: 's',
    player: 'Maud',
    notes: [note],
  };
  const open = (text: string) =>
    page.getByLabel('Open a feedback file').setInputFiles({
      name: 'notes.json',
      mimeType: 'application/json',
      buffer: Buffer.from(text),
    });
  await begin(page);
  await openTool(page, 'Feedback');
  await open('{}');
  await expect(page.getByRole('dialog')).toContainText('This is not a feedback file');
  await press(page, 'OK');

  await open(JSON.stringify(feedback));
  await expect(page.getByRole('dialog')).toContainText('written on “lighthouse”');
  await press(page, 'Open it anyway');
  await expect(page.getByRole('list', { name: 'Feedback' })).toContainText(
    /The foghorn is broken.*<b>Dull<\/b>.*Make the noise yourself/,
  );
  await expectAccessible(page);
  await press(page, 'Play it with their stats');
  await expect(theGame(page)).toContainText('You have $77');

  const earlier = { ...feedback, notes: [{ ...note, turn: 1, text: 'Too foggy' }] };
  await openTool(page, 'Write');
  await dropFile(page, 'earlier.json', JSON.stringify(earlier), theText(page));
  await press(page, 'Open it anyway');
  await press(page, 'Clear the notes');
  await press(page, 'Keep them');
  await expect(page.getByRole('list', { name: 'Feedback' })).toContainText(/Too foggy.*Dull/);
  await openTool(page, 'Write');
  await dropFile(
    page,
    'game.html',
    '<!doctype html><script type="application/json" id="pack">',
    theText(page),
  );
  await expect(page.getByRole('dialog')).toContainText('a finished game in one web page');
  await press(page, 'OK');
  await expect(theText(page)).not.toContainText(/ladder-feedback|doctype/);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 } });

  test('every tool can be used at 150%', async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.addInitScript(() => (localStorage['oddjobs:settings'] = '{"interfaceSize":1.5}'));
    await begin(page, 'The Sea Wall');
    for (const tab of await page.getByRole('tablist', { name: 'Tools' }).getByRole('tab').all()) {
      await tab.click();
      const cutOff = await page
        .locator('.workshop :is(button, input, select, .cm-editor):not(.workshop-plot *):visible')
        .evaluateAll((all) =>
          all
            .filter((each) => each.getBoundingClientRect().right > innerWidth + 1)
            .map((each) => each.outerHTML.slice(0, 80)),
        );
      expect.soft(cutOff).toEqual([]);
    }
    await openTool(page, 'Write');
    expect.soft((await page.locator('.cm-editor').boundingBox()).height).toBeGreaterThan(200);
    await expectAccessible(page);
  });

  test('a pack of many files gains one, and comes back from its zip', async ({ page }) => {
    await begin(page, 'My Lemonade Business');
    await press(page, 'New, rename or delete a file');
    await page.getByLabel('File name').fill('extras');
    await press(page, 'New file');
    await press(page, 'Add a card');
    await press(page, 'Play it');
    await expect(theGame(page).getByRole('heading', { name: 'A new card' })).toBeVisible();

    await press(page, 'Download');
    const zip = await download(page, /as a zip/);
    await page.goto('ladder/workshop/');
    await expectAccessible(page);
    await page.getByLabel('Open a pack').setInputFiles(zip);
    await page.getByRole('combobox', { name: 'File' }).selectOption('extras.yaml');
    await expect(theText(page)).toContainText('title: A new card');

    await page.goto('ladder/');
    await page.getByLabel('A pack’s files').setInputFiles(zip);
    await expect(page.getByRole('button', { pressed: true })).toContainText('Your pack');
  });
});
