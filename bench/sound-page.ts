import type { Page } from '@playwright/test';
import { withPages } from '../scripts/with-pages';
import type { Figure } from './figure';
import { findClicks, marginOf, peakOf, SAMPLE_RATE } from './sound/listen';
import { installRecorder } from './sound/record';

const SECONDS = 60;
const FRAME_SECONDS = 0.128;
/** Where the expert is listened to: each game's opening, and after this many steps. */
const SCENES: [game: string, skipped: number][] = [
  ['toastsim', 0],
  ['toastsim', 60_000],
  ['ladder', 0],
  ['cookgame', 0],
  ['cookgame', 60_000],
  ['magical-law', 0],
  ['magical-law', 60_000],
];

async function listenTo(page: Page, game: string, skipped: number): Promise<Figure[]> {
  await page.setViewportSize({ width: 480, height: 320 });
  await page.addInitScript(installRecorder, { seconds: SECONDS, sampleRate: SAMPLE_RATE });
  await page.goto(`${game}/?watch=expert&harness=manual`);
  await page.waitForFunction(() => '__t' in window);
  await page.evaluate((steps) => void window.__t.play('expert', steps), skipped);
  await page.waitForFunction(
    (isDrawn) => (window.__t.step(0), !isDrawn || window.__t.frameCost()),
    game !== 'ladder',
    { polling: 500, timeout: 0 },
  );
  // Sound begins with the first key.
  await page.keyboard.press('Shift');
  const { channels, starts } = await page.evaluate(
    (frameSeconds) => window.record(frameSeconds, () => window.__t.start()),
    FRAME_SECONDS,
  );
  const [speaker, effects, ambience, music] = channels.map(
    (text: string) => new Float32Array(Uint8Array.from(Buffer.from(text, 'base64')).buffer),
  );
  const cues = effects.map((sample, at) => sample - ambience[at]);
  const bed = ambience.map((sample, at) => sample + music[at]);
  const heard = starts.filter(([seconds]) => seconds < SECONDS - 1);
  const drowned = heard.filter(([seconds]) => marginOf(cues, bed, seconds) < 0);
  const clicks = [ambience, music].flatMap(findClicks);
  const pitches = [...new Set(drowned.map(([, hertz]) => `${Math.round(hertz)} Hz`))].join(', ');
  const name = `${game}, ${skipped ? 'later' : 'opening'}`;
  return [
    { name: `${name}: peak`, value: peakOf(speaker), unit: 'of full scale', atMost: 0.99 },
    { name: `${name}: clicks in music and ambience`, value: clicks.length, unit: '', atMost: 0 },
    { name: `${name}: cues`, value: heard.length, unit: '', atLeast: 1 },
    {
      name: `${name}: drowned cues`,
      value: drowned.length,
      unit: pitches && `(${pitches})`,
      atMost: 0,
    },
  ];
}

/** A minute of each scene, rendered offline through the game's own mix. */
export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  await withPages(
    SCENES.map(([game, skipped]) => async (page) => {
      figures.push(...(await listenTo(page, game, skipped)));
    }),
  );
  return figures;
}
