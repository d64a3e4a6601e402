import { InputError } from '../../core/errors';
import { NewerFileError } from '../../core/files/envelope';
import type { Copy, DamagedCopy, Slot } from './slot';
import type { SaveStore } from './store';

export interface Recovery {
  /** The newest copy that loads, if any does. */
  good: { copy: Copy; state: unknown } | null;
  /** The newer copies that did not. */
  damaged: DamagedCopy[];
}

/** Tries a slot's copies from the newest down. It changes nothing. */
export async function findGoodCopy(
  store: SaveStore,
  slot: Slot,
  load: (text: string) => unknown,
): Promise<Recovery> {
  const damaged: DamagedCopy[] = [];
  for (const copy of slot.copies) {
    try {
      return { good: { copy, state: load(await store.readText(copy.id)) }, damaged };
    } catch (error) {
      // A save from a newer release is sound, and so is one that storage failed to hand over.
      if (!(error instanceof InputError) || error instanceof NewerFileError) {
        throw error;
      }
      damaged.push({ ...copy, reason: error.message });
    }
  }
  return { good: null, damaged };
}
