import { createRoot } from 'react-dom/client';
import { t } from '../language/language';
import { holdVersion } from '../offline/offline';
import { checkPersistence } from '../storage/persistence';
import { explainRefusal } from '../ui/questions';
import '../ui/theme.css';
import { readAddress } from './address';
import { App } from './App';
import { followFragment } from './challenges';
import { PageContext } from './context';
import type { GameDefinition } from './definition';
import { GamePage, type AnyDefinition } from './game-page';
import { followLifecycle } from './lifecycle';
import { continueSlot } from './open-slot';
import { usePageState } from './page-state';
import { startDevices } from './start-devices';
import { createLauncher } from './use-launcher';

/** Turns the page's `#root` into a game, with its title screen, loop, saves and menus. */
export function mountGame<Options, State, Command, Event>(
  definition: GameDefinition<Options, State, Command, Event>,
): void {
  const page = new GamePage(definition as unknown as AnyDefinition);
  startDevices(page);
  followLifecycle(page);
  if (page.libraryHref !== null) {
    holdVersion(page.libraryHref);
  }
  createRoot(document.querySelector('#root')!).render(
    <PageContext value={page}>
      <App />
    </PageContext>,
  );
  void boot(page);
}

async function boot(page: GamePage): Promise<void> {
  const [bot, slotId] = [readAddress('watch'), readAddress('slot')];
  const openFragment = (): Promise<boolean> =>
    followFragment(page, (date) =>
      page.definition.playDaily?.(createLauncher(page, usePageState.getState().slots), date),
    );
  window.addEventListener('hashchange', openFragment);
  void checkPersistence();
  const [offerHarness] = await Promise.all([fetchHarness(page), page.refreshSlots()]);
  if (bot !== null) {
    const { watchBot } = await import('../watching/watch');
    await explainRefusal(t('shell.watch.nothing'), () => watchBot(page, bot || 'expert'));
  } else if (!(await openFragment()) && slotId && !usePageState.getState().storageProblem) {
    await continueSlot(page, slotId);
  }
  usePageState.setState({ ready: true });
  offerHarness?.();
}

/** Fetched before the first screen shows, so that a script which can see it has `window.__t` too. */
async function fetchHarness(page: GamePage): Promise<(() => void) | undefined> {
  if (readAddress('harness') === null || !page.definition.loadHarness) {
    return undefined;
  }
  const [{ installBridge }, harness] = await Promise.all([
    import('./harness-bridge'),
    page.definition.loadHarness(),
  ]);
  return () => installBridge(page, harness);
}
