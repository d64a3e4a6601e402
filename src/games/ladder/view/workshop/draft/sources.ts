import { strToU8, zipSync } from 'fflate';
import { InputError } from '../../../../../core/errors';
import { decodeText } from '../../../../../core/files/text';
import { unwrapFiles, type PackFile } from '../../../pack/read/unwrap';
import { refuseForeignFiles } from '../../packs/upload';
import type { DraftFile } from './draft';

/** A draft's files on their way in and out. */

const BUNDLED = import.meta.glob<string>('../../../../../../packs/**/*.yaml', {
  query: '?raw',
  import: 'default',
});

export function loadBundledFiles(packId: string): Promise<PackFile[]> {
  const folder = `/packs/${packId}/`;
  const files = Object.entries(BUNDLED)
    .filter(([path]) => path.includes(folder))
    .map(async ([path, load]) => ({ name: path.split(folder)[1]!, content: unfold(await load()) }));
  return Promise.all(files);
}

/** Joins the lines of each folded paragraph. The editor wraps text itself, and twice is ragged. */
function unfold(yaml: string): string {
  return yaml.replace(/(?<=: >-\n)( +).*(?:\n+\1.*)*/g, (text) =>
    text.replace(/(?<!\n)\n +/g, ' '),
  );
}

/** Makes text for the editor of whatever an author opened, mistakes and all. */
export function toDraftFiles(opened: readonly PackFile[]): DraftFile[] {
  refuseForeignFiles(opened);
  const files = unwrapFiles(opened).filter(({ name }) => /\.(json|ya?ml|txt)$/i.test(name));
  if (files.length === 0) {
    throw new InputError('There is no YAML or JSON file in that.');
  }
  const folder = findSharedFolder(files);
  return files.map(({ name, content }) => {
    const text = decodeText(content, name);
    // The editor counts a line break as one character, and its edits are given as offsets.
    return { name: name.slice(folder.length), text: text.replace(/\r\n?/g, '\n') };
  });
}

function findSharedFolder(files: readonly PackFile[]): string {
  const folder = /^[^/]*\//.exec(files[0]!.name)?.[0] ?? '';
  return files.every(({ name }) => name.startsWith(folder)) ? folder : '';
}

export function zipFiles(files: readonly DraftFile[]): Uint8Array<ArrayBuffer> {
  const entries = Object.fromEntries(files.map(({ name, text }) => [name, strToU8(text)]));
  return new Uint8Array(zipSync(entries));
}
