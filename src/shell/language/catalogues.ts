import { matchLanguage } from '../../core/language/languages';
import { ENGLISH, type ShellMessageId } from '../../core/language/shell/en';
import { createTranslator, type Catalogue, type Translator } from '../../core/language/translator';

const FOLDER = '../../core/language/shell';
const TRANSLATIONS = import.meta.glob<Catalogue>('../../core/language/shell/*.json', {
  import: 'default',
});

export async function loadTranslator(
  tag: string,
  overrides: Catalogue,
): Promise<Translator<ShellMessageId>> {
  const translation = await TRANSLATIONS[`${FOLDER}/${matchLanguage(tag)}.json`]?.();
  return createTranslator<ShellMessageId>(tag, overrides, translation, ENGLISH);
}
