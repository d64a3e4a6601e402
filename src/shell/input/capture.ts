import type { Keystroke } from './chords';
import type { PadInput } from './gamepad';
import { readKeystroke } from './keyboard';
import type { Layout } from './layout';

let waiting: ((input: PadInput) => void) | null = null;

/** Takes the gamepad's presses away from panels and actions, until the result is called. */
export function capturePad(listener: (input: PadInput) => void): () => void {
  waiting = listener;
  return () => void (waiting = null);
}

/** True if the press was captured. */
export function offerToCapture(input: PadInput, repeats: number): boolean {
  const listener = waiting;
  if (repeats === 0) {
    listener?.(input);
  }
  return listener !== null;
}

/** Hears the next key, until the result is called. Escape and Tab keep their meanings. */
export function captureKey(layout: Layout, listener: (stroke: Keystroke) => void): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let tabbed = false;
  const onDown = (event: KeyboardEvent): void => {
    tabbed ||= event.key === 'Tab';
    // After Tab, the player is on the way to one of the dialog's buttons.
    const pressesButton = tabbed && /^(Enter| )$/.test(event.key);
    if (
      pressesButton ||
      /^(Escape|Tab|Shift|Control|Alt|AltGraph|Meta|CapsLock)$/.test(event.key)
    ) {
      return;
    }
    event.preventDefault();
    if (!event.repeat) {
      listener(readKeystroke(event, layout));
    }
  };
  // Only when it comes up do we know that Shift was meant by itself.
  const onUp = (event: KeyboardEvent): void => {
    if (event.key === 'Shift' && !tabbed) {
      listener(readKeystroke(event, layout));
    }
  };
  window.addEventListener('keydown', onDown, options);
  window.addEventListener('keyup', onUp, options);
  return () => listening.abort();
}
