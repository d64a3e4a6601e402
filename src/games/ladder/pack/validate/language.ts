import { IntlMessageFormat } from 'intl-messageformat';
import { ENGLISH, TRANSLATIONS, type MessageId } from '../../content/messages/catalogue';
import type { Problems } from '../problems';
import type { Pack } from '../schema';

const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i;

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
    if (!Object.hasOwn(ENGLISH, id)) {
      problems.warn(
        'ignored',
        place,
        `The game has no line "${id}".${problems.suggest(id, Object.keys(ENGLISH))}`,
      );
      continue;
    }
    const given = listArguments(ENGLISH[id as MessageId]) ?? [];
    const used = listArguments(line);
    const unknown = used?.find((name) => !given.includes(name));
    if (!used) {
      problems.error(
        'syntax',
        place,
        `This is not a valid ICU message. The line that it replaces is: ${ENGLISH[id as MessageId]}`,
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

type Elements = ReturnType<IntlMessageFormat['getAst']>;

/** Null for a message that can't be read. */
function listArguments(message: string): string[] | null {
  const collect = (elements: Elements): string[] =>
    elements.flatMap((element) => [
      // Type 0 is literal text.
      ...('value' in element && element.type !== 0 ? [element.value] : []),
      ...Object.values('options' in element ? element.options : {}).flatMap(({ value }) =>
        collect(value),
      ),
    ]);
  try {
    return collect(new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true }).getAst());
  } catch {
    return null;
  }
}
