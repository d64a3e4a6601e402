export interface Keys {
  /** `code` is a physical position, such as 'KeyW', so that any layout works. */
  isHeld(code: string): boolean;
  stop(): void;
}

/**
 * Follows the keyboard, leaving out what is typed into a field. `onPress` gets each key once, not
 * its repeats. Call `preventDefault` on Escape to keep it from opening the pause menu.
 */
export function trackKeys(onPress?: (event: KeyboardEvent) => void): Keys {
  const held = new Set<string>();
  const listening = new AbortController();
  const { signal } = listening;
  const press = (event: KeyboardEvent): void => {
    if (isTyping(event)) {
      return;
    }
    held.add(event.code);
    if (!event.repeat) {
      onPress?.(event);
    }
  };
  window.addEventListener('keydown', press, { signal });
  window.addEventListener('keyup', ({ code }) => held.delete(code), { signal, capture: true });
  // The key-up goes to whichever window has the focus by then.
  window.addEventListener('blur', () => held.clear(), { signal });
  return { isHeld: (code) => held.has(code), stop: () => listening.abort() };
}

function isTyping({ target }: KeyboardEvent): boolean {
  const fields = 'textarea, select, input:not([type=range], [type=checkbox], [type=radio])';
  return target instanceof HTMLElement && (target.isContentEditable || target.matches(fields));
}
