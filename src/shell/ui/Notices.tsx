import { useEffect, useRef, useSyncExternalStore, type ReactNode } from 'react';
import { topDialog } from '../input/focus';
import { PanelFocusLegend } from '../input/PadLegend';
import { t } from '../language/language';
import { useSettings } from '../settings/settings';
import { dismissMessage, useMessages, type Message } from './messages';
import './notices.css';

const ROOMY = { width: 720, height: 500, messages: 3 };

function onResize(listener: () => void): () => void {
  window.addEventListener('resize', listener);
  return () => window.removeEventListener('resize', listener);
}

function hasRoom(): boolean {
  const { interfaceSize } = useSettings.getState();
  return innerWidth >= ROOMY.width * interfaceSize && innerHeight >= ROOMY.height * interfaceSize;
}

/** The newest few. A phone has room for one notice and one caption. */
function chooseShown(messages: readonly Message[], roomy: boolean): Message[] {
  if (roomy) {
    return messages.slice(-ROOMY.messages);
  }
  return messages.filter(
    (message) => message === messages.findLast(({ kind }) => kind === message.kind),
  );
}

export function Notices(): ReactNode {
  const messages = useMessages((state) => state.messages);
  const roomy = useSyncExternalStore(onResize, hasRoom);
  const layer = useRef<HTMLDivElement>(null);

  useEffect(() => {
    // Only the top layer is above a modal dialog, and the last to enter it is uppermost.
    if (messages.length > 0 && topDialog()) {
      layer.current?.hidePopover?.();
      layer.current?.showPopover?.();
    }
  }, [messages]);

  return (
    <div
      ref={layer}
      className="shell-notices"
      popover="manual"
      role="log"
      aria-label={t('shell.notices')}
    >
      {chooseShown(messages, roomy).map((message) => (
        <Shown key={message.id} message={message} />
      ))}
      <PanelFocusLegend />
    </div>
  );
}

function Shown({ message }: { message: Message }): ReactNode {
  const { id, kind, tone, title, text, picture, seconds } = message;
  useEffect(() => {
    const timer = setTimeout(() => dismissMessage(id), seconds * 1000);
    return () => clearTimeout(timer);
  }, [id, seconds]);
  return (
    <p data-kind={kind} data-tone={tone} data-news={title ? '' : undefined}>
      {picture}
      <span>
        {title && <strong>{title} </strong>}
        {text}
      </span>
    </p>
  );
}
