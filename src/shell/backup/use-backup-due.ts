import { useEffect, useState } from 'react';
import type { SaveStore } from '../saves/store';
import { usePersistence } from '../storage/persistence';
import { isBackupDue } from './reminder';

const CHECK_MILLISECONDS = 60_000;

/** True while there is play worth keeping that the browser might clear, and no backup of it. */
export function useBackupDue(store: SaveStore): boolean {
  const atRisk = usePersistence() === false;
  const [due, setDue] = useState(false);
  useEffect(() => {
    if (!atRisk) {
      return undefined;
    }
    // Storage that can't be read has nothing to back up, and the game says so itself.
    const check = (): void =>
      void store
        .list()
        .then(isBackupDue, () => false)
        .then(setDue);
    check();
    const timer = setInterval(check, CHECK_MILLISECONDS);
    return () => clearInterval(timer);
  }, [store, atRisk]);
  return atRisk && due;
}
