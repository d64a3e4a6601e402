import { findBot } from '../../core/bots';
import { InputError } from '../../core/errors';
import { readReplay } from '../../core/files/replay';
import { Playback } from '../../core/playback';
import { Runner } from '../../core/runner';
import { t } from '../language/language';
import { createId } from '../saves/slot';
import { botAutopilot } from '../session/autopilot';
import { readAddress, writeAddress } from '../page/address';
import type { GamePage } from '../page/game-page';
import { ReplayViewer } from './replay-viewer';
import { WatchBar } from './WatchBar';

/** Lets a bot play a game of its own. No slot is touched. */
export async function watchBot(page: GamePage, name: string): Promise<void> {
  const harness = await page.definition.loadHarness?.();
  if (!harness) {
    throw new InputError(t('shell.watch.noBots'));
  }
  const seed = readAddress('seed') ?? createId();
  const bot = findBot(harness.bots, name)(seed);
  const start = { options: harness.defaultOptions(seed) };
  const runner = new Runner(harness.simulation, start, { record: true });
  page.watch(runner, botAutopilot(name, bot, runner), WatchBar);
  writeAddress({ watch: name });
}

export async function watchReplay(page: GamePage, text: string): Promise<void> {
  const { simulation } = page.definition;
  const playback = new Playback(simulation, readReplay(simulation, text));
  const viewer: ReplayViewer = new ReplayViewer(playback, {
    show: (runner) => page.watch(runner, viewer, WatchBar),
    isShowing: () => page.play?.session.autopilot === viewer,
  });
  if (await page.mayLeave()) {
    page.watch(playback.runner, viewer, WatchBar);
  }
}
