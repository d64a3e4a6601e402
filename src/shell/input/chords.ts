/*
 * A key binding is written as modifiers and a key, such as 'Mod+Shift+z'. A key of one character
 * means whichever key has that printed on it. A longer one, such as 'KeyW', means a position.
 */

export interface Modifiers {
  /** Ctrl, or Cmd on a Mac. */
  mod: boolean;
  alt: boolean;
  shift: boolean;
}

export interface Chord extends Modifiers {
  key: string;
}

/** One press of a key. */
export interface Keystroke extends Modifiers {
  /** Twins, such as the two Shift keys, have one code. */
  code: string;
  character: string | null;
}

export function parseChord(binding: string): Chord {
  const [, mod, alt, shift, key] = /^(Mod\+)?(Alt\+)?(Shift\+)?(.*)$/s.exec(binding)!;
  return { mod: Boolean(mod), alt: Boolean(alt), shift: Boolean(shift), key: key! };
}

function writeChord({ mod, alt, shift, key }: Chord): string {
  return `${mod ? 'Mod+' : ''}${alt ? 'Alt+' : ''}${shift ? 'Shift+' : ''}${key}`;
}

export function isByLetter({ key }: Chord): boolean {
  return key.length === 1;
}

export function mergeTwins(code: string, key: string): string {
  if (/^Numpad\d$/.test(code)) {
    // Without Num Lock these keys are arrows, Home and the like.
    return /^\d$/.test(key) ? `Digit${key}` : key;
  }
  return code.replace(/^(Shift)(Left|Right)$|^Numpad(Enter)$/, '$1$3');
}

/** The binding that a player means by this keystroke. */
export function bindingFor(stroke: Keystroke, byPosition: boolean): string {
  const { code, character } = stroke;
  if (byPosition || character === null || code.startsWith('Digit')) {
    return writeChord({ ...stroke, shift: stroke.shift && code !== 'Shift', key: code });
  }
  // Shift is already part of a sign such as "?".
  return writeChord({ ...stroke, shift: stroke.shift && /\p{L}/u.test(character), key: character });
}
