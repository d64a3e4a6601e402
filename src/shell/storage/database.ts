import { openDB, type DBSchema, type IDBPDatabase, type OpenDBCallbacks } from 'idb';

/**
 * A page that is left while it is creating a database may be frozen for the Back button, and then
 * the next page waits for that database for ever. A page that holds a lock is discarded instead.
 */
export async function openDatabase<Schema extends DBSchema>(
  name: string,
  version: number,
  callbacks: OpenDBCallbacks<Schema>,
): Promise<IDBPDatabase<Schema>> {
  const open = (): Promise<IDBPDatabase<Schema>> => openDB(name, version, callbacks);
  let opening: Promise<IDBPDatabase<Schema>> | undefined;
  // Where locks are missing or refused, as in a file on disk, the database may open all the same.
  await globalThis.navigator?.locks
    ?.request(`opening ${name}`, { mode: 'shared' }, () => (opening = open()))
    .catch(() => {});
  return opening ?? open();
}
