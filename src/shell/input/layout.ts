/* What is printed on each key. Chromium tells us; elsewhere it is learned from the keys pressed. */

const QWERTY = new Map<string, string>([
  ...Array.from('abcdefghijklmnopqrstuvwxyz', (c) => [`Key${c.toUpperCase()}`, c] as const),
  ...Array.from('0123456789', (digit) => [`Digit${digit}`, digit] as const),
  ...Object.entries({
    Backquote: '`',
    Minus: '-',
    Equal: '=',
    BracketLeft: '[',
    BracketRight: ']',
    Backslash: '\\',
    Semicolon: ';',
    Quote: "'",
    Comma: ',',
    Period: '.',
    Slash: '/',
  }),
]);

/** A letter of another script. Such keyboards carry QWERTY's letters too, so those are used. */
const FOREIGN_LETTER = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u;

function findCode(layout: ReadonlyMap<string, string>, character: string): string | undefined {
  return [...layout].find(([, printed]) => printed === character)?.[0];
}

export function qwertyCodeOf(character: string): string | undefined {
  return findCode(QWERTY, character);
}

/** The character that a key typed, as bindings spell it. Null for a key that types none. */
export function characterOf(code: string, key: string): string | null {
  if (FOREIGN_LETTER.test(key) || (key === 'Dead' && code.startsWith('Key'))) {
    return QWERTY.get(code) ?? null;
  }
  return key.length === 1 && key !== ' ' ? key.toLowerCase() : null;
}

export class Layout {
  private readonly printed = new Map(QWERTY);

  characterAt(code: string): string | undefined {
    return this.printed.get(code);
  }

  codeOf(character: string): string | undefined {
    return findCode(this.printed, character);
  }

  /** Notes what a key types with no modifier. True if that was news. */
  learn(code: string, character: string): boolean {
    const before = this.printed.get(code);
    if (before === undefined || before === character) {
      return false;
    }
    // Layouts mostly exchange keys, so one key tells us of a second.
    const elsewhere = this.codeOf(character);
    if (elsewhere) {
      this.printed.set(elsewhere, before);
    }
    this.printed.set(code, character);
    return true;
  }
}
