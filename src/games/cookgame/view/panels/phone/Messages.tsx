import { useEffect, useState, type ReactNode } from 'react';
import { messageText } from '../../../text/messages';
import { useGame, useSession } from '../../store';

export function Messages(): ReactNode {
  const session = useSession();
  const messages = useGame((state) =>
    state.messages.map((message) => ({ ...message, ...messageText(message) })),
  );
  const [readBefore] = useState(session.state.lastReadMessageId);
  const newestId = messages.at(-1)?.id ?? 0;
  useEffect(() => {
    if (newestId > session.state.lastReadMessageId) {
      session.send({ type: 'readMessages' });
    }
  }, [session, newestId]);
  return (
    <section className="phone-handset" aria-label="Messages">
      <h3>Messages</h3>
      {/* A list that scrolls must take focus, or keys could not scroll it. */}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex */}
      <ol tabIndex={0} aria-label="Messages, newest first">
        {messages.length === 0 && <li data-tone="plain">No messages. Not even from Nan.</li>}
        {messages.toReversed().map(({ id, from, day, text, tone }) => (
          <li key={id} data-tone={tone}>
            <span className="phone-sender">
              <b>{from}</b> {id > readBefore ? <b className="bad">New</b> : `Day ${day}`}
            </span>
            {text}
          </li>
        ))}
      </ol>
    </section>
  );
}
