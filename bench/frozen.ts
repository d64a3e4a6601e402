import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** The text of a game's frozen save. `name` is without its ending, as in "v1-late". */
export function readFrozenSave(game: string, name: string): string {
  const folder = join(import.meta.dirname, '../tests/frozen', game);
  const file = readdirSync(folder).find((each) => each.startsWith(`${name}.json`));
  const bytes = readFileSync(join(folder, file));
  return String(file.endsWith('.gz') ? gunzipSync(bytes) : bytes);
}
