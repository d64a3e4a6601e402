import { useEffect, useEffectEvent } from 'react';

/*
 * The browser's Back needs an entry of history to use up. One spare is kept and used again, since
 * taking it back when a book closes would race with whatever writes the address next.
 */
const SPARE = 'spare';

let isOnSpare = history.state === SPARE;
let closeOpen: (() => void) | null = null;

window.addEventListener('popstate', () => {
  // A link to a challenge, pasted into the address bar, comes this way too.
  const wentBack = isOnSpare && history.state !== SPARE && location.hash === '';
  isOnSpare = history.state === SPARE;
  if (wentBack && closeOpen) {
    closeOpen();
  } else if (wentBack) {
    history.back();
  }
});

/**
 * While something is `open`, the browser's Back closes it. Otherwise one Back still leaves the page.
 * It goes by name, so that what lay beneath the thing just closed gets a Back of its own.
 */
export function useBackToClose(open: string | null, onClose: () => void): void {
  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (open === null) {
      return undefined;
    }
    const address = location.href;
    if (!isOnSpare) {
      history.pushState(SPARE, '');
      isOnSpare = true;
    }
    closeOpen = () => {
      // The entry beneath may name a game that was played earlier.
      history.replaceState(null, '', address);
      close();
    };
    return () => {
      closeOpen = null;
    };
  }, [open]);
}
