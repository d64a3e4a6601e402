import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { focusFirst, isDestructive, listFocusable, trackDialog } from '../input/focus';
import { releasePointer } from '../input/pointer-lock';
import { t } from '../language/language';
import { Button } from './Button';
import './dialog.css';

interface Props {
  title: string;
  /** Without it, the dialog can be left only through its own buttons. */
  onClose?(): void;
  className?: string;
  /** No action of the game behind works while it is open. */
  keepsKeys?: boolean;
  children: ReactNode;
}

/** A modal panel, open while it is rendered. The browser traps the focus in it and gives it back. */
export function Dialog({ title, onClose, className = '', keepsKeys, children }: Props): ReactNode {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = element.current!;
    releasePointer();
    dialog.showModal();
    const untrack = trackDialog({ element: dialog, keepsKeys: keepsKeys === true });
    const chosen = document.activeElement;
    // Chromium would start on a row of tabs, only because it scrolls.
    const isHolder = chosen !== null && listFocusable(chosen).length > 0;
    if (isHolder || isDestructive(chosen) || dialog.querySelector('[data-first]')) {
      focusFirst(dialog);
    }
    return () => {
      untrack();
      dialog.close();
    };
  }, [keepsKeys]);

  return (
    <dialog
      ref={element}
      className={`shell-dialog ${className}`}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file chooser's "cancel" bubbles up here too.
        if (event.target === event.currentTarget) {
          event.preventDefault();
          onClose?.();
        }
      }}
      // A second Escape closes a dialog whatever we say, so one that is still wanted opens again.
      onClose={() => element.current?.open === false && element.current.showModal()}
    >
      <h2 id={titleId} className="shell-dialog-title">
        {title}
      </h2>
      <div className="shell-dialog-body">{children}</div>
      {onClose && (
        <Button
          className="shell-button shell-dialog-close"
          icon={X}
          aria-label={t('shell.close')}
          onClick={onClose}
        />
      )}
    </dialog>
  );
}
