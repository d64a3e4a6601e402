import { create } from 'zustand';
import { useSettings } from '../settings/settings';

interface Message {
  kind: 'notice' | 'caption';
  text: string;
}

const MAX_SHOWN = 3;
const BASE_MILLISECONDS = 1800;
const MILLISECONDS_PER_CHARACTER = 45;

export const useMessages = create<{ messages: Message[] }>(() => ({ messages: [] }));

/** Shows a short message for as long as it takes to read, and has screen readers say it. */
export function notify(text: string): void {
  show({ kind: 'notice', text });
}

/** Puts a sound that carries information into words, unless captions are off. */
export function caption(text: string): void {
  if (useSettings.getState().captions) {
    show({ kind: 'caption', text });
  }
}

function show(message: Message): void {
  const { messages } = useMessages.getState();
  if (messages.some(({ text }) => text === message.text)) {
    return;
  }
  useMessages.setState({ messages: [...messages, message].slice(-MAX_SHOWN) });
  setTimeout(
    () =>
      useMessages.setState((now) => ({ messages: now.messages.filter((old) => old !== message) })),
    BASE_MILLISECONDS + message.text.length * MILLISECONDS_PER_CHARACTER,
  );
}
