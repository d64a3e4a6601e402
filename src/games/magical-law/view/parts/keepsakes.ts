import type { ZodType } from 'zod';

const PREFIX = 'oddjobs:magical-law:';

/** Something kept in this browser across all games: null if it is missing or unreadable. */
export function readKeepsake<Value>(name: string, schema: ZodType<Value>): Value | null {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(PREFIX + name) ?? ''));
  } catch {
    return null;
  }
}

/** False when storage is full or blocked. */
export function writeKeepsake(name: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
