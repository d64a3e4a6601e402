import { InputError } from '../../../../core/errors';
import { decodeText } from '../../../../core/files/text';
import { MAX_PACK_BYTES } from '../../content/limits';
import { nameForeignFile } from '../../pack/read/foreign';
import { isPackFileName, isSkippedName } from '../../pack/read/names';
import type { PackFile } from '../../pack/read/unwrap';
import { TOO_LARGE } from '../../pack/validate/size';

interface Upload {
  name: string;
  file: File;
}

/** The pack's files among those chosen in a file or folder picker. */
export function readChosenFiles(files: Iterable<File>): Promise<PackFile[]> {
  const uploads = Array.from(files, (file) => ({
    file,
    name: file.webkitRelativePath || file.name,
  }));
  return readUploads(
    uploads.filter(({ name }) => !name.includes('/') || isPackFileName(name.replace(/^.*?\//, ''))),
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
    return isPackFileName(entry.name)
      ? [{ name: entry.fullPath.slice(1), file: await readFile() }]
      : [];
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
      'A JavaScript pack runs code, so only the command line opens it. Here, use JSON or YAML.',
    );
  }
  if (uploads.reduce((bytes, { file }) => bytes + file.size, 0) > MAX_PACK_BYTES) {
    throw new InputError(TOO_LARGE);
  }
  return Promise.all(
    uploads.map(async ({ name, file }) => ({
      name,
      content: new Uint8Array(await file.arrayBuffer()),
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
