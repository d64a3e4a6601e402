import { InputError } from '../../../../core/errors';
import { decodeText } from '../../../../core/files/text';
import { MAX_PACK_BYTES, MAX_ZIP_BYTES, MEDIA_MEBIBYTES } from '../../content/limits';
import { nameForeignFile } from '../../pack/read/foreign';
import { isMediaFileName, isPackFileName, isSkippedName } from '../../pack/read/names';
import type { PackFile } from '../../pack/read/unwrap';
import { TOO_LARGE } from '../../pack/validate/size';

const MAX_FOLDER_MEBIBYTES = 256;

interface Upload {
  name: string;
  file: File;
}

function isWanted(path: string): boolean {
  return isPackFileName(path) || (isMediaFileName(path) && !path.split('/').some(isSkippedName));
}

/** The pack's files among those chosen in a file or folder picker. */
export function readChosenFiles(files: Iterable<File>): Promise<PackFile[]> {
  const uploads = Array.from(files, (file) => ({
    file,
    name: file.webkitRelativePath || file.name,
  }));
  return readUploads(
    uploads.filter(({ name }) => !name.includes('/') || isWanted(name.replace(/^.*?\//, ''))),
  );
}

/** The pack's files among the files and folders dropped. Call it before the drop event returns. */
export async function readDroppedFiles({ items, files }: DataTransfer): Promise<PackFile[]> {
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) {
    return readChosenFiles(files);
  }
  return readUploads((await Promise.all(entries.map(listUploads))).flat());
}

async function listUploads(entry: FileSystemEntry): Promise<Upload[]> {
  if (entry.isFile) {
    const readFile = (): Promise<File> =>
      new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return isWanted(entry.name) ? [{ name: entry.fullPath.slice(1), file: await readFile() }] : [];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const uploads: Upload[] = [];
  // A folder is handed over a batch at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) {
      return uploads;
    }
    const found = await Promise.all(
      batch.filter(({ name }) => !isSkippedName(name)).map(listUploads),
    );
    uploads.push(...found.flat());
  }
}

async function readUploads(uploads: Upload[]): Promise<PackFile[]> {
  if (uploads.some(({ name }) => /\.[cm]?js$/i.test(name))) {
    throw new InputError(
      'A JavaScript pack runs code, so only the command line opens it. Here, use JSON, YAML or a spreadsheet.',
    );
  }
  // A folder may hold originals that its pack never names. One that it does name is refused by its size.
  const isRead = ({ name, file }: Upload): boolean =>
    !isMediaFileName(name) || file.size <= MEDIA_MEBIBYTES.sound * 2 ** 20;
  const sizeOf = (some: Upload[]): number => some.reduce((bytes, { file }) => bytes + file.size, 0);
  const texts = uploads.filter(({ name }) => !isMediaFileName(name));
  if (
    sizeOf(texts) >
    (texts.some(({ name }) => /\.zip$/i.test(name)) ? MAX_ZIP_BYTES : MAX_PACK_BYTES)
  ) {
    throw new InputError(TOO_LARGE);
  }
  if (sizeOf(uploads.filter(isRead)) > MAX_FOLDER_MEBIBYTES * 2 ** 20) {
    throw new InputError(
      `That is over ${MAX_FOLDER_MEBIBYTES} MiB. Move the pictures and sounds that the pack does not use into a folder whose name begins with _.`,
    );
  }
  return Promise.all(
    uploads.map(async (upload) => ({
      name: upload.name,
      size: upload.file.size,
      content: new Uint8Array(
        isRead(upload) ? await upload.file.arrayBuffer() : new ArrayBuffer(0),
      ),
    })),
  );
}

/** Throws for a file that is plainly something else, and says what. */
export function refuseForeignFiles(files: readonly PackFile[]): void {
  for (const { name, content } of files.filter((file) => /\.(json|html?|txt)$/i.test(file.name))) {
    const message = nameForeignFile(decodeText(content, name));
    if (message) {
      throw new InputError(files.length > 1 ? `${name}: ${message}` : message);
    }
  }
}
