import { InputError } from '../errors';

/** What a file may hold. Reading and writing share these, so we never write what we can't read. */

const MAX_MEBIBYTES = 64;
const MAX_FILE_BYTES = MAX_MEBIBYTES * 1024 * 1024;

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

/** Throws for data that JSON would write without a word, and that would fail only on loading. */
export function checkWritable(value: unknown, key = 'data', depth = 1): void {
  if (typeof value === 'number' && !Number.isFinite(value)) {
    throw new Error(`"${key}" is ${value}, which can't be saved.`);
  }
  if (typeof value !== 'object' || value === null) {
    return;
  }
  if (depth > MAX_DEPTH) {
    throw new Error(`"${key}" is nested more than ${MAX_DEPTH} levels deep, which can't be saved.`);
  }
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) {
      if (isWorthChecking(value[index])) {
        checkWritable(value[index], key, depth + 1);
      }
    }
  } else {
    for (const name in value) {
      const field = (value as Record<string, unknown>)[name];
      if (isWorthChecking(field)) {
        checkWritable(field, name, depth + 1);
      }
    }
  }
}

/** Most of a save is names and small numbers, which are not worth a call each. */
function isWorthChecking(value: unknown): boolean {
  return typeof value === 'number' ? !Number.isFinite(value) : typeof value === 'object';
}
