import { noteBindingsChanged } from './bindings';
import { mergeTwins, type Keystroke } from './chords';
import type { Controls } from './controls';
import { blurControl, isTextField, PRESSABLE, topDialog } from './focus';
import { characterOf, type Layout } from './layout';

interface KeyboardMapSource {
  keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

const STEPPED = '[type=range], [type=radio], [role=slider]';

/** A control that was clicked has the focus by accident, and no claim on Space or Enter. */
let clicked: Element | null = null;

export function readKeystroke(event: KeyboardEvent, layout: Layout): Keystroke {
  // Autofill sends key events that have neither.
  const { code = '', key = '' } = event;
  // Windows reports AltGr as Ctrl with Alt.
  const altGraph = event.getModifierState?.('AltGraph') ?? false;
  const alt = event.altKey && !altGraph;
  return {
    code: mergeTwins(code, key),
    // With Option, a Mac types other signs than the key shows.
    character: alt ? (layout.characterAt(code) ?? null) : characterOf(code, key),
    mod: event.metaKey || (event.ctrlKey && !altGraph),
    alt,
    shift: event.shiftKey,
  };
}

/** Sends keys to the game's actions, unless a field, a button or a dialog has the better claim. */
export function watchKeyboard(controls: Controls): void {
  const { dispatcher } = controls;
  const taken = new Set<string>();
  void askForLayout(controls.layout);
  window.addEventListener('keydown', (event) => learnLayout(event, controls.layout), true);
  window.addEventListener('keydown', (event) => {
    if (!event.defaultPrevented && !event.isComposing && press(event, controls)) {
      event.preventDefault();
      taken.add(event.code);
    }
  });
  window.addEventListener(
    'keyup',
    (event) => {
      dispatcher.release(event.code);
      if (taken.delete(event.code)) {
        // Or Space would click the focused button as it comes up.
        event.preventDefault();
      }
      // macOS sends no key-up for any key that rises while Cmd is down.
      if (event.key === 'Meta') {
        dispatcher.releaseAll();
      }
    },
    true,
  );
  // The key-up goes to whichever window has the focus by then.
  window.addEventListener('blur', () => dispatcher.releaseAll());
  window.addEventListener(
    'pointerdown',
    ({ target }) => (clicked = target instanceof Element ? target.closest(PRESSABLE) : null),
    true,
  );
}

function press(event: KeyboardEvent, controls: Controls): boolean {
  const { actions, bindings, dispatcher } = controls;
  const stroke = readKeystroke(event, controls.layout);
  if (stroke.code === 'Tab') {
    clicked = null;
  }
  if (event.key === 'Meta') {
    dispatcher.releaseAll();
  }
  const owner = findOwner(event.target, stroke);
  const candidates = bindings
    .actionsOnKey(stroke)
    .filter(
      (id) =>
        owner === null ||
        (owner === 'field' && actions[id]!.whileTyping) ||
        (owner === 'control' && dispatcher.contextOf(id).live === 'panel'),
    );
  const id = dispatcher.press(event.code, candidates, event.repeat);
  if (event.metaKey) {
    dispatcher.release(event.code);
  }
  if (id && actions[id]!.kind === 'steer' && stroke.code !== 'Shift' && !topDialog()) {
    blurControl();
  }
  return id !== undefined;
}

function findOwner(
  target: EventTarget | null,
  { code, mod, alt }: Keystroke,
): 'dialog' | 'field' | 'control' | null {
  if (code === 'Escape' && topDialog()) {
    return 'dialog';
  }
  if (isTextField(target)) {
    return 'field';
  }
  if (!(target instanceof Element) || mod || alt) {
    return null;
  }
  const presses = /^(Enter|Space)$/.test(code) && target.matches(PRESSABLE) && target !== clicked;
  const steps = /^(Arrow|Page|Home|End)/.test(code) && target.matches(STEPPED);
  return presses || steps ? 'control' : null;
}

function learnLayout(event: KeyboardEvent, layout: Layout): void {
  const { character, mod, alt, shift } = readKeystroke(event, layout);
  const isPlain = !mod && !alt && !shift && !event.getModifierState?.('AltGraph');
  if (character && isPlain && layout.learn(event.code, character)) {
    noteBindingsChanged();
  }
}

async function askForLayout(layout: Layout): Promise<void> {
  // A framed page is refused, and then learns as other browsers do.
  const known = await (navigator as KeyboardMapSource).keyboard?.getLayoutMap?.().catch(() => null);
  known?.forEach((key, code) => {
    const character = characterOf(code, key);
    if (character) {
      layout.learn(code, character);
    }
  });
  noteBindingsChanged();
}
