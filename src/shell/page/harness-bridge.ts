import { flushSync } from 'react-dom';
import { findBot, playBot } from '../../core/bots';
import { writeReplay } from '../../core/files/replay';
import type { AnyHarness } from '../../core/harness';
import type { Start } from '../../core/recording';
import { Runner } from '../../core/runner';
import type { GamePage } from './game-page';
import type { AnySession } from './page-state';

const DEFAULT_SEED = '1';

type Verbs = Record<string, (...parameters: unknown[]) => unknown>;

/** Offers the game to scripts as `window.__t`. Used on the title screen, it starts a default game. */
export function installBridge(page: GamePage, harness: AnyHarness): void {
  const defaultStart = { options: harness.defaultOptions(DEFAULT_SEED) };

  // Mounted at once, so that the very next call can step the view.
  const start = (from: Start<unknown>): void => flushSync(() => page.start(from));

  function session(): AnySession {
    if (!page.play) {
      start(defaultStart);
    }
    return page.play!.session;
  }

  function show(seconds: number): void {
    flushSync(() => session().refresh());
    session().draw(seconds);
  }

  /** Bots and verbs bypass the view's ticks, whose input would fight theirs. */
  function drive<Result>(work: (runner: AnySession['runner']) => Result): Result {
    const { runner } = session();
    const before = runner.steps;
    const result = work(runner);
    show((runner.steps - before) / (harness.simulation.ticksPerSecond ?? 1));
    return result;
  }

  const bridge = {
    get state(): unknown {
      return session().state;
    },
    start: (options: unknown = defaultStart.options) => start({ options }),
    load: (save: string) => start({ save }),
    send: (command: unknown) => session().send(harness.simulation.commandSchema.parse(command)),
    step(seconds: number, { draw = true } = {}): void {
      session().advance(seconds);
      if (draw) {
        show(seconds);
      }
    },
    play: (bot = 'expert', steps = harness.stepLimit, seed = DEFAULT_SEED) =>
      drive((runner) => playBot(runner, findBot(harness.bots, bot)(seed), steps)),
    hash: () => session().runner.hash(),
    summary: () => harness.text.summarize(session().state),
    save: () => session().runner.save(),
    saveToSlot: async () => (await page.play?.autosave?.save()) ?? false,
    recording: () => writeReplay(harness.simulation, session().runner.recording()),
    frameCost: () => session().frameCost,
  };

  // A throwaway game tells the verbs' names before any real one has begun.
  const verbNames = Object.keys(
    harness.verbs?.(new Runner(harness.simulation, defaultStart)) ?? {},
  );
  const verbs = verbNames
    .filter((name) => !(name in bridge))
    .map((name) => [
      name,
      (...parameters: unknown[]) =>
        drive((runner) => (harness.verbs!(runner) as Verbs)[name]!(...parameters)),
    ]);
  Object.assign(window, { __t: Object.assign(bridge, Object.fromEntries(verbs)) });
}
