import { fromBase64 } from '@exodus/bytes/base64.js';
import { t } from '../language/language';
import { mergeRecords, RECORDS_PREFIX } from '../records/store';
import type { Slot } from '../saves/slot';
import { findFreeName } from '../saves/slot-names';
import type { SaveStore } from '../saves/store';
import { getBlob, putBlob } from '../storage/blobs';
import { readLocal, writeLocal } from '../storage/local';
import { isPortable } from './collect';
import type { Part, SavePart } from './format';

export interface Restored {
  slots: number;
  /** Records, blueprints, media and settings that gained something. */
  values: number;
  /** What this browser would not store. */
  refused: string[];
}

/** Adds a backup's parts to what is here. Doing it twice adds nothing more. */
export async function restoreParts(store: SaveStore, parts: readonly Part[]): Promise<Restored> {
  const restored: Restored = { slots: 0, values: 0, refused: [] };
  const bySlot = new Map<string, SavePart[]>();
  for (const part of parts) {
    if (part.type === 'save') {
      bySlot.set(part.slot.id, [...(bySlot.get(part.slot.id) ?? []), part]);
    } else if (part.type === 'media') {
      await restoreMedia(part, restored);
    } else if (isPortable(part.key)) {
      restoreValue(part.key, part.value, restored);
    }
  }
  const present = await store.list();
  const presentCopies = new Set(
    present.flatMap(({ copies, damaged }) => [...copies, ...damaged]).map(({ id }) => id),
  );
  for (const saves of bySlot.values()) {
    saves.sort((a, b) => b.copy.savedAt - a.copy.savedAt);
    const newest = saves[0]!;
    // The same slot, played on in both places, becomes two.
    const forkId = `${newest.slot.id}-${newest.copy.id}`;
    if (!presentCopies.has(newest.copy.id) && !present.some(({ id }) => id === forkId)) {
      const forks =
        present.some(({ id }) => id === newest.slot.id) ||
        saves.some(({ copy }) => presentCopies.has(copy.id));
      const { slot, texts } = buildSlot(saves, forks ? forkId : null, present);
      await store.add(slot, texts).then(
        () => {
          present.push(slot);
          restored.slots++;
        },
        () => restored.refused.push(`“${slot.name}” (${slot.shelf})`),
      );
    }
  }
  return restored;
}

function buildSlot(
  saves: readonly SavePart[],
  forkId: string | null,
  present: readonly Slot[],
): { slot: Slot; texts: Map<string, string> } {
  const label = saves[0]!.slot;
  const wanted = forkId ? `${label.name} (restored)` : label.name;
  const name = findFreeName(
    wanted,
    present.filter(({ shelf }) => shelf === label.shelf),
  );
  const slot: Slot = {
    ...label,
    id: forkId ?? label.id,
    name,
    writer: '',
    copies: [],
    damaged: [],
  };
  const texts = new Map<string, string>();
  for (const { copy, text } of saves) {
    // A text is deleted with its copy, so no two slots may share one.
    const id = forkId ? `${forkId}-${copy.id}` : copy.id;
    texts.set(id, text);
    if (copy.reason === undefined) {
      slot.copies.push({ ...copy, id });
    } else {
      slot.damaged.push({ ...copy, id, reason: copy.reason });
    }
  }
  return { slot, texts };
}

async function restoreMedia(
  { id, mime, base64 }: Extract<Part, { type: 'media' }>,
  restored: Restored,
): Promise<void> {
  if (!(await getBlob(id))) {
    await putBlob(id, { type: mime, bytes: fromBase64(base64) }).then(
      () => restored.values++,
      () => restored.refused.push(t('shell.backup.media')),
    );
  }
}

function restoreValue(key: string, value: unknown, restored: Restored): void {
  const present = readLocal(key);
  const merged = key.startsWith(RECORDS_PREFIX)
    ? mergeRecords(present, value)
    : unite(present, value);
  if (JSON.stringify(merged) === JSON.stringify(present)) {
    return;
  }
  if (writeLocal(key, merged)) {
    restored.values++;
  } else {
    restored.refused.push(key);
  }
}

/** A stored list is a collection, such as blueprints, and gains what it lacks. */
function unite(present: unknown, added: unknown): unknown {
  if (Array.isArray(present) && Array.isArray(added)) {
    return [
      ...new Map([...present, ...added].map((item) => [JSON.stringify(item), item])).values(),
    ];
  }
  return fillGaps(present, added);
}

/** A list further in, such as an action's keys, is one choice, and stays as it is. */
function fillGaps(present: unknown, added: unknown): unknown {
  if (!isTable(present) || !isTable(added)) {
    return present === undefined ? added : present;
  }
  const merged = new Map(Object.entries(present));
  for (const [key, value] of Object.entries(added)) {
    merged.set(key, fillGaps(merged.get(key), value));
  }
  return Object.fromEntries(merged);
}

function isTable(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
