import { unzipSync } from 'fflate';
import { InputError } from '../../../../core/errors';
import { MAX_PACK_BYTES } from '../../content/limits';
import { TOO_LARGE } from '../validate/size';
import { isPackFileName } from './names';

export interface PackFile {
  /** Its path, with forward slashes. The extension tells JSON from YAML. */
  readonly name: string;
  readonly content: Uint8Array | string;
}

/** Puts each zip's pack files in its place. Throws an `InputError` for what can't be a pack. */
export function unwrapFiles(files: readonly PackFile[]): PackFile[] {
  let totalBytes = 0;
  function count(bytes: number): void {
    totalBytes += bytes;
    if (totalBytes > MAX_PACK_BYTES) {
      throw new InputError(TOO_LARGE);
    }
  }
  return files.flatMap((file) => {
    if (/\.(docx?|odt|pages|rtf)$/i.test(file.name)) {
      throw new InputError(
        "This is a word processor's document. Save it as plain text, with a name that ends in .yaml.",
      );
    }
    if (/\.zip$/i.test(file.name) && typeof file.content !== 'string') {
      return unzip(file.content, count);
    }
    count(file.content.length);
    return file;
  });
}

/** Each file is counted before it is unpacked. */
function unzip(zip: Uint8Array, count: (bytes: number) => void): PackFile[] {
  try {
    const entries = unzipSync(zip, {
      filter({ name, originalSize }) {
        count(isPackFileName(name) ? originalSize : 0);
        return isPackFileName(name);
      },
    });
    return Object.entries(entries).map(([name, content]) => ({ name, content }));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('That zip file is damaged.');
  }
}
