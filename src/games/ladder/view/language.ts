import { createContext, use } from 'react';
import { setLanguage } from '../../../shell/language/language';
import type { MessageId } from '../content/messages/catalogue';
import type { Cover } from '../text/cover';
import { localeOf, say } from '../text/language';

export type Say = (id: MessageId, values?: Record<string, string | number>) => string;

/** A rulebook, or a cover. */
export type PackLike = Pick<Cover, 'pack'>;

export const ENGLISH_SPEAKER: PackLike = { pack: { id: '' } };

let pageSpeaker = ENGLISH_SPEAKER;

/** The pack whose language and files a part of the page uses. Outside any, it speaks English. */
export const PackContext = createContext(ENGLISH_SPEAKER);

export function useSay(): Say {
  const speaker = use(PackContext);
  return (id, values) => say(speaker, id, values);
}

/** For what is said outside a component, in the language of the whole page. */
export const sayOnPage: Say = (id, values) => say(pageSpeaker, id, values);

/** Puts the shell's menus, and the page's direction, into a pack's language. */
export function setPageLanguage(speaker: PackLike): Promise<void> {
  pageSpeaker = speaker;
  return setLanguage(localeOf(speaker), speaker.pack.messages);
}
