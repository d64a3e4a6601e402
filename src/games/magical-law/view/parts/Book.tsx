import { useEffect, type ReactNode } from 'react';
import { Dialog } from '../../../../shell/ui/Dialog';
import { openBook, useGame } from '../game-view';

interface Props {
  title: string;
  className?: string;
  children: ReactNode;
}

/** A page that opens over the map. The factory runs on behind it. */
export function Book({ title, className = '', children }: Props): ReactNode {
  const game = useGame();
  useEffect(() => {
    // The browser has scrolled to the first button, which may be at the foot of a long page.
    document.querySelector('dialog.book')?.scrollTo(0, 0);
  }, []);
  return (
    <Dialog title={title} className={`book ${className}`} onClose={() => openBook(game, null)}>
      {children}
    </Dialog>
  );
}
