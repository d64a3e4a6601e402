import type { DBSchema, IDBPDatabase, IDBPTransaction } from 'idb';
import { InputError } from '../../core/errors';
import { t } from '../language/language';
import { openDatabase } from '../storage/database';
import { listPlayTimes, thinCopies } from './backups';
import { clearRescue, findRescues } from './rescue';
import type { Slot, SlotWrite } from './slot';

interface Schema extends DBSchema {
  slots: { key: string; value: Slot };
  texts: { key: string; value: string };
}

type Transaction = IDBPTransaction<Schema, ['slots', 'texts'], 'readwrite'>;

function ignore(): void {}

/** Another tab has saved to the slot since this one opened it. */
export class StaleWriteError extends Error {}

/** Every game's slots, in IndexedDB. Each change is one transaction: all of it happens, or none. */
export class SaveStore {
  private database: Promise<IDBPDatabase<Schema>> | null = null;

  /** One shelf's slots or all, the one played last first. */
  async list(shelf?: string): Promise<Slot[]> {
    await this.collectRescues();
    const slots = await (await this.open()).getAll('slots');
    const savedAt = (slot: Slot): number => (slot.copies[0] ?? slot.damaged[0])?.savedAt ?? 0;
    return slots
      .filter((slot) => shelf === undefined || slot.shelf === shelf)
      .toSorted((a, b) => savedAt(b) - savedAt(a));
  }

  async readText(copyId: string): Promise<string> {
    const text = await (await this.open()).get('texts', copyId);
    if (typeof text !== 'string') {
      throw new InputError(t('shell.saving.textMissing'));
    }
    return text;
  }

  /** Resolves only once the save is committed. */
  async write(write: SlotWrite): Promise<void> {
    const { copy, writer } = write;
    await this.transact(async (transaction) => {
      const stored = await transaction.objectStore('slots').get(write.slot.id);
      const slot = stored ?? { ...write.slot, writer, copies: [], damaged: [] };
      const newest = slot.copies[0];
      if (slot.copies.some(({ id }) => id === copy.id)) {
        return;
      }
      if (slot.writer !== writer && (newest?.id ?? null) !== write.basedOn) {
        throw new StaleWriteError(t('shell.saving.stale'));
      }
      // A rescued copy can arrive after a later one from the same tab.
      if (slot.writer === writer && newest && newest.savedAt > copy.savedAt) {
        return;
      }
      const playedMilliseconds =
        (listPlayTimes(slot.copies)[0] ?? 0) + (write.addedMilliseconds ?? 0);
      const copies = thinCopies([{ ...copy, playedMilliseconds }, ...slot.copies]);
      await transaction.objectStore('texts').put(write.text, copy.id);
      await transaction.objectStore('slots').put({ ...slot, writer, copies });
      for (const dropped of slot.copies.filter((old) => !copies.includes(old))) {
        await transaction.objectStore('texts').delete(dropped.id);
      }
    });
    clearRescue(copy.id);
  }

  /** Stores a whole slot with its copies' texts. It fails rather than replace anything. */
  add(slot: Slot, texts: ReadonlyMap<string, string>): Promise<void> {
    return this.transact(async (transaction) => {
      await transaction.objectStore('slots').add(slot);
      for (const [copyId, text] of texts) {
        await transaction.objectStore('texts').add(text, copyId);
      }
    });
  }

  rename(slotId: string, name: string): Promise<void> {
    return this.update(slotId, (slot) => ({ ...slot, name }));
  }

  /** Takes a copy out of the rotation of backups, so that it is never thinned away. */
  setAside(slotId: string, copyId: string, reason: string): Promise<void> {
    return this.update(slotId, (slot) => ({
      ...slot,
      copies: slot.copies.filter(({ id }) => id !== copyId),
      damaged: [
        ...slot.copies.filter(({ id }) => id === copyId).map((copy) => ({ ...copy, reason })),
        ...slot.damaged,
      ],
    }));
  }

  remove(slotId: string): Promise<void> {
    return this.transact(async (transaction) => {
      const slot = await transaction.objectStore('slots').get(slotId);
      for (const copy of slot ? [...slot.copies, ...slot.damaged] : []) {
        await transaction.objectStore('texts').delete(copy.id);
      }
      await transaction.objectStore('slots').delete(slotId);
    });
  }

  async find(slotId: string): Promise<Slot | undefined> {
    return (await this.list()).find(({ id }) => id === slotId);
  }

  private async collectRescues(): Promise<void> {
    for (const write of findRescues()) {
      try {
        await this.write(write).catch((error: unknown) => this.writeBeside(write, error));
      } catch {
        // Storage is full or blocked, so the rescue stays where it is until the next visit.
      }
    }
  }

  /** Progress that another tab has overtaken gets a slot of its own. */
  private writeBeside(write: SlotWrite, error: unknown): Promise<void> {
    if (!(error instanceof StaleWriteError)) {
      throw error;
    }
    const slot = {
      ...write.slot,
      id: write.copy.id,
      name: t('shell.names.otherTab', { name: write.slot.name }),
    };
    return this.write({ ...write, slot });
  }

  private update(slotId: string, change: (slot: Slot) => Slot): Promise<void> {
    return this.transact(async (transaction) => {
      const slot = await transaction.objectStore('slots').get(slotId);
      if (slot) {
        await transaction.objectStore('slots').put(change(slot));
      }
    });
  }

  private async transact(work: (transaction: Transaction) => Promise<void>): Promise<void> {
    try {
      await this.transactOn(await this.open(), work);
    } catch (error) {
      // Safari drops the connection of a page that was put to sleep, so the next try makes another.
      void this.database?.then((database) => database.close(), ignore);
      this.database = null;
      throw error;
    }
  }

  private async transactOn(
    database: IDBPDatabase<Schema>,
    work: (transaction: Transaction) => Promise<void>,
  ): Promise<void> {
    const transaction = database.transaction(['slots', 'texts'], 'readwrite', {
      durability: 'strict',
    });
    const abort = (error: unknown): never => {
      // A request that fails aborts the transaction itself; an exception of ours does not.
      if (!transaction.error) {
        transaction.abort();
      }
      throw error;
    };
    await Promise.all([work(transaction).catch(abort), transaction.done]);
  }

  private async open(): Promise<IDBPDatabase<Schema>> {
    this.database ??= openDatabase<Schema>('oddjobs', 1, {
      upgrade(database) {
        database.createObjectStore('slots', { keyPath: 'id' });
        database.createObjectStore('texts');
      },
      terminated: () => (this.database = null),
    });
    try {
      return await this.database;
    } catch (error) {
      this.database = null;
      throw error;
    }
  }
}

/** Why storage failed, in a player's words. */
export function describeStorageError(error: unknown): string {
  const name = error instanceof Error || error instanceof DOMException ? error.name : '';
  return name === 'QuotaExceededError' ? t('shell.saving.full') : t('shell.saving.blocked');
}
