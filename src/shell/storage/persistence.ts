import { create } from 'zustand';

/**
 * Whether the browser has promised to keep this site's storage, or null until it has answered.
 * Without the promise it may clear it when the disk runs low, and Safari does after a week away.
 */
export const usePersistence = create<boolean | null>(() => null);

/** Finds out without asking, which in Firefox would put a question to the player. */
export function checkPersistence(): Promise<void> {
  return note(navigator.storage?.persisted?.());
}

export function requestPersistence(): Promise<void> {
  return note(navigator.storage?.persist?.());
}

async function note(answer: Promise<boolean> | undefined): Promise<void> {
  usePersistence.setState((await answer?.catch(() => false)) ?? false, true);
}
