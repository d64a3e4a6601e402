import { explainRefusal } from '../ui/questions';
import { usePage } from './context';
import type { Launcher } from './definition';
import { openSlot } from './open-slot';
import { usePageState } from './page-state';

/** Starts and resumes games, from the title screen or from play, as for "Again" after a score. */
export function useLauncher<Options>(): Launcher<Options> {
  const page = usePage();
  const slots = usePageState((state) => state.slots).filter(({ copies }) => copies.length > 0);
  return {
    saves: slots.map(({ id, name, copies }) => ({
      name,
      summary: copies[0]!.summary,
      resume: () => void explainRefusal('That save did not open', () => openSlot(page, id)),
    })),
    start: (options, settings) => void page.switchTo({ options }, settings),
  };
}
