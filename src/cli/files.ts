import { readFileSync, statSync } from 'node:fs';
import { describeError, InputError } from '../core/errors';
import { checkFileSize } from '../core/files/limits';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'part of that path is a file, not a folder',
  EEXIST: 'part of that path is a file, not a folder',
  ELOOP: 'its symbolic links lead in a circle',
  ENAMETOOLONG: 'its name is too long',
  EROFS: 'the disk is read-only',
  EPERM: 'permission is denied',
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
