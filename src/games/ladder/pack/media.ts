import { strFromU8, strToU8 } from 'fflate';
import { describeError } from '../../../core/errors';
import { hashWords } from '../../../core/hash';
import { MEBIBYTE, MEDIA_MEBIBYTES } from '../content/limits';
import type { Place, Problems } from './problems';
import { sizeOf, type PackFile } from './read/unwrap';
import type { Pack, PackOption } from './schema';

/** A pack's pictures and sounds. The pack, and so a save, holds only their hashes. */

export interface MediaFile {
  type: string;
  bytes: Uint8Array;
}

/** By hash. */
export type Media = Map<string, MediaFile>;

/** Where the files that a pack names are to be found. */
export interface MediaSource {
  find(name: string): PackFile | undefined;
  /** For suggestions. */
  listNames(): string[];
}

/** By how a file begins, since its name may say anything. */
const SIGNATURES: [type: string, start: RegExp][] = [
  ['image/png', /^\x89PNG/],
  ['image/jpeg', /^\xff\xd8\xff/],
  ['image/gif', /^GIF8/],
  ['image/webp', /^RIFF.{4}WEBP/s],
  ['image/avif', /^.{4}ftypavi/s],
  [
    'image/svg+xml',
    /^(\xef\xbb\xbf)?\s*(<\?xml[^>]*>\s*|<!DOCTYPE[^>]*>\s*|<!--(?:(?!-->).)*-->\s*)*<svg[\s>]/s,
  ],
  ['audio/mpeg', /^(ID3|\xff[\xe2-\xfb])/],
  ['audio/ogg', /^OggS/],
  ['audio/wav', /^RIFF.{4}WAVE/s],
  ['audio/mp4', /^.{4}ftyp/s],
];

/** A picture runs and fetches nothing where the game shows it, but might if it were opened by itself. */
const ACTIVE_SVG =
  /<(\w+:)?(script|foreignObject|iframe)|<!ENTITY|<\?xml-stylesheet|\son\w+\s*=|@import|javascript:|(href\s*=\s*["']|url\(\s*["']?)(?!#|data:image\/|["'])/i;

export function mediaTypeOf(bytes: Uint8Array): string | undefined {
  const start = strFromU8(bytes.subarray(0, 4096), true);
  return SIGNATURES.find(([, pattern]) => pattern.test(start))?.[0];
}

const hashes = new WeakMap<Uint8Array, string>();

export function hashMedia(bytes: Uint8Array): string {
  const hash =
    hashes.get(bytes) ??
    [...hashWords(strFromU8(bytes, true)), bytes.length]
      .map((word) => word.toString(16).padStart(8, '0'))
      .join('');
  hashes.set(bytes, hash);
  return hash;
}

interface Reference {
  kind: 'picture' | 'sound';
  name: string;
  place: Place;
}

type Owner = { readonly [Key in 'picture' | 'alt' | 'sound' | 'music']?: string | undefined };

function listReferences(pack: Pack, problems: Problems): Reference[] {
  const references: Reference[] = [];
  const visit = (owner: Owner | undefined, ...place: Place): void => {
    for (const key of ['picture', 'sound', 'music'] as const) {
      if (owner?.[key]) {
        references.push({
          kind: key === 'picture' ? key : 'sound',
          name: owner[key],
          place: [...place, key],
        });
      }
    }
    if (owner?.picture && owner.alt === undefined) {
      const message = `Say what "${owner.picture}" shows in "alt", for players who can't see it. For mere decoration, write alt: ''.`;
      problems.warn('missing-alt', [...place, 'picture'], message);
    }
  };
  const visitOption = (option: PackOption, ...place: Place): void => {
    visit(option, ...place);
    visit(option.chance?.success, ...place, 'chance', 'success');
    visit(option.chance?.failure, ...place, 'chance', 'failure');
  };
  visit(pack);
  for (const key of ['stages', 'characters', 'events'] as const) {
    pack[key]?.forEach((owner, index) => visit(owner, key, index));
  }
  pack.events.forEach(({ options }, index) =>
    options.forEach((option, position) =>
      visitOption(option, 'events', index, 'options', position),
    ),
  );
  pack.actions?.forEach((action, index) => visitOption(action, 'actions', index));
  return references;
}

/** Checks each file that a pack names. Given a source, it also reads them, and gives the pack's `media`. */
export function gatherMedia(
  pack: Pack,
  problems: Problems,
  source?: MediaSource,
): { media: Media; hashes: Record<string, string> } {
  const media: Media = new Map();
  const named = new Map<string, string>();
  let totalBytes = 0;
  for (const { kind, name, place } of listReferences(pack, problems)) {
    if (/^[/\\]|:|(^|[/\\])\.\.([/\\]|$)/.test(name)) {
      problems.error(
        'bad-value',
        place,
        `"${name}" is outside the pack, and a pack makes no request. Put the file in the pack's folder, and name it from there.`,
      );
      continue;
    }
    const file =
      source &&
      totalBytes <= MEDIA_MEBIBYTES.all * MEBIBYTE &&
      (media.get(named.get(name) ?? '') ?? readFile({ kind, name, place }, source, problems));
    if (!file) {
      continue;
    }
    if (file.type.startsWith('image/') !== (kind === 'picture')) {
      problems.error(
        'wrong-type',
        place,
        `"${name}" is ${kind === 'picture' ? 'a sound' : 'a picture'}, and a ${kind} is needed here.`,
      );
    }
    const hash = hashMedia(file.bytes);
    totalBytes += media.has(hash) ? 0 : file.bytes.length;
    media.set(hash, file);
    named.set(name, hash);
    if (totalBytes > MEDIA_MEBIBYTES.all * MEBIBYTE) {
      problems.error(
        'too-large',
        place,
        `With "${name}", the pack's pictures and sounds pass their limit of ${MEDIA_MEBIBYTES.all} MiB in all.`,
      );
    }
  }
  return { media, hashes: Object.fromEntries(named) };
}

function readFile(
  { kind, name, place }: Reference,
  source: MediaSource,
  problems: Problems,
): MediaFile | void {
  try {
    const file = source.find(name.replaceAll('\\', '/').replace(/^(\.\/)+/, ''));
    if (!file) {
      return problems.error(
        'missing-file',
        place,
        `The pack has no file "${name}".${problems.suggest(name, source.listNames())}`,
      );
    }
    const size = sizeOf(file) / MEBIBYTE;
    if (size > MEDIA_MEBIBYTES[kind]) {
      return problems.error(
        'too-large',
        place,
        `"${name}" is ${Math.ceil(size * 10) / 10} MiB, and the limit for a ${kind} is ${MEDIA_MEBIBYTES[kind]} MiB.`,
      );
    }
    const { content } = file;
    const bytes = typeof content === 'string' ? strToU8(content) : content;
    const type = mediaTypeOf(bytes);
    const [active] = (type === 'image/svg+xml' && ACTIVE_SVG.exec(strFromU8(bytes))) || [];
    if (!type) {
      const formats =
        kind === 'picture' ? 'PNG, JPEG, GIF, WebP, AVIF or SVG' : 'MP3, Ogg, WAV or M4A';
      return problems.error(
        'unreadable',
        place,
        `"${name}" is not a ${kind} that browsers know. Save it as ${formats}.`,
      );
    }
    return active
      ? problems.error(
          'bad-value',
          place,
          `"${name}" holds a script or a link (${active.trim()}), and a pack may run or fetch nothing. Save it as plain SVG or PNG.`,
        )
      : { type, bytes };
  } catch (error) {
    problems.error(
      'unreadable',
      place,
      `"${name}" can't be read: ${describeError(error).replace(/\.$/, '')}.`,
    );
  }
}

/** Finds files among those given, by their path from any folder. Letter case is let pass, as Windows and macOS do. */
export function searchFiles(files: readonly PackFile[]): MediaSource {
  const fold = (name: string): string => name.normalize().toLowerCase();
  const exact = new Map<string, PackFile>();
  // The file nearest the top is put in last, and wins.
  for (const file of files.toSorted((first, second) => second.name.length - first.name.length)) {
    file.name
      .split('/')
      .forEach((_, index, parts) => exact.set(parts.slice(index).join('/'), file));
  }
  const folded = new Map(Array.from(exact, ([name, file]) => [fold(name), file]));
  return {
    find: (name) => exact.get(name) ?? folded.get(fold(name)),
    listNames: () => [...exact.keys()],
  };
}
