import { readLocal, writeLocal } from '../storage/local';

export const RECORDS_PREFIX = 'records:';
const TABLES = ['bests', 'dailies', 'achievements'] as const;

/** It carries its own words, so that the library can show it without loading the game. */
export interface Entry {
  title: string;
  /** The score as a player reads it, or what an achievement asks for. */
  detail: string;
  /** Higher is better. An achievement has 1 once it is earned, and 0 until then. */
  score: number;
}

/** One game's bests and achievements by id, and its daily results by date. */
export type Records = Record<(typeof TABLES)[number], Record<string, Entry>>;

/** What storage refused stays here, so that a score is at least known until the page closes. */
const unstored = new Map<string, Records>();

export function readRecords(game: string): Records {
  return mergeRecords(readLocal(RECORDS_PREFIX + game), unstored.get(game));
}

/** Adds entries. Of two with one id, the higher score stays. */
export function addRecords(game: string, added: Partial<Records>): void {
  const records = mergeRecords(readRecords(game), added);
  if (!writeLocal(RECORDS_PREFIX + game, records)) {
    unstored.set(game, records);
  }
}

/** Takes what is sound from each side. On a tie, the second's wording wins. */
export function mergeRecords(first: unknown, second: unknown): Records {
  const tables = TABLES.map((table) => {
    const merged = new Map<string, Entry>();
    for (const side of [first, second]) {
      for (const [id, entry] of Object.entries((side as Partial<Records> | null)?.[table] ?? {})) {
        if (isEntry(entry) && entry.score >= (merged.get(id)?.score ?? -Infinity)) {
          merged.set(id, entry);
        }
      }
    }
    return [table, Object.fromEntries(merged)];
  });
  return Object.fromEntries(tables) as Records;
}

function isEntry(entry: unknown): entry is Entry {
  const { title, detail, score } = (entry ?? {}) as Partial<Entry>;
  return typeof title === 'string' && typeof detail === 'string' && Number.isFinite(score);
}
