// After a reload, the page before this one may take a moment to let go.
const PATIENCE_MILLISECONDS = 1500;

export interface SlotLock {
  release(): void;
  /** Settles if another tab takes the slot over. */
  lost: Promise<void>;
}

/**
 * Makes this tab the slot's only writer, or gives null if another tab holds it. Where the browser
 * offers no locks, or refuses them, this succeeds, and the store's own check stops a stale write.
 */
export function lockSlot(slotId: string, { takeOver = false } = {}): Promise<SlotLock | null> {
  return new Promise((settle) => {
    let held = false;
    let letGo = (): void => {};
    let lose = (): void => {};
    const released = new Promise<void>((resolve) => (letGo = resolve));
    const lock = {
      release(): void {
        held = false;
        letGo();
      },
      lost: new Promise<void>((resolve) => (lose = resolve)),
    };
    if (!navigator.locks) {
      settle(lock);
      return;
    }
    const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
    navigator.locks
      .request(`oddjobs:slot:${slotId}`, takeOver ? { steal: true } : { signal }, () => {
        held = true;
        settle(lock);
        return released;
      })
      .catch(() => (held ? lose() : settle(signal.aborted ? null : lock)));
  });
}
