import type { SlotWrite } from './slot';

/*
 * A closing tab may die before IndexedDB commits. Local storage is written at once, so a page that
 * hides leaves its last save there too, and the next visit moves it into the slot.
 */

const PREFIX = 'oddjobs:rescue:';

export function leaveRescue(write: SlotWrite): void {
  try {
    localStorage.setItem(PREFIX + write.copy.id, JSON.stringify(write));
  } catch {
    // Too large, or blocked. The write to IndexedDB is still under way, and reports its own failure.
  }
}

export function clearRescue(copyId: string): void {
  try {
    localStorage.removeItem(PREFIX + copyId);
  } catch {
    // Blocked storage holds nothing to clear.
  }
}

/** Oldest first. */
export function findRescues(): SlotWrite[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => JSON.parse(localStorage.getItem(key) ?? '') as SlotWrite)
      .toSorted((a, b) => a.copy.savedAt - b.copy.savedAt);
  } catch {
    return [];
  }
}
