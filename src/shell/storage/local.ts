/*
 * Small JSON values that belong to this browser and not to any save. Storage may be blocked or
 * full, and the games play on without it, so nothing here throws.
 */

const PREFIX = 'oddjobs:';

/** What is stored under a key, not yet validated. Undefined if it is missing or unreadable. */
export function readLocal(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? '');
  } catch {
    return undefined;
  }
}

/** False when storage is full or blocked. */
export function writeLocal(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function removeLocal(key: string): void {
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

export function listLocalKeys(start = ''): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
