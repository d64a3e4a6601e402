import { create } from 'zustand';
import { directionOf, matchLanguage } from '../../core/language/languages';
import { ENGLISH, type ShellMessageId } from '../../core/language/shell/en';
import type { Catalogue, MessageValues, Translator } from '../../core/language/translator';

interface Speech {
  tag: string;
  translate: Translator<ShellMessageId>;
}

/** The English lines have only `{name}` in them, so a page that stays English loads no parser. */
const PLAIN_ENGLISH: Speech = {
  tag: 'en',
  translate: (id, values) => ENGLISH[id].replace(/\{(\w+)\}/g, (_, name) => String(values?.[name])),
};

const useSpeech = create<Speech>(() => PLAIN_ENGLISH);
let latestRequest = 0;

/** One of the shell's own lines, in the page's language. */
export function t(id: ShellMessageId, values?: MessageValues): string {
  return useSpeech.getState().translate(id, values);
}

export function currentLanguage(): string {
  return useSpeech.getState().tag;
}

/** "a, b and c", in the page's language. */
export function joinList(items: Iterable<string>): string {
  const tag = currentLanguage();
  return new Intl.ListFormat(tag === 'en' ? 'en-GB' : tag).format(items);
}

/** The page's language tag. The component renders again when the language or its lines change. */
export function useLanguage(): string {
  return useSpeech().tag;
}

/** Puts the page into a language, given as a well-formed tag, with some lines replaced. */
export async function setLanguage(tag: string, overrides: Catalogue = {}): Promise<void> {
  const request = ++latestRequest;
  const language = matchLanguage(tag);
  let { translate } = PLAIN_ENGLISH;
  if (language !== 'en' || Object.keys(overrides).some((id) => Object.hasOwn(ENGLISH, id))) {
    const { loadTranslator } = await import('./catalogues');
    translate = await loadTranslator(tag, overrides);
  }
  if (request === latestRequest) {
    Object.assign(document.documentElement, { lang: tag, dir: directionOf(tag) });
    useSpeech.setState({ tag, translate });
  }
}
