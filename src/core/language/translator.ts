import { IntlMessageFormat } from 'intl-messageformat';

export type MessageValues = Readonly<Record<string, string | number>>;
export type Catalogue<Id extends string = string> = Readonly<Partial<Record<Id, string>>>;
export type Translator<Id extends string = string> = (id: Id, values?: MessageValues) => string;

function compile(message: string, locale: string): IntlMessageFormat {
  // Angle brackets stay text: a pack's lines are never markup.
  return new IntlMessageFormat(message, locale, undefined, { ignoreTag: true });
}

type Elements = ReturnType<IntlMessageFormat['getAst']>;

/** The names of the values that a line asks for, or null if it can't be read. */
export function listArguments(message: string): string[] | null {
  const collect = (elements: Elements): string[] =>
    elements.flatMap((element) => [
      // Type 0 is literal text.
      ...('value' in element && element.type !== 0 ? [element.value] : []),
      ...Object.values('options' in element ? element.options : {}).flatMap(({ value }) =>
        collect(value),
      ),
    ]);
  try {
    return collect(compile(message, 'en').getAst());
  } catch {
    return null;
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
