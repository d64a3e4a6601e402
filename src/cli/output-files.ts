import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../core/errors';
import { describeFileError, readInputFile } from './files';
import { UsageError } from './output';

export const FORCE_HELP = 'replace files that are not earlier outputs of this kind';

export interface ForceFlag {
  force?: boolean;
}

export interface OutputKind {
  /** Completes "it is not ...", as in "a save of toastsim". */
  name: string;
  /** Whether a file's bytes are an earlier output of this kind. It may throw an `InputError` for no. */
  matches(existing: Uint8Array): boolean;
}

export interface Output {
  path: string;
  kind: OutputKind;
}

export interface OutputFile extends Output {
  content: string | Uint8Array;
}

const ANY_WRITE_PERMISSION = 0o222;
const IGNORES_CASE = process.platform === 'win32' || process.platform === 'darwin';

/** Refuses now, before any long work, whatever `writeOutputs` would refuse. */
export function checkOutputs(outputs: readonly Output[], { force }: ForceFlag): void {
  const taken = new Set<string>();
  for (const output of outputs) {
    const { path } = output;
    if (path.trim() === '') {
      throw new UsageError('The name of a file to write is empty.');
    }
    naming(path, () => {
      if (isStream(path)) {
        return;
      }
      const target = followLinks(path);
      const existing = statSync(target, { throwIfNoEntry: false });
      const identity = IGNORES_CASE ? target.toLowerCase() : target;
      if (taken.has(identity)) {
        throw new UsageError(`Two outputs would be written to ${path}. Give each its own file.`);
      }
      taken.add(identity);
      if (existing?.isDirectory() || /[\\/]$/.test(path)) {
        throw new InputError(`Can't write ${path}: it is a folder, not a file.`);
      }
      if (existing) {
        checkReplaceable(output, target, existing, force);
      }
    });
  }
}

/**
 * The only way in which the command line writes. An output replaces nothing but an empty file or an
 * earlier output of its kind, and either all the files are written or what was there stays.
 */
export function writeOutputs(files: readonly OutputFile[], flags: ForceFlag): void {
  checkOutputs(files, flags);
  const undo: (() => void)[] = [];
  try {
    const drafts = files.map((file, index) => naming(file.path, () => draft(file, index, undo)));
    drafts.forEach((commit, index) => naming(files[index]!.path, commit));
  } catch (error) {
    undo.reverse().forEach((step) => step());
    throw error;
  }
}

function checkReplaceable(
  { path, kind }: Output,
  target: string,
  existing: Stats,
  force = false,
): void {
  // A rename would replace it whatever its mode, and so would the superuser.
  if ((existing.mode & ANY_WRITE_PERMISSION) === 0) {
    throw new InputError(`Can't write ${path}: it is read-only.`);
  }
  accessSync(target, constants.W_OK);
  if (!force && existing.size > 0 && !holdsKind(target, kind)) {
    throw new InputError(
      `${path} already exists, and it is not ${kind.name}. ` +
        'Choose another name, or pass --force to replace it.',
    );
  }
}

function holdsKind(path: string, kind: OutputKind): boolean {
  try {
    return kind.matches(readInputFile(path));
  } catch (error) {
    if (error instanceof InputError) {
      return false;
    }
    throw error;
  }
}

/** Writes the content beside its place, and returns the step that moves it there. */
function draft({ path, content }: OutputFile, index: number, undo: (() => void)[]): () => void {
  if (isStream(path)) {
    return () => writeFileSync(path, content);
  }
  const target = followLinks(path);
  const existing = statSync(target, { throwIfNoEntry: false });
  const newFolder = mkdirSync(dirname(target), { recursive: true });
  if (newFolder !== undefined) {
    undo.push(() => rmSync(newFolder, { recursive: true, force: true }));
  }
  const draftPath = join(dirname(target), `.oddjobs-${process.pid}-${index}.part`);
  undo.push(() => existsSync(draftPath) && rmSync(draftPath));
  writeFileSync(draftPath, content);
  if (existing) {
    chmodSync(draftPath, existing.mode);
  }
  return () => {
    const before = existing && readFileSync(target);
    renameSync(draftPath, target);
    undo.push(() => (before ? writeFileSync(target, before) : rmSync(target)));
  };
}

/** A device or a pipe, which is written to and not replaced. */
function isStream(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats !== undefined && !stats.isFile() && !stats.isDirectory();
}

/** Where a path really leads, even when its end, or a link's, does not exist yet. */
function followLinks(path: string): string {
  if (existsSync(path) || dirname(path) === path) {
    return realpathSync.native(path);
  }
  const folder = followLinks(dirname(path));
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()
    ? followLinks(resolve(folder, readlinkSync(path)))
    : join(folder, basename(path));
}

function naming<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError || error instanceof UsageError
      ? error
      : new InputError(`Can't write ${path}: ${describeFileError(error)}.`);
  }
}
