import { strToU8, zipSync } from 'fflate';
import type { DeepReadonly } from '../../../../../core/deep-readonly';
import { InputError } from '../../../../../core/errors';
import { decodeText } from '../../../../../core/files/text';
import { notify } from '../../../../../shell/ui/messages';
import { MEDIA_MEBIBYTES } from '../../../content/limits';
import { hashMedia, mediaTypeOf, type MediaFile } from '../../../pack/media';
import { isMediaFileName, isSheetFileName } from '../../../pack/read/names';
import { sizeOf, unwrapFiles, type PackFile } from '../../../pack/read/unwrap';
import { decodeSheet, readSheets } from '../../../pack/sheets/cells';
import { findHeaderRow } from '../../../pack/sheets/columns';
import { guardText } from '../../../pack/sheets/values';
import { gatherStoredMedia, storeMedia } from '../../media/library';
import { refuseForeignFiles } from '../../packs/upload';
import { readGrid, writeRows } from '../sheet/grid';
import type { Draft, DraftFile } from './draft';

/** A draft's files on their way in and out. */

const TEXTS = import.meta.glob<string>('../../../../../../{packs,examples}/**/*.{yaml,csv,svg}', {
  query: '?raw',
  import: 'default',
});
const SOUNDS = import.meta.glob<string>('../../../../../../examples/**/*.wav', {
  query: '?inline',
  import: 'default',
});

/** The files of a bundled pack or an example, by the name of its folder. */
export function loadBundledFiles(packId: string): Promise<PackFile[]> {
  const folder = new RegExp(`^.*/(?:packs|examples)/${packId}/`);
  const files = Object.entries({ ...TEXTS, ...SOUNDS })
    .filter(([path]) => folder.test(path))
    .map(async ([path, load]) => {
      const source = await load();
      const content =
        path in SOUNDS
          ? new Uint8Array(await (await fetch(source)).arrayBuffer())
          : strToU8(path.endsWith('.yaml') ? unfold(source) : source);
      return { name: path.replace(folder, ''), content };
    });
  return Promise.all(files);
}

/** Joins the lines of each folded paragraph. The editor wraps text itself, and twice is ragged. */
function unfold(yaml: string): string {
  return yaml.replace(/(?<=: >-\n)( +).*(?:\n+\1.*)*/g, (text) =>
    text.replace(/(?<!\n)\n +/g, ' '),
  );
}

export interface OpenedFiles {
  files: DraftFile[];
  /** Pictures and sounds, by file name. */
  media: Map<string, MediaFile>;
}

/** Makes text for the editor of whatever an author opened, mistakes and all. */
export function readOpenedFiles(opened: readonly PackFile[]): OpenedFiles {
  refuseForeignFiles(opened);
  const all = unwrapFiles(opened).filter(
    ({ name }) =>
      /\.(json|ya?ml|txt)$/i.test(name) || isSheetFileName(name) || isMediaFileName(name),
  );
  if (all.length === 0) {
    throw new InputError('There is no YAML, JSON, spreadsheet, picture or sound in that.');
  }
  // Pictures that come by themselves keep their folder's name, as the pack will name them by it.
  const folder = all.every(({ name }) => isMediaFileName(name)) ? '' : findSharedFolder(all);
  const nameOf = ({ name }: PackFile): string => name.slice(folder.length);
  const media = all.filter(({ name }) => isMediaFileName(name));
  return {
    files: all
      .filter((file) => !media.includes(file))
      .flatMap((file) => toText(nameOf(file), file)),
    media: new Map(
      media.flatMap((file) =>
        readMediaFile(file, all.length === 1).map((blob) => [nameOf(file), blob] as const),
      ),
    ),
  };
}

/** A workbook becomes a CSV for each sheet of events, which is text and can be kept in a draft. */
function toText(name: string, file: PackFile): DraftFile[] {
  if (!isSheetFileName(name) || /\.[ct]sv$/i.test(name)) {
    // The editor counts a line break as one character, and its edits are given as offsets.
    const text = isSheetFileName(name)
      ? decodeSheet(file.content, name)
      : decodeText(file.content, name);
    return [{ name, text: text.replace(/\r\n?/g, '\n') }];
  }
  const sheets = readSheets(file).filter(
    (sheet) => !sheet.name.startsWith('_') && findHeaderRow(sheet.rows) >= 0,
  );
  if (sheets.length === 0) {
    throw new InputError(
      `${name} has no row of headers with "event", and "option" or "label". If it is no part of the pack, begin its name with _.`,
    );
  }
  return sheets.map((sheet) => ({
    name: `${name.replace(/\.\w+$/, '')}${sheets.length > 1 ? ` - ${sheet.name.replaceAll('/', ' ')}` : ''}.csv`,
    text: writeRows(sheet.rows, ','),
  }));
}

/** In a folder, one that can't be used is left out, and is missed only if the pack names it. */
function readMediaFile(file: PackFile, isAlone: boolean): MediaFile[] {
  const kind = isPictureName(file.name) ? 'picture' : 'sound';
  const isSmall = sizeOf(file) <= MEDIA_MEBIBYTES[kind] * 2 ** 20;
  const bytes = isSmall ? (file.content as Uint8Array) : new Uint8Array();
  const type = mediaTypeOf(bytes);
  if (!type && isAlone) {
    throw new InputError(
      isSmall
        ? `${file.name} is not a ${kind} that browsers know.`
        : `${file.name} is over the limit of ${MEDIA_MEBIBYTES[kind]} MiB for a ${kind}.`,
    );
  }
  return type ? [{ type, bytes }] : [];
}

export function isPictureName(name: string): boolean {
  return /\.(png|jpe?g|gif|webp|avif|svg)$/i.test(name);
}

/** Stores pictures and sounds, and gives the hash of each by its file's name. */
export async function keepMedia(media: OpenedFiles['media']): Promise<Record<string, string>> {
  const hashed = [...media].map(([name, file]) => ({ name, file, hash: hashMedia(file.bytes) }));
  if (!(await storeMedia(new Map(hashed.map(({ hash, file }) => [hash, file]))))) {
    notify('This browser won’t keep pictures or sounds. Download the pack before you leave.');
  }
  return Object.fromEntries(hashed.map(({ name, hash }) => [name, hash]));
}

function findSharedFolder(files: readonly PackFile[]): string {
  const folder = /^[^/]*\//.exec(files[0]!.name)?.[0] ?? '';
  return files.every(({ name }) => name.startsWith(folder)) ? folder : '';
}

export async function zipDraft({
  files,
  media,
}: DeepReadonly<Pick<Draft, 'files' | 'media'>>): Promise<Uint8Array<ArrayBuffer>> {
  const stored = await gatherStoredMedia(Object.values(media));
  const entries = [
    ...files.map(({ name, text }) => [
      name,
      strToU8(isSheetFileName(name) ? forSpreadsheets(name, text) : text),
    ]),
    ...Object.entries(media).flatMap(([name, hash]) =>
      stored.has(hash) ? [[name, [stored.get(hash)!.bytes, { level: 0 }]]] : [],
    ),
  ];
  return new Uint8Array(zipSync(Object.fromEntries(entries)));
}

/** Excel needs the mark to read UTF-8, and would run a cell that begins like a formula. */
function forSpreadsheets(name: string, text: string): string {
  const { rows, delimiter, isBroken } = readGrid({ name, text });
  const guard = (cell: string): string =>
    cell.startsWith("'") || /^[-+][\d.,]+$/.test(cell) ? cell : guardText(cell);
  return `\uFEFF${
    isBroken
      ? text
      : writeRows(
          rows.map((cells) => cells.map(guard)),
          delimiter,
        )
  }`;
}
