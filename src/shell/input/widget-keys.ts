import type { KeyboardEvent as ReactKeyboardEvent } from 'react';
import { stepTab } from './navigation';

/** For a text field's `onKeyDown`, where leaving the field is what keeps its text. */
export function blurOnEnter({
  key,
  nativeEvent,
  currentTarget,
}: ReactKeyboardEvent<HTMLElement>): void {
  if (key === 'Enter' && !nativeEvent.isComposing) {
    currentTarget.blur();
  }
}

/** The arrow keys move along any `role="tablist"` that the keyboard has reached. */
export function watchTabKeys(): void {
  document.addEventListener('keydown', (event) => {
    const { key, target, defaultPrevented } = event;
    const step = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
    const list = target instanceof Element && target.closest('[role=tablist]');
    if (list && step !== 0 && !defaultPrevented) {
      event.preventDefault();
      stepTab(list, list.matches(':dir(rtl)') ? -step : step)?.focus();
    }
  });
}
