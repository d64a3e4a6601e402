import { Runner } from '../../../src/core/runner';
import { simulation } from '../../../src/games/magical-law/sim/simulation';
import { hintFor } from '../../../src/games/magical-law/view/lessons/hints';
import { describeScreens } from '../screens';
import { expect, step, waitForHarness } from '../support';
import { mapShown, take } from './player';

const SECONDS_PER_HINT = 8;

/** What an obedient player builds, a hint at a time, from after one hint until another is shown. */
function buildsBetween(mode, after, until) {
  const runner = new Runner(simulation, { options: { mode, seed: '1' } });
  const builds = [];
  for (
    let hint = hintFor(runner.state);
    !hint?.text.includes(until);
    hint = hintFor(runner.state)
  ) {
    builds.push({ text: hint?.text ?? '', placements: hint?.suggestion ?? [] });
    runner.send({ type: 'build', placements: builds.at(-1).placements });
    for (let tick = 0; tick < SECONDS_PER_HINT * simulation.ticksPerSecond; tick++) {
      runner.step();
    }
    expect(builds.length).toBeLessThan(100);
  }
  return builds.slice(builds.findIndex(({ text }) => text.includes(after)));
}

/** The screen of a hint, with the tool that it asks for in hand. */
function hint(mode, after, words, tool, before = async () => {}) {
  let builds;
  return {
    name: `${mode}: ${words}`,
    async reach(page) {
      await before(page);
      builds ??= after ? buildsBetween(mode, after, words) : [];
      await page.evaluate(
        ({ steps, seconds }) => {
          for (const { placements } of steps) {
            window.__t.send({ type: 'build', placements });
            window.__t.step(seconds, { draw: false });
          }
        },
        { steps: builds, seconds: SECONDS_PER_HINT },
      );
      await step(page, 0);
      await expect(page.locator('.tutor')).toContainText(words);
      if (await page.locator('.tutor-find').isVisible()) {
        await take(page, 'Show me where');
      }
      const slot = page.getByRole('button', { name: tool, exact: true });
      if ((await slot.getAttribute('aria-pressed')) === 'false') {
        await slot.click();
        // The tool's card moves the camera, and the next frame shows it.
        await step(page, 0);
      }
      await step(page, 0);
    },
    shows: (page) => [
      page.locator('.tutor'),
      page.locator('.hint-target'),
      page.getByRole('button', { name: tool, exact: true }),
      page.getByRole('region', { name: 'Goal' }).getByRole('heading', { level: 2 }),
    ],
  };
}

function start(mode) {
  return async (page) => {
    await page.evaluate((wanted) => window.__t.start({ mode: wanted, seed: '1' }), mode);
    await mapShown(page);
    if (mode === 'portal') {
      await take(page, 'To the portal');
    }
  };
}

describeScreens('magical-law', [
  {
    name: 'title',
    // Without glides the camera is where it is going after one frame.
    async reach(page) {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await page.reload();
      await waitForHarness(page);
    },
    shows: (page) => [page.getByRole('heading', { name: 'Magical Law' })],
  },
  hint('campaign', null, 'Take the extractor', 'Extractor', start('campaign')),
  hint('campaign', 'Take the extractor', 'Gears need planks', 'Belt'),
  hint('campaign', 'Gears need planks', 'Now the circle', 'Sun sigil'),
  hint('portal', 'Set an extractor', 'portal to the Keep', 'Belt', start('portal')),
]);
