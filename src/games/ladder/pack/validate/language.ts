import { ENGLISH as SHELL_LINES } from '../../../../core/language/shell/en';
import { listArguments } from '../../../../core/language/translator';
import { ENGLISH, TRANSLATIONS } from '../../content/messages/catalogue';
import type { Problems } from '../problems';
import type { Pack } from '../schema';

const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i;

/** A pack can replace the lines of the menus too. */
const LINES: Record<string, string> = { ...ENGLISH, ...SHELL_LINES };

/** Checks `language`, and that each of `messages` can stand in for the line that it replaces. */
export function checkLanguage({ language, messages }: Pack, problems: Problems): void {
  const shipped = ['en', ...Object.keys(TRANSLATIONS)];
  if (language !== undefined && !LANGUAGE_TAG.test(language)) {
    const hint = language.includes('_')
      ? problems.correct(language, language.replaceAll('_', '-'))
      : '';
    problems.error(
      'bad-value',
      ['language'],
      `"language" takes a tag such as fr, zh or pt-BR, and not "${language}".${hint}`,
    );
  } else if (language && !messages && !shipped.includes(language.split('-')[0]!.toLowerCase())) {
    const message = `The game's own words come in ${shipped.join(', ')}, so for "${language}" they will be English. Give your own under "messages".`;
    problems.warn('ignored', ['language'], message);
  }
  for (const [id, line] of Object.entries(messages ?? {})) {
    const place = ['messages', id];
    if (!Object.hasOwn(LINES, id)) {
      problems.warn(
        'ignored',
        place,
        `The game has no line "${id}".${problems.suggest(id, Object.keys(LINES))}`,
      );
      continue;
    }
    const given = listArguments(LINES[id]!) ?? [];
    const used = listArguments(line);
    const unknown = used?.find((name) => !given.includes(name));
    if (!used) {
      problems.error(
        'syntax',
        place,
        `This is not a valid ICU message. The line that it replaces is: ${LINES[id]}`,
      );
    } else if (unknown !== undefined) {
      problems.error(
        'bad-value',
        place,
        `This line is not given {${unknown}}. It has: ${[...new Set(given)].join(', ') || 'no values'}.`,
      );
    }
  }
}
