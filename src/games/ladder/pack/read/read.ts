import { describeError } from '../../../../core/errors';
import { decodeText } from '../../../../core/files/text';
import { describeValue, type Place, type Position, type Problem } from '../problems';
import { TOO_DEEP, TOO_LARGE } from '../validate/size';
import { checkPack, conclude, type CheckedPack } from '../validate/validate';
import { findRunawayNesting, unreadable, type Fault, type PackDocument } from './document';
import { nameForeignFile } from './foreign';
import { parseJson } from './json';
import { merge, trace, type Contribution } from './merge';
import { unwrapFiles, type PackFile } from './unwrap';
import { parseYaml } from './yaml';

export interface ReadPack extends CheckedPack {
  /** The file, line and column of a part of the pack, such as `['events', 3]`. */
  locate(place: Place): Position;
}

interface Source extends PackDocument {
  name: string;
  positionAt(offset: number): Position;
}

/** Parses, merges and validates a pack's files. It reports every problem, and never throws. */
export function readPackFiles(files: readonly PackFile[]): ReadPack {
  let unwrapped: PackFile[];
  try {
    unwrapped = unwrapFiles(files);
  } catch (error) {
    const message = describeError(error);
    const name = files.length === 1 ? files[0]?.name : undefined;
    return refusePack(message === TOO_LARGE ? 'too-large' : 'unreadable', message, name);
  }
  const sources = unwrapped.sort(byReadingOrder).map(recallSource);
  const problems = sources.flatMap((source) =>
    source.faults.map((fault) => toProblem(source, fault)),
  );
  if (sources.some((source) => source.data === undefined)) {
    return { ...conclude(problems), locate: () => ({}) };
  }
  const parts = sources.filter(({ data }) => data !== null).map(toContribution);
  if (parts.length === 0) {
    return refusePack(
      'unreadable',
      'This pack is empty: it has no JSON or YAML file with anything in it.',
      files[0]?.name,
    );
  }
  const data = merge(parts, ({ source, place }, first) => {
    const message = `"${place.at(-1)}" is already given in ${first.name}.`;
    const fault: Fault = { code: 'duplicate-field', message, offset: source.offsetOf(place) };
    problems.push({ ...toProblem(source, fault), path: place.join('.') });
  });
  function locate(place: Place): Position {
    const { source, place: inner } = trace(parts, place) ?? parts[0]!;
    const ownPlace = Array.isArray(source.data) ? inner.slice(1) : inner;
    return source.positionAt(source.offsetOf(ownPlace));
  }
  const checked = checkPack(data, locate);
  return {
    ...conclude([...problems, ...checked.problems].sort(byPosition), checked.rulebook),
    locate,
  };
}

export function refusePack(code: Problem['code'], message: string, file?: string): ReadPack {
  const problem: Problem = { severity: 'error', code, message, path: '', ...(file && { file }) };
  return { ...conclude([problem]), locate: () => ({}) };
}

function byReadingOrder(first: PackFile, second: PackFile): number {
  const keyOf = ({ name }: PackFile): string => `${/(^|\/)pack\.\w+$/i.test(name) ? 0 : 1}${name}`;
  return keyOf(first) < keyOf(second) ? -1 : 1;
}

function byPosition({ file = '', line = 0 }: Problem, other: Problem): number {
  return file === other.file ? line - (other.line ?? 0) : file < (other.file ?? '') ? -1 : 1;
}

function toProblem(source: Source, { severity = 'error', code, message, offset }: Fault): Problem {
  return { severity, code, message, path: '', ...source.positionAt(offset) };
}

function toContribution(source: Source): Contribution<Source> {
  const { data } = source;
  return { source, value: Array.isArray(data) ? { events: data } : data, place: [] };
}

const parsed = new WeakMap<PackFile, Source>();

/** The workshop reads a whole pack after each edit, and only one of its files has changed. */
function recallSource(file: PackFile): Source {
  const source = parsed.get(file) ?? readSource(file);
  parsed.set(file, source);
  return source;
}

function readSource({ name, content }: PackFile): Source {
  let text = '';
  let document: PackDocument;
  try {
    text = decodeText(content, 'This file').replace(/\r\n?/g, '\n');
    document = parse(name, text);
  } catch (error) {
    document =
      error instanceof RangeError
        ? refuseFile('too-deep', TOO_DEEP)
        : refuseFile('unreadable', describeError(error));
  }
  const lineStarts = [0, ...Array.from(text.matchAll(/\n/g), (match) => match.index + 1)];
  function positionAt(offset: number): Position {
    const index = findLine(lineStarts, offset);
    return { file: name, line: index + 1, column: offset - lineStarts[index]! + 1 };
  }
  return { ...document, name, positionAt };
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
