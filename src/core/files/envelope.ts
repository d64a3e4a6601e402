import { InputError } from '../errors';
import { hashData } from '../hash';
import type { JsonDocument } from './json-document';
import { checkTextSize } from './limits';

type FileKind = 'save' | 'replay';

/** What saves and replays share: whose they are, in which version, and a checksum of the rest. */
export interface Header {
  game: string;
  version: number;
  kind: FileKind;
}

/** A sound file that this release is too old to read. */
export class NewerFileError extends InputError {}

export function seal(header: Header, body: object): JsonDocument {
  return { ...header, checksum: hashData({ ...header, ...body }), ...body };
}

/** The text of a file, unless it would be too large to read back. */
export function writeSealed(header: Header, body: object): string {
  return checkTextSize(JSON.stringify(seal(header, body)), `This ${header.kind}`);
}

/** Reads only the header, so that a foreign or newer file is named as such and not as damaged. */
export function readHeader(document: JsonDocument, kind: FileKind): Header {
  const { game, version } = document;
  if (typeof game !== 'string') {
    throw new InputError(`This is not an Odd Jobs ${kind}: it names no "game".`);
  }
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new InputError(`This ${kind} is damaged: its "version" is not a whole number from 1 up.`);
  }
  const other = kind === 'save' ? 'replay' : 'save';
  if (document.kind === other) {
    throw new InputError(`This file is a ${other}, not a ${kind}.`);
  }
  return { game, version, kind };
}

/** Checks a file against the game and the newest version that we know, and returns its version. */
export function checkEnvelope(document: JsonDocument, newest: Header): number {
  const { kind } = newest;
  const { game, version } = readHeader(document, kind);
  if (game !== newest.game) {
    throw new InputError(`This ${kind} is for another game: "${game}", not "${newest.game}".`);
  }
  if (version > newest.version) {
    throw new NewerFileError(
      `This ${kind} is from a newer version of Odd Jobs: its format is ${version}, and this ` +
        `version reads up to ${newest.version}. Update Odd Jobs to open it.`,
    );
  }
  if (!checksumHolds(document)) {
    throw new InputError(
      `This ${kind} is damaged: its checksum does not match its content, as after an edit.`,
    );
  }
  return version;
}

function checksumHolds({ checksum, ...content }: JsonDocument): boolean {
  try {
    return checksum === hashData(content);
  } catch {
    // A number such as 1e999 parses as Infinity, which we never write.
    return false;
  }
}
