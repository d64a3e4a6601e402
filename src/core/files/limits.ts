import { InputError } from '../errors';

/** What a file may hold. Reading and writing share these, so we never write what we can't read. */

const MAX_MEBIBYTES = 64;
export const MAX_FILE_BYTES = MAX_MEBIBYTES * 1024 * 1024;

/** Far deeper than anything we write, and far shallower than a recursive reader can bear. */
export const MAX_DEPTH = 400;

const MOST_BYTES_PER_CHARACTER = 3;

/** Call it with a file's size before reading the file. */
export function checkFileSize(byteCount: number, subject: string): void {
  if (byteCount > MAX_FILE_BYTES) {
    throw new InputError(`${subject} is too large: the limit is ${MAX_MEBIBYTES} MiB.`);
  }
}

/** Gives back a text that is about to become a file, unless that file would be too large to read. */
export function checkTextSize(text: string, subject: string): string {
  if (text.length * MOST_BYTES_PER_CHARACTER > MAX_FILE_BYTES) {
    checkFileSize(new TextEncoder().encode(text).length, subject);
  }
  return text;
}
