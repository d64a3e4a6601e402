export interface SlotLock {
  release(): void;
  /** Settles if another tab takes the slot over. */
  lost: Promise<void>;
}

// After a reload, the page before this one may take a moment to let go.
const PATIENCE_MILLISECONDS = 1500;

/**
 * Makes this tab the slot's only writer, or gives null if another tab holds it. Where the browser
 * offers no locks this always succeeds, and the store's own check refuses a stale write.
 */
export function lockSlot(slotId: string, { takeOver = false } = {}): Promise<SlotLock | null> {
  return new Promise((settle) => {
    let release = (): void => {};
    let lose = (): void => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    const lock = { release, lost: new Promise<void>((resolve) => (lose = resolve)) };
    if (!navigator.locks) {
      settle(lock);
      return;
    }
    const options = takeOver
      ? { steal: true }
      : { signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) };
    navigator.locks
      .request(`oddjobs:slot:${slotId}`, options, () => {
        settle(lock);
        return released;
      })
      .catch((error: DOMException) => {
        if (error.name === 'SecurityError') {
          settle(lock);
        } else {
          settle(null);
          lose();
        }
      });
  });
}
