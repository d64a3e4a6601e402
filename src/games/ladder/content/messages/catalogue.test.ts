import { IntlMessageFormat } from 'intl-messageformat';
import { expect, it } from 'vitest';
import { ENGLISH, TRANSLATIONS } from './catalogue';

/** The values that a line asks for, and the cases of each choice in it. */
function listNeeds(message) {
  const read = (parts) =>
    parts.flatMap(({ type, value, options = {}, pluralType }) => [
      ...(type > 0 && value ? [value] : []),
      ...(pluralType ? [] : Object.keys(options).map((name) => `${value}=${name}`)),
      ...Object.values(options).flatMap((option) => read(option.value)),
    ]);
  const format = new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true });
  return [...new Set(read(format.getAst()))].sort();
}

/** A pack's own word for a turn can't be declined for it, so some languages count plain turns. */
const UNDECLINED = {
  'turn.countInWord': 'word',
  'cover.intro': 'turn',
  'cover.introWithEnd': 'turn',
};

it.each(Object.keys(TRANSLATIONS))('%s has every line, with the same values', async (language) => {
  const lines = (await TRANSLATIONS[language]()).default;
  const needsOf = (catalogue) =>
    Object.fromEntries(
      Object.entries(catalogue).map(([id, line]) => [
        id,
        listNeeds(line).filter((need) => need !== UNDECLINED[id]),
      ]),
    );
  expect(needsOf(lines)).toEqual(needsOf(ENGLISH));
});
