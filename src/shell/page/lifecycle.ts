import { muteAmbience } from '../audio/output';
import { useContextLost } from '../graphics/webgl';
import { useQuestion } from '../ui/questions';
import { followBackForward } from './back-forward';
import type { GamePage } from './game-page';
import { onOwnError } from './own-errors';
import { usePageState } from './page-state';

/** Ties the game to what happens around it: menus, a hidden or closing tab, and errors. */
export function followLifecycle(page: GamePage): void {
  const updatePause = (): void => {
    const { play, menu, failure } = usePageState.getState();
    const interrupted = menu !== null || failure !== null || useQuestion.getState() !== null;
    const overtaken = play?.autosave?.status.getState().kind === 'overtaken';
    const paused = interrupted || overtaken || document.hidden || useContextLost.getState();
    play?.session.setPaused(paused);
    muteAmbience(paused);
  };
  usePageState.subscribe(({ play }, previous) => {
    if (play !== previous.play) {
      play?.autosave?.status.subscribe(updatePause);
    }
    updatePause();
  });
  useQuestion.subscribe(updatePause);
  useContextLost.subscribe(updatePause);

  document.addEventListener('visibilitychange', () => {
    updatePause();
    if (document.hidden) {
      page.play?.autosave?.saveUrgently();
    }
  });
  followBackForward(page);
  window.addEventListener('beforeunload', (event) => {
    if (page.play?.autosave?.status.getState().kind === 'failed') {
      event.preventDefault();
    }
  });
  window.addEventListener('resize', () => page.play?.session.redraw());
  onOwnError((error) => page.fail(error));
}
