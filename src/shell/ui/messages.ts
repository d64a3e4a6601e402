import type { ReactNode } from 'react';
import { create } from 'zustand';
import { useSettings } from '../settings/settings';

export interface Notice {
  text: string;
  /** News has a title. When the screen is short of room it waits its turn, where a remark is dropped. */
  title?: string;
  tone?: 'good' | 'plain' | 'bad';
  /** A later notice on a topic replaces an earlier one. */
  topic?: string;
  /** A small portrait or icon. */
  picture?: ReactNode;
  /** Without it, as long as it takes to read. */
  seconds?: number;
}

export interface Message extends Notice {
  id: number;
  kind: 'notice' | 'caption';
  seconds: number;
}

const MAX_KEPT = 8;
const BASE_SECONDS = 1.8;
const SECONDS_PER_CHARACTER = 0.045;
/** News that has waited this long for room is news no more. */
const MAX_WAIT_SECONDS = 20;

export const useMessages = create<{ messages: Message[] }>(() => ({ messages: [] }));
let lastId = 0;

/** Shows a short message for as long as it takes to read, and has screen readers say it. */
export function notify(notice: string | Notice): void {
  show('notice', typeof notice === 'string' ? { text: notice } : notice);
}

/** Puts a sound that carries information into words, unless captions are off. */
export function caption(text: string): void {
  if (useSettings.getState().captions) {
    show('caption', { text });
  }
}

/** Takes down the notices on a topic, or all of them, as when a game ends. */
export function clearNotices(topic?: string): void {
  keepOnly((message) => topic !== undefined && message.topic !== topic);
}

export function dismissMessage(id: number): void {
  keepOnly((message) => message.id !== id);
}

function keepOnly(isKept: (message: Message) => boolean): void {
  useMessages.setState(({ messages }) => ({ messages: messages.filter(isKept) }));
}

function show(kind: Message['kind'], notice: Notice): void {
  const { text, title = '', topic } = notice;
  const { messages } = useMessages.getState();
  if (messages.some((shown) => shown.text === text && shown.title === notice.title)) {
    return;
  }
  const seconds = notice.seconds ?? BASE_SECONDS + (title + text).length * SECONDS_PER_CHARACTER;
  const id = ++lastId;
  const others = messages.filter((shown) => topic === undefined || shown.topic !== topic);
  useMessages.setState({
    messages: [...others, { ...notice, id, kind, seconds }].slice(-MAX_KEPT),
  });
  setTimeout(() => dismissMessage(id), (seconds + (title ? MAX_WAIT_SECONDS : 0)) * 1000);
}
