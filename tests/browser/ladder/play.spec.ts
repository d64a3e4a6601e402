import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { stringify } from 'yaml';
import { siteFolder } from '../../../scripts/host-site';
import { embedPack } from '../../../src/games/ladder/pack/one-file';
import { createFixture } from '../../ladder/fixture';
import { plugInGamepad } from '../gamepad';
import {
  downloadedBy,
  expect,
  expectAccessible,
  expectReplayMatches,
  step,
  test,
  waitForHarness,
} from '../support';
import { AWKWARD_TEXT, begin, createAwkwardPack, dropFile, openAnswers, playTurn } from './player';

// Each click would otherwise wait for a card to finish sliding in.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function download(page, buttonName: string) {
  const button = page.getByRole('button', { name: buttonName });
  return readFileSync(await downloadedBy(page, () => button.click()));
}

test('twenty turns, a reload to the same card, and the retrospective as a challenge', async ({
  page,
  browser,
}) => {
  const scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.body()),
  );
  await page.goto('ladder/?harness=manual');
  await page.getByLabel('Your name').fill('Kit');
  await expectAccessible(page);
  await begin(page);
  for (let turn = 0; turn < 20; turn++) {
    await playTurn(page);
  }
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Day 21');
  await expectAccessible(page);
  await expectReplayMatches(page);
  const bodies = await Promise.all(scripts);
  expect(bodies.reduce((bytes, body) => bytes + gzipSync(body).length, 0)).toBeLessThan(250_000);
  expect(bodies.join('')).not.toContain('WebGLRenderer');
  page.removeAllListeners('response');

  const card = await page.getByRole('article').innerText();
  await page.reload();
  await expect(page.getByRole('article')).toHaveText(card, { useInnerText: true });

  await page.getByRole('button', { name: 'Retire', exact: true }).click();
  const story = page.getByRole('article', { name: 'Retrospective' });
  await expect(story).toContainText(/Over 20 days, Kit went|Kit spent 20 days/);
  await expect(story.getByRole('figure').first()).toBeVisible();
  await expect(story).toContainText('Who they became');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Share' }).click();
  expect((await download(page, 'Save picture')).subarray(1, 4).toString()).toBe('PNG');

  const link = new URL(await page.getByLabel('Challenge link').inputValue());
  const friend = await browser.newPage();
  await friend.goto(`${link.origin}${link.pathname}?harness=manual${link.hash}`);
  await waitForHarness(friend);
  const start = () => [
    window.__t.state.seed,
    window.__t.state.diary[0]?.event ?? window.__t.card().event,
  ];
  expect(await friend.evaluate(start)).toEqual(await page.evaluate(start));
  await friend.getByRole('button', { name: 'Retire', exact: true }).click();
  await expect(friend.getByRole('region', { name: 'Challenge' })).toContainText(/You.*To beat/);
  await friend.close();
});

test('keys alone play a card, note it and export the note', async ({ page }) => {
  await page.goto('ladder/?harness=manual');
  await begin(page);
  await waitForHarness(page);
  const { event, options } = await page.evaluate(() => window.__t.card());
  await page.keyboard.press('Digit1');
  await expect(page.getByRole('button', { name: 'Continue' })).toBeFocused();
  await page.keyboard.press('KeyN');
  await page.getByRole('button', { name: '4 of 5 stars' }).press('Enter');
  await page.getByLabel('Your note').pressSequentially('r 1');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.getByRole('tab', { selected: true }).press('ArrowLeft');
  expect(JSON.parse(await download(page, 'Export notes'))).toMatchObject({
    pack: 'corporateladder',
    seed: expect.any(String),
    notes: [
      {
        turn: 1,
        event,
        option: options[0].id,
        rating: 4,
        text: 'r 1',
        state: { money: expect.any(Number) },
      },
    ],
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  for (const [index, style] of ['memo', 'crayon', 'poster'].entries()) {
    test(`the ${style} pack plays by touch, and every tab is accessible`, async ({ page }) => {
      await page.goto('ladder/?harness=manual');
      await page
        .getByRole('group', { name: 'Settings to play in' })
        .getByRole('button')
        .nth(index)
        .tap();
      await begin(page);
      await expect(page.locator('html')).toHaveAttribute('data-style', style);
      await openAnswers(page).first().tap();
      await expect(page.getByRole('button', { name: 'Continue' })).toBeInViewport();
      const pins = page.locator('.ladder-pins');
      const { height } = await pins.boundingBox();
      await pins.locator('bdi').evaluateAll((all) => all.forEach((each) => each.append(',000')));
      expect((await pins.boundingBox()).height, 'long numbers add no line').toBe(height);
      const isWhole = (label) => label.offsetHeight < 20 || label.textContent.includes(' ');
      for (const label of await page.getByRole('tab').locator('span').all()) {
        expect(await label.evaluate(isWhole), 'no word of a tab is split').toBe(true);
      }
      await expectAccessible(page);
      for (const tab of (await page.getByRole('tab').all()).slice(1, 4)) {
        await tab.tap();
        await expectAccessible(page);
      }
    });
  }
});

test('a phone on its side shows the way in, and every answer, without scrolling', async ({
  page,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await page.goto('ladder/?harness=manual');
  await expect(page.getByRole('button', { name: 'start a new game' })).toBeInViewport();
  await begin(page);
  await expect(openAnswers(page).last()).toBeInViewport();
});

test('a stat that nears trouble is marked, and a note says what is coming', async ({ page }) => {
  await page.goto('ladder/?harness=manual');
  await page.getByRole('button', { name: 'Practice' }).click();
  const file = page.getByRole('spinbutton', { name: 'HR file' });
  const note = page.getByText('At 50 pages there is a hearing.');
  await file.fill('39');
  await expect(note).toBeHidden();
  await file.fill('40');
  await expect(note).toBeVisible();
  await expect(page.getByRole('img', { name: 'In danger' })).toBeVisible();
  await expectAccessible(page);
});

test('a dropped pack is refused with its errors, then played, then updated under its save', async ({
  page,
}) => {
  const text = stringify(createFixture());
  await page.goto('ladder/?harness=manual');
  await dropFile(page, 'mine.yaml', text.replace('money add -30', 'mony add -30'));
  await expect(page.getByRole('dialog')).toContainText(
    /mine.yaml, line \d+ "mony" is not declared. Did you mean "money"\?/,
  );
  await page.keyboard.press('Escape');

  await dropFile(page, 'mine.yaml', text);
  await expect(page.getByRole('heading', { name: 'Fixture' })).toBeVisible();
  await page.getByRole('button', { name: 'Practice' }).click();
  await page.getByLabel('Deal a card').selectOption('work');
  const locked = page.getByRole('button', { name: 'Buy a key' });
  await expect(locked).toContainText('Needs Money $30 (now $10)');
  await page.getByRole('spinbutton', { name: 'Money' }).fill('30');
  await expect(locked).toBeEnabled();

  await dropFile(page, 'mine.yaml', text);
  await begin(page);
  await playTurn(page);
  await dropFile(page, 'mine.yaml', text.replaceAll('skills.craft', 'craft'));
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(page.getByRole('main')).toContainText('The stat "skills.craft" was removed.');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Day 2');

  await playTurn(page);
  await dropFile(page, 'notes.json', '{ "kind": "ladder-feedback", "version": 1 }');
  await expect(page.getByRole('dialog')).toContainText('This is a feedback file, not a pack.');
  await page.keyboard.press('Escape');
  await dropFile(page, 'mine.yaml', text);
  await page.getByRole('button', { name: 'Saves' }).click();
  await expect(page.getByRole('dialog')).toContainText(/Day 3.*Day 2/s);
});

test('an unread outcome and practice notes survive, and each pack continues its own career', async ({
  page,
}) => {
  const button = (name) => page.getByRole('button', { name });
  await page.goto('ladder/?harness=manual');
  await begin(page);
  await openAnswers(page).first().click();
  await expect(button('Continue')).toBeVisible();
  const outcome = await page.getByRole('article').innerText();
  await page.reload();
  await expect(page.getByRole('article')).toHaveText(outcome, { useInnerText: true });

  await page.goto('ladder/?harness=manual');
  await button('Nearly, Wyoming').click();
  await expect(button('Continue')).toBeHidden();
  // The second press comes while the pack is being fetched.
  await button('start a new game').evaluate((start) => [start.click(), start.click()]);
  await openAnswers(page).first().click();
  await page.goto('ladder/?harness=manual');
  await button('Nearly, Wyoming').click();
  await expect(button(/^Continue/)).toContainText('Nearly, Wyoming ·');
  await button(/^Corporate Ladder/).click();
  await expect(button(/^Continue.*Corporate Ladder/)).toHaveAttribute('data-primary');
  await expect(button('start a new game')).not.toHaveAttribute('data-primary');

  await button('Practice').click();
  await button('Rate or annotate this card').click();
  await page.getByLabel('Your note').fill('Too long');
  await button('Keep note').click();
  await page.goto('ladder/?harness=manual');
  await expect(page.getByText('1 note from practice')).toBeVisible();
  expect(JSON.parse(await download(page, 'Export notes')).notes).toMatchObject([
    { text: 'Too long' },
  ]);
});

test('it opens for a newcomer who leaves the library at once', async ({ page }) => {
  await page.goto('./');
  await page.goto('ladder/');
  await expect(page.getByRole('button', { name: 'start a new game' })).toBeVisible();
});

test('on a phone, an arrow shows while an answer is out of sight', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('ladder/');
  await begin(page, { opening: true });
  const arrow = () =>
    page
      .locator('[data-pane="card"]')
      .evaluate((pane) => getComputedStyle(pane, '::after').content);
  await expect.poll(arrow).toContain('↓');
  await page.locator('.ladder-option').last().scrollIntoViewIfNeeded();
  await expect.poll(arrow).toBe('none');
});

test('on a phone, no line of a long outcome shows under Continue', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 480 });
  await page.goto('ladder/?harness=manual');
  await page.getByRole('button', { name: 'start a new game' }).click();
  await openAnswers(page).nth(1).click();
  await page.locator('.ladder-continue').waitFor();
  const atTheEdge = () =>
    page.locator('[data-pane=card]').evaluate((pane) => {
      const { left, width, bottom } = pane.getBoundingClientRect();
      return document.elementFromPoint(left + width / 2, bottom - 3).className;
    });
  await expect.poll(atTheEdge).toBe('ladder-foot');
});

test('a gamepad alone plays from the title to the retrospective', async ({ page }) => {
  const button = (name) => page.getByRole('button', { name });
  await page.goto('ladder/?harness=manual');
  const pad = await plugInGamepad(page);
  await button('start a new game').waitFor();
  await pad.press('A');
  await expect(page.getByRole('tablist').locator('kbd')).toHaveText(['LB', 'RB']);
  await expect(openAnswers(page).first()).toBeFocused();
  await pad.choose(openAnswers(page).last());
  await expect(button('Continue')).toBeFocused();
  await pad.press('A');
  await expect(openAnswers(page).first()).toBeFocused();
  while ((await page.evaluate(() => window.__t.summary().turn)) < 4) {
    await pad.press('A');
  }
  while (!(await page.locator('.ladder-actions button:enabled').count())) {
    await pad.press('A');
  }
  // B comes back from the side of the desk, and X takes the focus along with the actions' tab.
  await page.setViewportSize({ width: 960, height: 540 });
  await expect(page.getByRole('tab')).toHaveCount(5);
  await pad.press('X');
  await expect(page.locator('.ladder-actions button:focus')).toBeVisible();
  await pad.press('DpadRight');
  await expect(openAnswers(page).and(page.locator(':focus'))).toBeVisible();
  await pad.press('X');
  await expect(page.locator('.ladder-actions button:focus')).toBeVisible();
  await pad.press('B');
  await expect(openAnswers(page).first()).toBeFocused();
  await pad.press('RB', 'RB');
  await expect(page.getByRole('tabpanel', { name: 'Diary' })).toContainText('Day 3');
  await pad.press('Y');
  await expect(page.getByRole('article', { name: 'Retrospective' })).toBeVisible();
  await pad.press('DpadLeft');
  await expect(page.getByRole('heading', { level: 1 })).toBeInViewport();
  // Down reads the story through, and never strays to the pause button.
  while (!(await page.locator('footer :focus').count())) {
    await pad.press('DpadDown');
    await expect(button('Pause menu')).not.toBeFocused();
  }
  await pad.press('B');
  await expect(page.getByRole('tablist')).toBeVisible();
  await pad.press('Y');
  await pad.choose(button('Live another life').last());
  await expect(button('start a new game')).toBeFocused();
});

test('a spectator sees the options of every card, and each promotion', async ({ page }) => {
  await page.goto('ladder/?harness=manual&watch=expert&seed=watched');
  await waitForHarness(page);
  const stage = () => page.evaluate(() => window.__t.summary().stage);
  const hasJustActed = () => {
    const { rulebook, diary } = window.__t.state;
    return rulebook.actions.some(({ id }) => id === diary.at(-1)?.event);
  };
  const first = await stage();
  while ((await stage()) === first) {
    // An action has no options. Once its outcome has been read, the waiting card shows its own.
    if (await page.evaluate(hasJustActed)) {
      await step(page, 0);
    }
    await expect(page.getByRole('list', { name: 'Answers' })).toBeVisible();
    await step(page, 4, { draw: false });
  }
  await expect(page.getByRole('list', { name: 'Answers' }).locator('[aria-current]')).toHaveCount(
    1,
  );
  await step(page, 0);
  await expect(page.getByRole('article')).toContainText('Promoted');
});

test('the one-file game plays and saves from file://, with its text as written', async ({
  page,
}) => {
  const path = test.info().outputPath('game.html');
  writeFileSync(
    path,
    embedPack(readFileSync(join(siteFolder, 'ladder/template.html'), 'utf8'), createAwkwardPack()),
  );
  const requests = [];
  page.on(
    'request',
    (request) => /^(data|blob):/.test(request.url()) || requests.push(request.url()),
  );
  await page.goto(pathToFileURL(path).href);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(AWKWARD_TEXT);
  await begin(page);
  await openAnswers(page).first().click();
  await expect(page.getByRole('article').getByText(AWKWARD_TEXT, { exact: true })).toHaveCount(5);
  await expect(page.getByRole('article').locator('img')).toHaveAttribute('src', /^data:image\/svg/);
  await page.keyboard.press('KeyR');
  await expect(page.getByRole('article')).toContainText(AWKWARD_TEXT);
  await expect(page.locator('b, img[src=x]')).toHaveCount(0);
  await expect(page).toHaveTitle(AWKWARD_TEXT);

  await page.goto(pathToFileURL(path).href);
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Day 2');
  expect(requests).toEqual([pathToFileURL(path).href, pathToFileURL(path).href]);
});
