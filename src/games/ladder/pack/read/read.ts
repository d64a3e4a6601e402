import { describeError } from '../../../../core/errors';
import { searchFiles, type MediaSource } from '../media';
import type { Place, Position, Problem, Spot } from '../problems';
import { readSheetSource } from '../sheets/source';
import { TOO_LARGE } from '../validate/size';
import { checkPack, conclude, type CheckedPack } from '../validate/validate';
import type { Source } from './document';
import { merge, trace } from './merge';
import { isMediaFileName, isSheetFileName } from './names';
import { readTextSource } from './text-source';
import { unwrapFiles, type PackFile } from './unwrap';

export interface ReadPack extends CheckedPack {
  /** The file, line and column of a part of the pack, such as `['events', 3]`. */
  locate(place: Place): Position;
}

/**
 * Parses, merges and validates a pack's files. It reports every problem, and never throws. Pictures
 * and sounds are looked for among the files, unless there is a `mediaSource`.
 */
export function readPackFiles(files: readonly PackFile[], mediaSource?: MediaSource): ReadPack {
  let unwrapped: PackFile[];
  try {
    unwrapped = unwrapFiles(files);
  } catch (error) {
    const message = describeError(error);
    const name = files.length === 1 ? files[0]?.name : undefined;
    return refusePack(message === TOO_LARGE ? 'too-large' : 'unreadable', message, name);
  }
  const sources = unwrapped
    .filter(({ name }) => !isMediaFileName(name))
    .sort(byReadingOrder)
    .map(recallSource);
  const problems = sources.flatMap((source) => source.problems);
  if (sources.some((source) => source.data === undefined)) {
    return { ...conclude(problems), locate: () => ({}) };
  }
  const parts = sources
    .filter(({ data }) => data !== null)
    .map((source) => ({ source, value: source.data, place: [] }));
  if (parts.length === 0) {
    const empty = refusePack(
      'unreadable',
      'This pack is empty: it has no JSON, YAML or spreadsheet with anything in it.',
      files[0]?.name,
    );
    return { ...empty, problems: [...empty.problems, ...problems] };
  }
  if (parts.every(({ source }) => isSheetFileName(source.name))) {
    const message =
      'A spreadsheet holds only events. Put it in a folder with a pack.yaml that gives "id", "startingStage" and "state", and open the folder.';
    return refusePack('missing-field', message, parts[0]!.source.name);
  }
  const data = merge<Source>(parts, ({ source, place }, first) => {
    const message = `"${place.at(-1)}" is already given in ${first.name}.`;
    problems.push({
      severity: 'error',
      code: 'duplicate-field',
      message,
      path: place.join('.'),
      ...source.locate(place),
    });
  });
  function locate(place: Place, spot?: Spot): Position {
    const { source, place: inner } = trace<Source>(parts, place) ?? parts[0]!;
    return source.locate(inner, spot);
  }
  const checked = checkPack(
    data,
    locate,
    mediaSource ?? searchFiles(unwrapped.filter(({ name }) => isMediaFileName(name))),
  );
  // A cell that could not be read is not also missing.
  const faultyCells = new Set(
    problems.filter(({ severity }) => severity === 'error').map(keyOfCell),
  );
  const others = checked.problems.filter(
    (problem) => !problem.cell || !faultyCells.has(keyOfCell(problem)),
  );
  return {
    ...conclude([...problems, ...others].sort(byPosition), checked.rulebook, checked.media),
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

function keyOfCell({ file, sheet, cell }: Problem): string {
  return [file, sheet, cell].join('!');
}

function byPosition({ file = '', line = 0 }: Problem, other: Problem): number {
  return file === other.file ? line - (other.line ?? 0) : file < (other.file ?? '') ? -1 : 1;
}

const parsed = new WeakMap<PackFile, Source>();

/** The workshop reads a whole pack after each edit, and only one of its files has changed. */
function recallSource(file: PackFile): Source {
  const source =
    parsed.get(file) ?? (isSheetFileName(file.name) ? readSheetSource(file) : readTextSource(file));
  parsed.set(file, source);
  return source;
}
