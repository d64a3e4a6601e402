import { describeError, InputError } from '../errors';
import { decodeText } from './text';
import { unpack } from './unpack';

export type JsonDocument = Record<string, unknown>;

// Far deeper than anything we write, and far shallower than a recursive reader can bear.
const MAX_DEPTH = 400;

/** Reads a file that holds one JSON object, or throws an `InputError` that says what it is instead. */
export function readJsonDocument(source: Uint8Array | string, subject: string): JsonDocument {
  const decoded =
    typeof source === 'string' ? source : decodeText(unpack(source, subject), subject);
  // DOS tools end a file with Ctrl-Z.
  // oxlint-disable-next-line no-control-regex
  const text = decoded.replace(/\u001a$/, '').trim();
  const fault = findFault(text);
  if (fault) {
    throw new InputError(`${subject} ${fault}.`);
  }
  try {
    return JSON.parse(text) as JsonDocument;
  } catch (error) {
    // Only where a straight quote would open a string: a save's own prose may hold curly ones.
    const hint = /[{[,:]\s*[“”][\w$-]*[“”]/.test(text)
      ? ' It holds curly quotes, and JSON needs straight ones.'
      : '';
    const cause = describeError(error).replace(/\s+/g, ' ');
    throw new InputError(`${subject} is damaged: ${cause}.${hint}`);
  }
}

function findFault(text: string): string | null {
  if (text === '') {
    return 'is empty';
  }
  if (text.includes('\0')) {
    return 'is damaged: it holds null bytes, as after a crash in mid-write';
  }
  if (!text.startsWith('{')) {
    return 'is not an Odd Jobs file: it does not begin with a JSON object';
  }
  const { end, deepest } = measureObject(text);
  if (deepest > MAX_DEPTH) {
    return `is damaged: it is nested more than ${MAX_DEPTH} levels deep`;
  }
  if (end === null) {
    return 'is truncated: it ends before its content does';
  }
  return text.slice(end).trimStart().startsWith('{')
    ? 'is doubled: a second copy follows the first, as when it is pasted twice'
    : null;
}

/** Finds where the object at the start of the text closes. */
function measureObject(text: string): { end: number | null; deepest: number } {
  let depth = 0;
  let deepest = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') {
      inString = !inString;
    } else if (inString) {
      index += character === '\\' ? 1 : 0;
    } else if (character === '{' || character === '[') {
      deepest = Math.max(deepest, ++depth);
    } else if ((character === '}' || character === ']') && --depth === 0) {
      return { end: index + 1, deepest };
    }
  }
  return { end: null, deepest };
}
