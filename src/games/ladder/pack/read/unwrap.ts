import { unzipSync } from 'fflate';
import { InputError } from '../../../../core/errors';
import { MAX_PACK_BYTES } from '../../content/limits';
import { TOO_LARGE } from '../validate/size';
import { isMediaFileName, isPackFileName, isSheetFileName, isSkippedName } from './names';

export interface PackFile {
  /** Its path, with forward slashes. The extension tells its format. */
  readonly name: string;
  readonly content: Uint8Array | string;
  /** For a file that is read only if it is used, so that its size can be judged first. */
  readonly size?: number;
}

/** Puts each zip's files in its place. Throws an `InputError` for what can't be a pack. */
export function unwrapFiles(files: readonly PackFile[]): PackFile[] {
  const unwrapped = files.flatMap((file) => {
    if (/\.(docx?|odt|pages|rtf)$/i.test(file.name)) {
      throw new InputError(
        "This is a word processor's document. Save it as plain text, with a name that ends in .yaml.",
      );
    }
    return /\.zip$/i.test(file.name) && typeof file.content !== 'string'
      ? listZip(file.content)
      : file;
  });
  // A sheet that is too large may be no part of the pack, and is judged when it is read.
  const texts = unwrapped.filter(({ name }) => !isMediaFileName(name) && !isSheetFileName(name));
  if (texts.reduce((bytes, file) => bytes + sizeOf(file), 0) > MAX_PACK_BYTES) {
    throw new InputError(TOO_LARGE);
  }
  return unwrapped;
}

export function sizeOf(file: PackFile): number {
  return file.size ?? file.content.length;
}

/** Windows' own tools write backslashes, and tar and some zips begin each name with "./". */
function tidyName(name: string): string {
  return name.replaceAll('\\', '/').replace(/(?<=^|\/)(\.?\/)+/g, '');
}

/** Nothing is unpacked until it is used: the text all at once, and each other file by itself. */
function listZip(zip: Uint8Array): PackFile[] {
  const unzip = (
    filter: (entry: { name: string; originalSize: number }) => boolean,
  ): Record<string, Uint8Array> => {
    try {
      return unzipSync(zip, { filter });
    } catch {
      throw new InputError('That zip file is damaged.');
    }
  };
  const isText = (name: string): boolean =>
    isPackFileName(tidyName(name)) && !isSheetFileName(name);
  const files: PackFile[] = [];
  let texts: Record<string, Uint8Array> | undefined;
  unzip(({ name: stored, originalSize: size }) => {
    const name = tidyName(stored);
    let bytes: Uint8Array | undefined;
    if (isPackFileName(name) || (isMediaFileName(name) && !name.split('/').some(isSkippedName))) {
      files.push({
        name,
        size,
        get content(): Uint8Array {
          return (bytes ??= (
            isText(stored)
              ? (texts ??= unzip((entry) => isText(entry.name)))
              : unzip((entry) => entry.name === stored)
          )[stored]!);
        },
      });
    }
    return false;
  });
  return files;
}
