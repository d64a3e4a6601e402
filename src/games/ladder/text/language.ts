import { IntlMessageFormat } from 'intl-messageformat';
import {
  ENGLISH,
  TRANSLATIONS,
  type Catalogue,
  type MessageId,
} from '../content/messages/catalogue';

const DEFAULT_LOCALE = 'en-GB';
const RIGHT_TO_LEFT_SCRIPTS = /^(Arab|Hebr|Thaa|Nkoo|Syrc|Adlm|Rohg)$/;

/** Whose language to speak. A rulebook is one, and so is a cover. */
export interface Speaker {
  readonly pack: {
    readonly id: string;
    readonly language?: string | undefined;
    readonly messages?: Catalogue | undefined;
  };
}

const catalogues = new Map<string, Catalogue>();
const formats = new Map<string, IntlMessageFormat>();

export function localeOf({ pack }: Speaker): string {
  return pack.language ?? DEFAULT_LOCALE;
}

/** "pt" of "pt-BR". */
export function languageOf(speaker: Speaker): string {
  return localeOf(speaker).split('-')[0]!.toLowerCase();
}

export function directionOf(speaker: Speaker): 'ltr' | 'rtl' {
  const { script = '' } = new Intl.Locale(localeOf(speaker)).maximize();
  return RIGHT_TO_LEFT_SCRIPTS.test(script) ? 'rtl' : 'ltr';
}

export function addLanguage(language: string, catalogue: Catalogue): void {
  catalogues.set(language, catalogue);
}

/** Until this resolves, and in a language that we don't ship, `say` speaks English. */
export async function loadLanguage(speaker: Speaker): Promise<void> {
  const language = languageOf(speaker);
  if (Object.hasOwn(TRANSLATIONS, language) && !catalogues.has(language)) {
    addLanguage(language, (await TRANSLATIONS[language]!()).default);
  }
}

/** A line of the catalogue: the pack's own, or else its language's, or else the English. */
export function say(
  speaker: Speaker,
  id: MessageId,
  values?: Record<string, string | number>,
): string {
  const own = speaker.pack.messages?.[id] ?? catalogues.get(languageOf(speaker))?.[id];
  // An English line needs English plural rules, whatever the pack's language.
  const locale =
    own === undefined && languageOf(speaker) !== 'en' ? DEFAULT_LOCALE : localeOf(speaker);
  const message = own ?? ENGLISH[id];
  const key = `${locale} ${message}`;
  const format =
    formats.get(key) ?? new IntlMessageFormat(message, locale, undefined, { ignoreTag: true });
  formats.set(key, format);
  return format.format(values) as string;
}
