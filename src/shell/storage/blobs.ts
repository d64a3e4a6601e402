import type { DBSchema, IDBPDatabase } from 'idb';
import { openDatabase } from './database';

/** Pictures and sounds, each stored once under the hash of its content, however many saves name it. */

export interface StoredBlob {
  type: string;
  /** Not a `Blob`, which Safari's private windows refuse to store. */
  bytes: Uint8Array;
}

interface Schema extends DBSchema {
  blobs: { key: string; value: StoredBlob };
}

let database: Promise<IDBPDatabase<Schema>> | undefined;

function open(): Promise<IDBPDatabase<Schema>> {
  database ??= openDatabase<Schema>('oddjobs-media', 1, {
    upgrade: (created) => created.createObjectStore('blobs'),
  });
  return database;
}

export async function putBlob(hash: string, blob: StoredBlob): Promise<void> {
  await (await open()).put('blobs', blob, hash);
}

export async function getBlob(hash: string): Promise<StoredBlob | undefined> {
  return (await open()).get('blobs', hash);
}

export async function listBlobHashes(): Promise<string[]> {
  return (await open()).getAllKeys('blobs');
}

export async function deleteBlob(hash: string): Promise<void> {
  await (await open()).delete('blobs', hash);
}
