import { listLocalKeys, readLocal, removeLocal, writeLocal } from '../storage/local';
import type { SlotWrite } from './slot';

/*
 * A closing tab may die before IndexedDB commits. Local storage is written at once, so a page that
 * hides leaves its last save there too, and the next visit moves it into the slot.
 */

export const RESCUE_PREFIX = 'rescue:';

/** If it does not fit, the write to IndexedDB is still under way, and reports its own failure. */
export function leaveRescue(write: SlotWrite): void {
  writeLocal(RESCUE_PREFIX + write.copy.id, write);
}

export function clearRescue(copyId: string): void {
  removeLocal(RESCUE_PREFIX + copyId);
}

/** Oldest first. */
export function findRescues(): SlotWrite[] {
  return listLocalKeys(RESCUE_PREFIX)
    .map((key) => readLocal(key) as SlotWrite | undefined)
    .filter((write): write is SlotWrite => write?.copy !== undefined)
    .toSorted((a, b) => a.copy.savedAt - b.copy.savedAt);
}
