import { decodeText } from '../../core/files/text';
import { downloadFile } from '../files/download';
import { joinList, t } from '../language/language';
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
  return t('shell.backup.done', { name });
}

/** Restores what is sound in a file, and says what was added and what was not. */
export async function restore(store: SaveStore, file: File): Promise<string> {
  checkBackupSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { parts, lost } = readBackup(decodeText(bytes, 'This backup', { fatal: false }));
  const { slots, values, refused } = await restoreParts(store, parts);
  const added = [
    slots > 0 && t(slots === 1 ? 'shell.backup.oneSave' : 'shell.backup.saves', { count: slots }),
    values > 0 && t('shell.backup.values'),
  ].filter((phrase) => phrase !== false);
  const allWell = lost.length + refused.length === 0;
  return [
    added.length > 0 && t('shell.backup.added', { list: joinList(added) }),
    added.length === 0 && (allWell ? t('shell.backup.allHere') : t('shell.backup.nothingAdded')),
    lost.length > 0 && t('shell.backup.lost', { list: joinList(lost) }),
    refused.length > 0 && t('shell.backup.noRoom', { list: joinList(new Set(refused)) }),
  ]
    .filter(Boolean)
    .join(' ');
}
