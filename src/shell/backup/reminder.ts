import { listPlayTimes } from '../saves/backups';
import type { Slot } from '../saves/slot';
import { readLocal, writeLocal } from '../storage/local';

export const LAST_BACKUP_KEY = 'last-backup';
const WORTH_KEEPING_MILLISECONDS = 10 * 60_000;

export function noteBackup(): void {
  writeLocal(LAST_BACKUP_KEY, Date.now());
}

/** Whether enough has been played since the last backup to be missed. */
export function isBackupDue(slots: readonly Slot[]): boolean {
  const backedUpAt = Number(readLocal(LAST_BACKUP_KEY) ?? 0);
  let played = 0;
  for (const { copies } of slots) {
    const times = listPlayTimes(copies);
    const lastKept = copies.findIndex(({ savedAt }) => savedAt <= backedUpAt);
    played += (times[0] ?? 0) - (times[lastKept] ?? 0);
  }
  return played >= WORTH_KEEPING_MILLISECONDS;
}
