/** The languages that the project's own words come in. All but English are model-translated. */
export const LANGUAGES = ['en', 'zh', 'ja', 'es', 'fr', 'de', 'pt-BR', 'ru', 'ar'] as const;
export type Language = (typeof LANGUAGES)[number];

const RIGHT_TO_LEFT_SCRIPTS = ['Arab', 'Hebr', 'Thaa', 'Syrc', 'Nkoo', 'Adlm', 'Rohg'];

/** The nearest language that we have to a tag such as 'pt-PT', or else English. */
export function matchLanguage(tag: string): Language {
  const primary = (whole: string): string => whole.toLowerCase().split(/[-_]/)[0]!;
  return LANGUAGES.find((known) => primary(known) === primary(tag)) ?? 'en';
}

/** `tag` must be well formed. */
export function directionOf(tag: string): 'ltr' | 'rtl' {
  const { script = '' } = new Intl.Locale(tag).maximize();
  return RIGHT_TO_LEFT_SCRIPTS.includes(script) ? 'rtl' : 'ltr';
}
