import { describeError } from '../../../../core/errors';
import { decodeText } from '../../../../core/files/text';
import { describeValue, type Position, type Problem, type Spot } from '../problems';
import { TOO_DEEP } from '../validate/size';
import { findRunawayNesting, unreadable, type PackDocument, type Source } from './document';
import { nameForeignFile } from './foreign';
import { parseJson } from './json';
import type { PackFile } from './unwrap';
import { parseYaml } from './yaml';

/** More than the quotes, escapes and indentation that a file puts between two characters of a value. */
const MAX_SKIP = 200;

/** Reads a file of JSON or YAML. */
export function readTextSource(file: PackFile): Source {
  const { name } = file;
  let text = '';
  let document: PackDocument;
  try {
    // Ctrl-Z is what `copy` and some old editors end a file with.
    text = decodeText(file.content, 'This file').replace(/\r\n?/g, '\n').replaceAll('\u001a', '');
    document = parse(name, text);
  } catch (error) {
    document =
      error instanceof RangeError
        ? refuseFile('too-deep', TOO_DEEP)
        : refuseFile('unreadable', describeError(error));
  }
  let lineStarts: number[] | undefined;
  function positionAt(offset: number): Position {
    lineStarts ??= listLineStarts(text);
    const index = findLine(lineStarts, offset);
    return { file: name, line: index + 1, column: offset - lineStarts[index]! + 1 };
  }
  const { data, faults, offsetOf } = document;
  const isList = Array.isArray(data);
  return {
    name,
    data: isList ? { events: data } : data,
    problems: faults.map(({ severity = 'error', code, message, offset }) => ({
      severity,
      code,
      message,
      path: '',
      ...positionAt(offset),
    })),
    locate(place, spot): Position {
      const own = isList ? place.slice(1) : place;
      return positionAt(spot ? follow(text, offsetOf(own, 'value'), spot) : offsetOf(own));
    },
  };
}

/** Finds a point of a value in the file, by walking along both. */
function follow(file: string, start: number, { text, offset }: Spot): number {
  let at = start - 1;
  for (const character of text
    .slice(0, offset + 1)
    .replace(/\s/g, '')
    .split('')) {
    const skip = file.slice(at + 1, at + MAX_SKIP).indexOf(character);
    if (skip < 0) {
      return start;
    }
    at += skip + 1;
  }
  return Math.max(start, at);
}

function listLineStarts(text: string): number[] {
  const starts = [0];
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
    starts.push(end + 1);
  }
  return starts;
}

function findLine(lineStarts: number[], offset: number): number {
  let [low, high] = [0, lineStarts.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    [low, high] = lineStarts[middle]! <= offset ? [middle, high] : [low, middle - 1];
  }
  return low;
}

function refuseFile(code: Problem['code'], message: string): PackDocument {
  return unreadable([{ code, message, offset: 0 }]);
}

function parse(name: string, text: string): PackDocument {
  const foreign = nameForeignFile(text);
  if (foreign) {
    return refuseFile('unreadable', foreign);
  }
  if (text.includes('\0')) {
    return refuseFile(
      'unreadable',
      'This holds null bytes: it is not text, or is UTF-16 with no byte order mark. Save it as UTF-8.',
    );
  }
  const tooDeepAt = findRunawayNesting(text);
  if (tooDeepAt !== undefined) {
    return unreadable([{ code: 'too-deep', message: TOO_DEEP, offset: tooDeepAt }]);
  }
  const document = /\.json$/i.test(name) && text.trim() !== '' ? parseJson(text) : parseYaml(text);
  const { data } = document;
  if (data !== undefined && typeof data !== 'object') {
    const message = `A pack's file must hold a map of fields, but this is ${describeValue(data)}.`;
    return refuseFile('wrong-type', message);
  }
  return document;
}
