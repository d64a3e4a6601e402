import { toBase64 } from '@exodus/bytes/base64.js';
import { t } from '../language/language';
import { RECORDS_PREFIX } from '../records/store';
import { RESCUE_PREFIX } from '../saves/rescue';
import type { Copy, Slot } from '../saves/slot';
import type { SaveStore } from '../saves/store';
import { getBlob, listBlobHashes } from '../storage/blobs';
import { listLocalKeys, readLocal } from '../storage/local';
import { MAX_BACKUP_BYTES, type NamedPart } from './format';
import { LAST_BACKUP_KEY } from './reminder';

// Leaves room for the escaping of a save's text inside a line, and for letters of several bytes.
const OLDER_COPIES_BUDGET = MAX_BACKUP_BYTES / 4;

/** All that this browser holds. A slot's own backups go in for as long as there is room. */
export async function collectParts(store: SaveStore): Promise<NamedPart[]> {
  const slots = await store.list();
  const parts = listLocalKeys().filter(isPortable).flatMap(collectValue);
  let characters = 0;
  for (const id of await listBlobHashes()) {
    const { type, bytes } = (await getBlob(id))!;
    characters += bytes.length;
    const part = { type: 'media', id, mime: type, base64: toBase64(bytes) } as const;
    parts.push({ name: t('shell.backup.media'), part });
  }
  async function add(slot: Slot, copy: Copy, name: string): Promise<void> {
    const text = await store.readText(copy.id).catch(() => null);
    if (text !== null) {
      characters += text.length;
      const { id, shelf, challenge } = slot;
      const label = { id, shelf, name: slot.name, challenge };
      parts.push({ name, part: { type: 'save', slot: label, copy, text } });
    }
  }
  for (const slot of slots.filter(({ copies }) => copies.length > 0)) {
    await add(
      slot,
      slot.copies[0]!,
      t('shell.backup.newestSave', { name: slot.name, game: slot.shelf }),
    );
  }
  for (const slot of slots) {
    for (const copy of [...slot.copies.slice(1), ...slot.damaged]) {
      if (characters < OLDER_COPIES_BUDGET) {
        await add(slot, copy, t('shell.backup.olderCopy', { name: slot.name, game: slot.shelf }));
      }
    }
  }
  return parts;
}

/** False for what is true only of this browser. */
export function isPortable(key: string): boolean {
  return !key.startsWith(RESCUE_PREFIX) && key !== LAST_BACKUP_KEY;
}

function collectValue(key: string): NamedPart[] {
  const value = readLocal(key);
  const [owner, what] = key.split(':');
  const name = key.startsWith(RECORDS_PREFIX)
    ? t('shell.backup.records', { game: what! })
    : t('shell.backup.value', { name: what ? `${what} (${owner})` : key });
  return value === undefined ? [] : [{ name, part: { type: 'value', key, value } }];
}
