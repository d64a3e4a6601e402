let releasedByUs = false;

/** Frees a captured mouse without pausing the game. */
export function releasePointer(): void {
  if (document.pointerLockElement) {
    releasedByUs = true;
    document.exitPointerLock();
  }
}

/** The browser keeps the Escape that frees a captured mouse. Losing the capture is its only sign. */
export function onPointerEscape(listener: () => void): void {
  document.addEventListener('pointerlockchange', () => {
    if (!document.pointerLockElement && !releasedByUs) {
      listener();
    }
    releasedByUs = false;
  });
}
