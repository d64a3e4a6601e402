import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describeError, InputError } from '../core/errors';
import { checkFileSize } from '../core/files/unpack';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'part of that path is a file, not a folder',
  EEXIST: 'part of that path is a file, not a folder',
  ERR_FS_CP_DIR_TO_NON_DIR: 'it is a file, not a folder',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
};

export function describeFileError(error: unknown): string {
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? describeError(error);
}

export function readInputFile(path: string): Uint8Array {
  try {
    checkFileSize(statSync(path).size, path);
    return readFileSync(path);
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`Can't read ${path}: ${describeFileError(error)}.`);
  }
}

export function writeOutputFile(path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) {
      // A device or a pipe must be written to, not replaced.
      writeFileSync(path, text);
    } else {
      replaceFile(path, text);
    }
  } catch (error) {
    throw new InputError(`Can't write ${path}: ${describeFileError(error)}.`);
  }
}

/** Writes beside the file and renames, so that a failure leaves the old file whole. */
function replaceFile(path: string, text: string): void {
  const draft = `${path}.${process.pid}.part`;
  try {
    writeFileSync(draft, text);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
