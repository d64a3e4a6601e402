import { decodeText } from '../../core/files/text';
import { formatCount, formatList } from '../../core/format';
import { downloadFile } from '../files/download';
import { today } from '../records/calendar';
import type { SaveStore } from '../saves/store';
import { collectParts } from './collect';
import { checkBackupSize, readBackup, writeBackup } from './format';
import { noteBackup } from './reminder';
import { restoreParts } from './restore';

/** Hands the player one file of everything, and says so. */
export async function backUp(store: SaveStore): Promise<string> {
  const name = `oddjobs-${today()}.backup.jsonl`;
  downloadFile(name, writeBackup(await collectParts(store)), 'application/jsonl');
  noteBackup();
  return `Everything is in ${name}. Keep it somewhere safe.`;
}

/** Restores what is sound in a file, and says what was added and what was not. */
export async function restore(store: SaveStore, file: File): Promise<string> {
  checkBackupSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { parts, lost } = readBackup(decodeText(bytes, 'This backup', { fatal: false }));
  const { slots, values, refused } = await restoreParts(store, parts);
  const added = [
    slots > 0 && formatCount(slots, 'save'),
    values > 0 && 'your records, collections and settings',
  ].filter((phrase) => phrase !== false);
  const allWell = lost.length + refused.length === 0;
  return [
    added.length > 0 && `Added ${formatList(added)}. Nothing was replaced.`,
    added.length === 0 && (allWell ? 'All of it is here already.' : 'Nothing was added.'),
    lost.length > 0 && `The file is damaged, and has lost ${formatList(lost)}.`,
    refused.length > 0 && `This browser has no room for ${formatList(new Set(refused))}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
