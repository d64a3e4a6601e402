/* A gamepad's way through any page or panel, by the same focus that Tab moves. */
import { currentDevice } from './device';
import { focusFirst, isDestructive, leavePanels, listFocusable } from './focus';
import { topDialog, usePanelFocus } from './focus';
import { padValue, type PadInput } from './gamepad';
import { findPaneAround, scrollWithin } from './scrolling';
import { findNeighbour, isInLine, type Direction } from './spatial';

const SCROLL_PIXELS_PER_SECOND = 1100;
const SCROLL_STEP_SHARE = 0.5;
const REFOCUS_SECONDS = 0.2;
// A slider that is held for this many repeats moves twice as fast.
const REPEATS_TO_DOUBLE = 8;
const ADJUSTABLE = 'select, [type=range], [type=number]';
const SCROLLING_LIST = 'ol, ul';
const PANE = '[role=group], [role=region], [role=tabpanel]';

/** Where the focus last was, so that it can go on nearby when its button goes away. */
let last: { scope: Element; index: number } | null = null;
let unfocusedSeconds = 0;

/** A panel over the game's world that keeps the gamepad until it is closed, as a dialog does. */
function holdingPanel(): Element | null {
  return usePanelFocus.getState() ? document.querySelector('[data-holds-gamepad]') : null;
}

function currentScope(): Element {
  return topDialog()?.element ?? holdingPanel() ?? document.body;
}

/** Whether this input has a meaning in panels. */
export function isNavigation(input: PadInput): boolean {
  return /^(A|B|[LR][BT]|Dpad.*|.*Stick.*)$/.test(input);
}

export function navigate(input: PadInput, repeats: number): void {
  const scope = currentScope();
  const direction = directionOf(input);
  if (direction) {
    move(scope, direction, repeats);
  } else if (input === 'LT' || input === 'RT') {
    stepInOrder(scope, input === 'LT' ? -1 : 1);
  } else if (repeats > 0) {
    return;
  } else if (input === 'A') {
    activate(scope);
  } else if (input === 'B' || (input === 'Menu' && topDialog())) {
    goBack();
  } else if (input === 'LB' || input === 'RB') {
    switchTab(scope, input === 'LB' ? -1 : 1);
  }
  rememberFocus();
}

/** Scrolls by the right stick, and sees that something has the focus. */
export function navigateFrame(seconds: number): void {
  if (currentDevice() !== 'gamepad') {
    return;
  }
  const stride = SCROLL_PIXELS_PER_SECOND * seconds;
  const x = (padValue('RightStickRight') - padValue('RightStickLeft')) * stride;
  const y = (padValue('RightStickDown') - padValue('RightStickUp')) * stride;
  if (Math.abs(x) > Math.abs(y)) {
    scrollWithin(currentScope(), x, 0);
  } else if (y !== 0) {
    scrollWithin(currentScope(), 0, y);
  }
  unfocusedSeconds = hasLostFocus() ? unfocusedSeconds + seconds : 0;
  if (unfocusedSeconds > REFOCUS_SECONDS) {
    unfocusedSeconds = 0;
    refocus(currentScope());
  }
}

/** Selects the next or the previous tab of a list, and gives it. */
export function stepTab(list: Element, step: number): HTMLElement | undefined {
  const tabs = listFocusable(list).filter((element) => element.matches('[role=tab]'));
  const index = tabs.findIndex((tab) => tab.matches('[aria-selected=true]'));
  const next = tabs.at((index + step) % tabs.length);
  next?.click();
  next?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  return next;
}

function directionOf(input: PadInput): Direction | null {
  const [, cluster, direction] = /^(Dpad|LeftStick)(.+)$/.exec(input) ?? [];
  const across = /Up|Down/.test(input)
    ? padValue('LeftStickLeft') + padValue('LeftStickRight')
    : padValue('LeftStickUp') + padValue('LeftStickDown');
  // A stick is never pushed quite straight.
  return cluster === 'Dpad' || (cluster && padValue(input) >= across)
    ? (direction as Direction)
    : null;
}

function hasLostFocus(): boolean {
  const focused = document.activeElement;
  return !focused || focused.matches('body, :disabled, [role=application]');
}

function rememberFocus(): void {
  const scope = currentScope();
  const index = listFocusable(scope).indexOf(document.activeElement as HTMLElement);
  last = index < 0 ? last : { scope, index };
}

function refocus(scope: Element): void {
  const all = listFocusable(scope);
  const isMarked = all.some((element) => element.matches('[data-first]'));
  const nearby =
    last?.scope === scope && topDialog() && !isMarked
      ? all.slice(0, last.index + 1).findLast((element) => !isDestructive(element))
      : undefined;
  if (nearby) {
    nearby.focus();
  } else {
    focusFirst(scope);
  }
}

function focus(element: HTMLElement | undefined): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

function move(scope: Element, direction: Direction, repeats: number): void {
  const from = document.activeElement;
  const step = direction === 'Down' || direction === 'Right' ? 1 : -1;
  const vertical = direction === 'Up' || direction === 'Down';
  if (!from || hasLostFocus()) {
    refocus(scope);
  } else if (from.matches('article[tabindex="-1"]') && focusFirst(from)) {
    // It had the focus for a screen reader, and has no neighbours to step to.
  } else if (!from.matches(ADJUSTABLE)) {
    moveToNeighbour(scope, from, direction, vertical ? step : 0);
  } else if (vertical) {
    // Left and right are taken, so up and down must reach what lies beside it.
    stepInOrder(scope, step);
  } else {
    adjust(from, from.matches('[type=range]:dir(rtl)') ? -step : step, repeats);
  }
}

function moveToNeighbour(scope: Element, from: Element, direction: Direction, down: number): void {
  const pane = findPaneAround(from, 0, down);
  // A pane is read to its end first. A focus that scrolls away would meet the buttons outside it.
  const all = listFocusable(pane && scope.contains(pane) ? pane : scope).filter(
    (element) => element !== from && !isIdlePane(element),
  );
  // A tall list is near to everything, so it is entered and left in a straight line if it can be.
  const straight = all.filter(
    (element) =>
      !(from.matches(SCROLLING_LIST) || element.matches(SCROLLING_LIST)) ||
      isInLine(boxOf(from), boxOf(element), direction),
  );
  const others = findNeighbour(boxOf(from), straight.map(boxOf), direction) < 0 ? all : straight;
  const boxes = others.map(boxOf);
  const index = findNeighbour(boxOf(from), boxes, direction);
  const stride = (pane?.clientHeight ?? 0) * SCROLL_STEP_SHARE;
  if (pane && (index < 0 || distanceBeyond(pane, boxes[index]!, down) > stride)) {
    // Text between the buttons must be read too.
    pane.scrollBy({ top: down * stride, behavior: 'instant' });
  } else if (index >= 0) {
    focus(others[index]);
  } else if (down !== 0) {
    stepInOrder(scope, down);
  }
}

/** A pane takes the focus only to be scrolled. It may all fit, or have buttons that scroll it. */
function isIdlePane(element: Element): boolean {
  return (
    element.matches(PANE) &&
    (element.scrollHeight <= element.clientHeight || listFocusable(element).length > 0)
  );
}

/** A tick box is as wide as its words, or a step from beside it would pass it by. */
function boxOf(element: Element): DOMRect {
  const label = element.matches('[type=checkbox], [type=radio]') && element.closest('label');
  return (label || element).getBoundingClientRect();
}

function distanceBeyond(pane: Element, box: DOMRect, down: number): number {
  const { top, bottom } =
    pane === document.scrollingElement
      ? { top: 0, bottom: innerHeight }
      : pane.getBoundingClientRect();
  return down > 0 ? box.top - bottom : top - box.bottom;
}

function stepInOrder(scope: Element, step: number): void {
  const all = listFocusable(scope);
  const index = all.indexOf(document.activeElement as HTMLElement);
  focus(all.at(index < 0 ? 0 : (index + step) % all.length));
}

function adjust(field: Element, step: number, repeats: number): void {
  if (field instanceof HTMLSelectElement) {
    const open = [...field.options].filter((option) => option.selected || !option.disabled);
    const next = open.at((open.findIndex(({ selected }) => selected) + step) % open.length);
    field.selectedIndex = next?.index ?? -1;
  } else if (field instanceof HTMLInputElement) {
    const steps = step * 2 ** Math.min(4, Math.floor(repeats / REPEATS_TO_DOUBLE));
    if (field.step === 'any') {
      field.valueAsNumber = (field.valueAsNumber || 0) + steps;
    } else {
      field.stepUp(steps);
    }
  }
  for (const type of ['input', 'change']) {
    field.dispatchEvent(new Event(type, { bubbles: true }));
  }
}

function activate(scope: Element): void {
  const focused = document.activeElement;
  if (focused instanceof HTMLSelectElement) {
    adjust(focused, 1, 0);
  } else if (focused && listFocusable(scope).includes(focused as HTMLElement)) {
    press(focused);
  } else {
    refocus(scope);
    // A page hears of a gamepad only at its first press, and on a title screen that one means "go".
    if (
      document.activeElement?.matches(
        '[data-title] :is([data-primary], [data-first]):not(dialog *)',
      )
    ) {
      press(document.activeElement);
    }
  }
}

function press(element: Element): void {
  element.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true }));
}

function goBack(): void {
  const dialog = topDialog();
  if (dialog) {
    dialog.element.dispatchEvent(new Event('cancel', { cancelable: true }));
  } else if (usePanelFocus.getState() && !holdingPanel()) {
    leavePanels();
  } else {
    const back = listFocusable(currentScope()).findLast((element) =>
      element.matches('[data-back]'),
    );
    if (back) {
      back.click();
    } else {
      focusFirst(document.body);
    }
  }
}

function switchTab(scope: Element, step: number): void {
  const inList = document.activeElement?.closest('[role=tablist]');
  const firstTab = listFocusable(scope).find((element) => element.matches('[role=tab]'));
  const list = inList ?? firstTab?.closest('[role=tablist]');
  const next = list ? stepTab(list, step) : undefined;
  if (inList) {
    next?.focus();
  }
}
