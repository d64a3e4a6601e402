import { printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from '../errors';
import { MAX_DEPTH } from './limits';
import { decodeText } from './text';
import { unpack } from './unpack';

export type JsonDocument = Record<string, unknown>;

const [QUOTE, BACKSLASH, OPEN_BRACE, CLOSE_BRACE, OPEN_BRACKET, CLOSE_BRACKET] = Array.from(
  '"\\{}[]',
  (character) => character.charCodeAt(0),
);

/** Reads a file that holds one JSON object, or throws an `InputError` that says what it is instead. */
export function readJsonDocument(source: Uint8Array | string, subject: string): JsonDocument {
  const text = decodeText(typeof source === 'string' ? source : unpack(source, subject), subject);
  const json = text.trim();
  const fault = findFault(json);
  if (fault) {
    throw new InputError(`${subject} ${fault}.`);
  }
  try {
    return JSON.parse(json) as JsonDocument;
  } catch (error) {
    refuseSyntax(text.trimEnd(), subject);
    throw error;
  }
}

function findFault(json: string): string | null {
  if (json === '') {
    return 'is empty';
  }
  if (json.includes('\0')) {
    return (
      'is damaged: it holds null bytes, as after a crash in mid-write, ' +
      'or when saved as UTF-16 with no byte order mark'
    );
  }
  if (!json.startsWith('{')) {
    const opening = JSON.stringify(json.slice(0, 20).split(/[\r\n]/)[0]);
    return `is not an Odd Jobs file: it begins with ${opening}, and not with a JSON object`;
  }
  return nestsTooDeeply(json)
    ? `is damaged: it is nested more than ${MAX_DEPTH} levels deep`
    : null;
}

function nestsTooDeeply(json: string): boolean {
  let depth = 0;
  for (let index = 0; index < json.length && depth <= MAX_DEPTH; index++) {
    const code = json.charCodeAt(index);
    if (code === QUOTE) {
      while (++index < json.length && json.charCodeAt(index) !== QUOTE) {
        index += json.charCodeAt(index) === BACKSLASH ? 1 : 0;
      }
    } else if (code === OPEN_BRACE || code === OPEN_BRACKET) {
      depth++;
    } else if (code === CLOSE_BRACE || code === CLOSE_BRACKET) {
      depth--;
    }
  }
  return depth > MAX_DEPTH;
}

/** Throws at the first mistake. `JSON.parse` is faster, but no two engines place a mistake alike. */
function refuseSyntax(text: string, subject: string): void {
  const start = text.indexOf('{');
  const onError = (code: number, offset: number, length: number): never => {
    throw new InputError(`${subject} ${describeMistake(text, code, start + offset, length)}.`);
  };
  visit(text.slice(start), { onError }, { disallowComments: true });
}

function describeMistake(text: string, code: number, offset: number, length: number): string {
  const name = printParseErrorCode(code);
  if (name === 'EndOfFileExpected' && text[offset] === '{') {
    return 'is doubled: a second copy follows the first, as when it is pasted twice';
  }
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  const place = `line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
  const found = text.slice(offset, offset + length);
  if (offset + length >= text.length && name !== 'EndOfFileExpected' && !/^[\]}]$/.test(found)) {
    return `is truncated: it ends at ${place}, before its content does`;
  }
  const cause = /^[“”]|”,?$/.test(found)
    ? 'it holds curly quotes, and JSON needs straight ones'
    : `${name.replace(/\B[A-Z]/g, ' $&').toLowerCase()} at ${JSON.stringify(found.slice(0, 20))}`;
  return `has a mistake at ${place}: ${cause}`;
}
