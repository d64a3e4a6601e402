import { createContext, use } from 'react';
import { setLanguage } from '../../../shell/language/language';
import type { MessageId } from '../content/messages/catalogue';
import { localeOf, say, type Speaker } from '../text/language';

export type Say = (id: MessageId, values?: Record<string, string | number>) => string;

let pageSpeaker: Speaker = { pack: { id: '' } };

/** The pack whose language a part of the page is in. Outside any, it is English. */
export const SpeakerContext = createContext(pageSpeaker);

export function useSay(): Say {
  const speaker = use(SpeakerContext);
  return (id, values) => say(speaker, id, values);
}

/** For what is said outside a component, in the language of the whole page. */
export const sayOnPage: Say = (id, values) => say(pageSpeaker, id, values);

/** Puts the shell's menus, and the page's direction, into a pack's language. */
export function setPageLanguage(speaker: Speaker): Promise<void> {
  pageSpeaker = speaker;
  return setLanguage(localeOf(speaker), speaker.pack.messages);
}
