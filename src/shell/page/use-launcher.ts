import { t } from '../language/language';
import { canContinue, type Slot } from '../saves/slot';
import { explainRefusal } from '../ui/questions';
import { startChallenge } from './challenges';
import { usePage } from './context';
import type { Launcher } from './definition';
import type { GamePage } from './game-page';
import { continueSlot, readSlot } from './open-slot';
import { usePageState } from './page-state';

/** Starts and resumes games, from the title screen or from play, as for "Again" after a score. */
export function useLauncher<Options, State = unknown>(): Launcher<Options, State> {
  const slots = usePageState((state) => state.slots);
  return createLauncher(usePage(), slots);
}

export function createLauncher<Options, State>(
  page: GamePage,
  slots: readonly Slot[],
): Launcher<Options, State> {
  return {
    saves: slots.filter(canContinue).map((slot) => ({
      id: slot.id,
      name: slot.name,
      summary: slot.copies[0]!.summary,
      resume: () => void continueSlot(page, slot.id),
      read: () => readSlot(page, slot) as Promise<State | null>,
    })),
    start: (options, settings) => void page.switchTo({ options }, settings),
    startChallenge: (challenge, settings) =>
      void explainRefusal(t('shell.challenge.notOpened'), () =>
        startChallenge(page, challenge, settings?.resume),
      ),
  };
}
