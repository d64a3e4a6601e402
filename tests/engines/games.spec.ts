import { writeFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { hostSite } from '../../scripts/host-site';
import { hashData } from '../../src/core/hash';
import { runCommand } from '../browser/support';
import { ENGINES, type Engine } from './engines';

/** How far the expert plays in the page, after the hands have had their turn. */
const GAMES = {
  toastsim: { steps: 1200, drawsScene: true },
  ladder: { steps: 20, drawsScene: false },
  cookgame: { steps: 1800, drawsScene: true },
  'magical-law': { steps: 6000, drawsScene: true },
};

const test = base.extend({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, provide) => {
      const site = await hostSite();
      await provide(site.url);
      site.close();
    },
    { scope: 'worker' },
  ],
});

const waitForHarness = (engine: Engine) =>
  expect.poll(() => engine.run(() => '__t' in window)).toBe(true);
const step = (engine: Engine) => engine.run(() => window.__t.step(0.3, { draw: false }));
const countCommands = (engine: Engine) =>
  engine.run(() => JSON.parse(window.__t.recording()).commands.length);

/** Draws until the scene, which loads by itself, is there. */
function waitForScene(engine: Engine) {
  const draw = () => (window.__t.step(0), window.__t.frameCost()?.drawCalls ?? 0);
  return expect.poll(() => engine.run(draw), 'draw calls').toBeGreaterThan(0);
}

/** What anybody tries first, so that it suits every game's opening screen, whatever that becomes. */
async function tryTheControls(engine: Engine) {
  for (const key of ['Enter', 'w', '1']) {
    await engine.key(key, true);
    await step(engine);
    await engine.key(key, false);
  }
  const [width, height] = await engine.run(() => [innerWidth, innerHeight]);
  const at = (across, down) => [Math.round(width * across), Math.round(height * down)];
  await engine.move(at(0.35, 0.6));
  await engine.button(true);
  await step(engine);
  await engine.move(at(0.45, 0.65));
  await step(engine);
  await engine.button(false);
  await step(engine);
}

for (const [name, launch] of Object.entries(ENGINES)) {
  test.describe(name, () => {
    let engine: Engine;
    test.beforeAll(async () => void (engine = await launch()));
    test.afterAll(() => engine?.close());
    test.afterEach(async () => {
      if (test.info().status !== 'passed') {
        writeFileSync(test.info().outputPath('failed.png'), await engine.screenshot());
      }
    });

    for (const [game, { steps, drawsScene }] of Object.entries(GAMES)) {
      test(`${game} plays, saves, reloads, and replays to Node's hash`, async ({ site }) => {
        await engine.open(`${site}${game}/?harness=manual`);
        await waitForHarness(engine);
        const opening = await engine.run(() => {
          window.faults = [];
          addEventListener('error', ({ error }) => error && window.faults.push(String(error)));
          addEventListener(
            'unhandledrejection',
            ({ reason }) => reason instanceof DOMException || window.faults.push(String(reason)),
          );
          return JSON.parse(window.__t.recording()).start.save;
        });
        const firstHash = hashData(JSON.parse(opening).data);
        expect(firstHash, 'a new game').toBe(runCommand('run', game, '--steps', '0').hash);
        if (drawsScene) {
          await waitForScene(engine);
        }

        await step(engine);
        const idle = await countCommands(engine);
        await expect
          .poll(
            () => tryTheControls(engine).then(() => countCommands(engine)),
            'commands from real input',
          )
          .toBeGreaterThan(idle);

        const { recording, hash, saved, faults } = await engine.run(async (count) => {
          const { __t, faults } = window;
          __t.play('expert', count);
          return {
            recording: __t.recording(),
            hash: __t.hash(),
            saved: await __t.saveToSlot(),
            faults,
          };
        }, steps);
        expect({ saved, faults }).toEqual({ saved: true, faults: [] });
        const path = test.info().outputPath('replay.json');
        writeFileSync(path, recording);
        expect(runCommand('replay', path)).toMatchObject({ hash, verified: true });

        await engine.reload();
        await waitForHarness(engine);
        expect(await engine.run(() => window.__t.hash()), 'after a reload').toBe(hash);
      });
    }
  });
}
