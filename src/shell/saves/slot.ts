import type { Summary } from '../../core/game-text';

/** One stored save of a slot. Its text is kept apart, so that listing slots stays cheap. */
export interface Copy {
  id: string;
  savedAt: number;
  summary: Summary;
}

export interface DamagedCopy extends Copy {
  reason: string;
}

export interface Slot {
  id: string;
  /** The game that the slot belongs to. */
  shelf: string;
  name: string;
  /** The tab that wrote last. */
  writer: string;
  /** Newest first; all but the first are backups. */
  copies: Copy[];
  /** Copies that failed to load. They stay until the player deletes the slot. */
  damaged: DamagedCopy[];
}

/** A request to make `copy` the newest save of a slot, creating the slot if need be. */
export interface SlotWrite {
  slot: Pick<Slot, 'id' | 'shelf' | 'name'>;
  writer: string;
  /** The newest copy when this writer opened the slot. */
  basedOn: string | null;
  copy: Copy;
  text: string;
}

/** `crypto.randomUUID` is missing on plain-HTTP hosts. */
export function createId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join(
    '',
  );
}
