import { IntlMessageFormat } from 'intl-messageformat';
import { describeError } from '../errors';

export type MessageValues = Readonly<Record<string, string | number>>;
export type Catalogue<Id extends string = string> = Readonly<Partial<Record<Id, string>>>;
export type Translator<Id extends string = string> = (id: Id, values?: MessageValues) => string;

function compile(message: string, locale: string): IntlMessageFormat {
  // Angle brackets stay text: a pack's lines are never markup.
  return new IntlMessageFormat(message, locale, undefined, { ignoreTag: true });
}

/** What is wrong with a line in ICU message format, or null. */
export function checkMessage(message: string): string | null {
  try {
    compile(message, 'en');
    return null;
  } catch (error) {
    return describeError(error);
  }
}

/**
 * Words for ids. A line that is missing, is malformed or asks for a value that it is not given
 * gives way to the next catalogue's, so that a pack's slip never stops a game.
 */
export function createTranslator<Id extends string>(
  locale: string,
  ...catalogues: readonly (Catalogue<Id> | undefined)[]
): Translator<Id> {
  const compiled = new Map<string, IntlMessageFormat>();
  return (id, values) => {
    for (const catalogue of catalogues) {
      const message = catalogue && Object.hasOwn(catalogue, id) ? catalogue[id] : undefined;
      if (message === undefined) {
        continue;
      }
      try {
        if (!compiled.has(message)) {
          compiled.set(message, compile(message, locale));
        }
        return String(compiled.get(message)!.format(values));
      } catch {
        continue;
      }
    }
    return id;
  };
}
