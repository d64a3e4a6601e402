import type { Summary } from '../../core/game-text';
import type { Challenge } from '../sharing/challenge';

/** One stored save of a slot. Its text is kept apart, so that listing slots stays cheap. */
export interface Copy {
  id: string;
  savedAt: number;
  /** How long the slot had been played by then. Copies from version 0.1 have none. */
  playedMilliseconds?: number;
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
  /** What it was opened for. Such a slot never takes over Continue. */
  challenge?: Challenge | undefined;
  /** The tab that wrote last. */
  writer: string;
  /** Newest first; all but the first are backups. */
  copies: Copy[];
  /** Copies that failed to load. They stay until the player deletes the slot. */
  damaged: DamagedCopy[];
}

/** What a slot is made with. */
export type SlotLabel = Pick<Slot, 'id' | 'shelf' | 'name' | 'challenge'>;

/** A request to make `copy` the newest save of a slot, creating the slot if need be. */
export interface SlotWrite {
  slot: SlotLabel;
  writer: string;
  /** The newest copy when this writer opened the slot. */
  basedOn: string | null;
  copy: Copy;
  /** The play that this copy adds to the one before it. */
  addedMilliseconds?: number;
  text: string;
}

export const MAX_NAME_LENGTH = 40;

/** Whether a Continue button may lead to it. */
export function canContinue({ copies, challenge }: Slot): boolean {
  return copies.length > 0 && !challenge;
}

/** `crypto.randomUUID` is missing on plain-HTTP hosts. */
export function createId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join(
    '',
  );
}
