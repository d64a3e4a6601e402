import { useEffect, useRef, type ReactNode } from 'react';
import { useMessages } from './messages';
import './notices.css';

export function Notices(): ReactNode {
  const messages = useMessages((state) => state.messages);
  const layer = useRef<HTMLDivElement>(null);

  useEffect(() => {
    // Only the top layer is above a modal dialog, and the last to enter it is uppermost.
    if (messages.length > 0 && document.querySelector('dialog:modal')) {
      layer.current?.hidePopover?.();
      layer.current?.showPopover?.();
    }
  }, [messages]);

  return (
    <div ref={layer} className="shell-notices" popover="manual" role="log" aria-label="Messages">
      {messages.map(({ kind, text }) => (
        <p key={text} data-kind={kind}>
          {text}
        </p>
      ))}
    </div>
  );
}
