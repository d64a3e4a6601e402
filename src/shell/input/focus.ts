import { create } from 'zustand';

/** Whatever a click presses. */
export const PRESSABLE =
  'button, a[href], summary, [type=checkbox], [type=radio], [role=button], [role=tab]';

const TEXT_FIELD = 'textarea, select, input:not([type=range], [type=checkbox], [type=radio])';
const FOCUSABLE = `${PRESSABLE}, input, select, textarea, [contenteditable=true], [tabindex='0']`;
// The gamepad's focus passes over a game's playing surface, which has actions of its own.
const SKIPPED = ':disabled, [role=application], [inert] *, [aria-hidden=true] *';

interface OpenDialog {
  element: HTMLDialogElement;
  /** No action of the game works while it is open. */
  keepsKeys: boolean;
}

const dialogs: OpenDialog[] = [];

/** True while the gamepad has left the game's world, to move through the buttons around it. */
export const usePanelFocus = create<boolean>(() => false);

/** Gives the gamepad to the buttons on the screen, starting within `panel`. */
export function focusPanels(panel: Element = document.body): void {
  usePanelFocus.setState(focusFirst(panel));
}

/** Gives the gamepad back to the game's world. */
export function leavePanels(): void {
  if (usePanelFocus.getState()) {
    usePanelFocus.setState(false);
    blurControl();
  }
}

export function topDialog(): OpenDialog | undefined {
  return dialogs.at(-1);
}

/** Notes that a modal dialog is open, until the result is called. */
export function trackDialog(dialog: OpenDialog): () => void {
  usePanelFocus.setState(false);
  dialogs.push(dialog);
  return () => void dialogs.splice(dialogs.indexOf(dialog), 1);
}

export function isTextField(target: EventTarget | null): boolean {
  return target instanceof HTMLElement && (target.isContentEditable || target.matches(TEXT_FIELD));
}

/** What can take the focus, in the order of the document. */
export function listFocusable(scope: Element): HTMLElement[] {
  return [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) => !element.matches(SKIPPED) && isShown(element),
  );
}

function isShown(element: Element): boolean {
  return (
    element.getClientRects().length > 0 &&
    getComputedStyle(element).visibility === 'visible' &&
    !element.matches('details:not([open]) > :not(summary), details:not([open]) > :not(summary) *')
  );
}

/** Focuses what is marked `data-first`, or else the main button, or else the first harmless thing. */
export function focusFirst(scope: Element): boolean {
  const harmless = listFocusable(scope).filter((element) => !isDestructive(element));
  const first =
    harmless.find((element) => element.matches('[data-first]')) ??
    harmless.find((element) => element.matches('[data-primary]')) ??
    harmless[0];
  first?.focus();
  return first !== undefined;
}

export function isDestructive(element: Element | null): boolean {
  return element?.matches('[data-destructive]') ?? false;
}

/** Takes the focus from a button, so that Space and Enter reach the game again. */
export function blurControl(): void {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused.matches(`${PRESSABLE}, input, select`)) {
    focused.blur();
  }
}
