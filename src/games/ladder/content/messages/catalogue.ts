import { engine } from './en/engine';
import { screen } from './en/screen';

export const ENGLISH = { ...engine, ...screen };

export type MessageId = keyof typeof ENGLISH;
export type Catalogue = Readonly<Partial<Record<string, string>>>;

/** By language, without a region. Each is model-translated, and fetched when a pack first uses it. */
export const TRANSLATIONS: Record<string, () => Promise<{ default: Catalogue }>> = {
  ar: () => import('./ar.json'),
  de: () => import('./de.json'),
  es: () => import('./es.json'),
  fr: () => import('./fr.json'),
  ja: () => import('./ja.json'),
  pt: () => import('./pt.json'),
  ru: () => import('./ru.json'),
  zh: () => import('./zh.json'),
};
