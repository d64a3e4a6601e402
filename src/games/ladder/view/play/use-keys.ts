import { useEffect, useEffectEvent } from 'react';

/** Calls `onKey` with each key's physical code, unless it was meant for a field or a dialog. */
export function useKeys(onKey: (code: string) => boolean): void {
  const handle = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target instanceof Element ? event.target : null;
    const isTyping = target?.closest('input, textarea, select, [contenteditable]');
    const isPressingButton =
      /Enter|Space/.test(event.code) && target?.closest('button, a, summary');
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (
      isTyping ||
      isPressingButton ||
      isShortcut ||
      event.repeat ||
      document.querySelector('dialog:modal')
    ) {
      return;
    }
    if (onKey(event.code)) {
      event.preventDefault();
    }
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => handle(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}
