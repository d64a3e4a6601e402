import { usePage } from './context';
import type { Launcher } from './definition';
import { continueSlot, readSlot } from './open-slot';
import { usePageState } from './page-state';

/** Starts and resumes games, from the title screen or from play, as for "Again" after a score. */
export function useLauncher<Options, State = unknown>(): Launcher<Options, State> {
  const page = usePage();
  const slots = usePageState((state) => state.slots).filter(({ copies }) => copies.length > 0);
  return {
    saves: slots.map((slot) => ({
      id: slot.id,
      name: slot.name,
      summary: slot.copies[0]!.summary,
      resume: () => void continueSlot(page, slot.id),
      read: () => readSlot(page, slot) as Promise<State | null>,
    })),
    start: (options, settings) => void page.switchTo({ options }, settings),
  };
}
