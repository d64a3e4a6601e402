import { InputError } from '../errors';

/** Decodes a file as any editor saves it: UTF-8 or UTF-16, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array, subject: string): string {
  try {
    // A file that went through two editors can carry a second mark.
    return new TextDecoder(detectEncoding(bytes), { fatal: true })
      .decode(bytes)
      .replace(/^\uFEFF+/, '');
  } catch {
    throw new InputError(`${subject} is not UTF-8 or UTF-16 text. Save it as UTF-8 and try again.`);
  }
}

function detectEncoding([first, second]: Uint8Array): string {
  // Without a mark, UTF-16 shows in the zero half of the first character, which is ASCII.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) {
    return 'utf-16le';
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) {
    return 'utf-16be';
  }
  return 'utf-8';
}
