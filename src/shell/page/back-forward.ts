import { watchVersion } from '../offline/offline';
import { lockSlot } from '../saves/lock';
import type { Slot } from '../saves/slot';
import type { GamePage } from './game-page';
import { continueSlot } from './open-slot';
import { showMenu, type Play } from './page-state';

/**
 * A page that is left may be frozen, and come back as it was. It gives up its slot as it goes, and
 * on its return takes it again, or catches up with what was played there in between.
 */
export function followBackForward(page: GamePage): void {
  let wasUpdated = (): boolean => false;
  window.addEventListener('pagehide', () => {
    page.play?.autosave?.saveUrgently();
    page.releaseLock();
    wasUpdated = watchVersion();
  });
  window.addEventListener('pageshow', async ({ persisted }) => {
    if (!persisted) {
      return;
    }
    const { play } = page;
    if (play?.autosave) {
      await reclaim(page, play);
    }
    await page.refreshSlots();
    // This version's files are gone, and the game may yet ask for one.
    if (wasUpdated() && (!play || (await page.play?.autosave?.save()))) {
      location.reload();
    }
  });
}

async function reclaim(page: GamePage, play: Play): Promise<void> {
  const autosave = play.autosave!;
  const { id } = autosave.slot;
  // Paused, so that nothing is played before it is known to be kept.
  showMenu('pause');
  const lock = await lockSlot(id);
  const slot: Slot | undefined = await page.store.find(id).catch(() => undefined);
  if (page.play !== play) {
    lock?.release();
  } else if (lock && !(slot && autosave.isBehind(slot))) {
    page.holdLock(Promise.resolve(lock));
    void autosave.save();
  } else {
    const nothingToLose = lock && slot && autosave.isIn(slot);
    lock?.release();
    autosave.giveWay();
    if (nothingToLose) {
      await continueSlot(page, id);
    }
    showMenu(nothingToLose ? 'pause' : null);
  }
}
