import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../errors';

/**
 * The one place where bytes become text: UTF-8, or whatever a byte order mark says. A reader that
 * finds damage for itself, and saves the rest, turns `fatal` off.
 */
export function decodeText(
  content: Uint8Array | string,
  subject: string,
  { fatal = true } = {},
): string {
  if (typeof content === 'string') {
    return content;
  }
  try {
    return new TextDecoder(getBOMEncoding(content) ?? 'utf-8', { fatal }).decode(content);
  } catch {
    throw new InputError(`${subject} is not UTF-8 or UTF-16 text. Save it as UTF-8 and try again.`);
  }
}
