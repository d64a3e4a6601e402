import * as z from 'zod';
import { SaveStore } from '../../../../shell/saves/store';
import { deleteBlob, listBlobHashes } from '../../../../shell/storage/blobs';
import { readLocal, removeLocal, writeLocal } from '../../../../shell/storage/local';

/**
 * Lets go of the pictures and sounds that no save or draft names. Each is first marked, and goes only
 * if it is still unused long after: another tab may be about to save it, or an export be brought back.
 */

const KEY = 'ladder:unused-media';
const KEPT_MILLISECONDS = 30 * 24 * 3600 * 1000;

/** By hash, when it was first found unused. */
function readMarks(): Record<string, number> {
  return z.record(z.string(), z.number()).safeParse(readLocal(KEY)).data ?? {};
}

function writeMarks(marks: [string, number][]): void {
  if (marks.length > 0) {
    writeLocal(KEY, Object.fromEntries(marks));
  } else {
    removeLocal(KEY);
  }
}

/** These have just been opened again, so their time starts afresh. */
export function unmarkMedia(hashes: readonly string[]): void {
  const marks = Object.entries(readMarks()).filter(([hash]) => !hashes.includes(hash));
  writeMarks(marks);
}

/** Where storage fails, even for one save, nothing is deleted. */
export async function sweepMedia(now = Date.now()): Promise<void> {
  try {
    const unused = await findUnused(await listBlobHashes());
    const old = readMarks();
    const due = unused.filter((hash) => now - (old[hash] ?? now) > KEPT_MILLISECONDS);
    const kept = unused.filter((hash) => !due.includes(hash));
    writeMarks(kept.map((hash) => [hash, old[hash] ?? now]));
    await Promise.all(due.map(deleteBlob));
  } catch {
    // The next visit tries again.
  }
}

/** It searches each save's text, so that backups and damaged copies count too. */
async function findUnused(hashes: string[]): Promise<string[]> {
  const store = new SaveStore();
  const slots = hashes.length > 0 ? await store.list() : [];
  const copies = slots
    .filter(({ shelf }) => shelf.startsWith('ladder'))
    .flatMap((slot) => [...slot.copies, ...slot.damaged]);
  let unused = hashes;
  for (const { id } of copies) {
    const text = unused.length > 0 ? await store.readText(id) : '';
    unused = unused.filter((hash) => !text.includes(hash));
  }
  return unused;
}
