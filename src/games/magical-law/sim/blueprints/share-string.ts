import { gzipSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod';
import { decodeArray, encodeArray } from '../../../../core/arrays';
import { InputError, parseInput } from '../../../../core/errors';
import { unpack } from '../../../../core/files/unpack';
import { hashData } from '../../../../core/hash';
import { BUILDINGS } from '../../content/buildings';
import { MAP_AREA } from '../../content/lands';
import { MOST_PLACEMENTS, placementSchema } from '../commands';
import { boundsOf, toLayout, type Blueprint } from './blueprint';

export const LONGEST_NAME = 60;

const VERSION = 1;
const SUBJECT = 'This blueprint';
const LONGEST_TEXT = 1_000_000;
const CHECKSUM_DIGITS = 8;
const OPENING = /ML(\d+):(?=[\w+/]{8})/;
// Chat and mail wrap long lines, quote them with ">", and hide marks in them.
const PADDING = /[\s>\u200b-\u200f\u2060\u00ad]/g;

const blueprintSchema = z.strictObject({
  name: z.string().max(LONGEST_NAME),
  layout: z.array(placementSchema).min(1).max(MOST_PLACEMENTS),
});

function checksumOf(payload: string): string {
  return hashData(payload).slice(0, CHECKSUM_DIGITS);
}

/** `ML1:`, then the blueprint as gzipped JSON in base64, then a colon and a checksum. */
export function writeShareString({ name, layout }: Blueprint): string {
  // A fixed date keeps the string the same whenever it is made.
  const payload = encodeArray(gzipSync(strToU8(JSON.stringify({ name, layout })), { mtime: 0 }));
  return `ML${VERSION}:${payload}:${checksumOf(payload)}`;
}

/** Finds one among whatever else was pasted with it, or throws an `InputError` that names the cause. */
export function readShareString(text: string): Blueprint {
  const bytes = unpack(decodeArray(checkedPayload(text), Uint8Array), SUBJECT);
  const { name, layout } = parseInput(blueprintSchema, parseJson(strFromU8(bytes)), SUBJECT);
  const landmark = layout.map(({ type }) => BUILDINGS.get(type)).find((type) => type.fixed);
  if (landmark) {
    throw new InputError(`${SUBJECT} holds ${landmark.name}, which can’t be built.`);
  }
  const { width, height } = boundsOf(layout);
  if (Math.max(width, height) > MAP_AREA.width) {
    throw new InputError(
      `${SUBJECT} is ${width} by ${height} tiles, which is larger than the map.`,
    );
  }
  return { name, layout: toLayout(layout) };
}

function checkedPayload(pasted: string): string {
  if (pasted.length > LONGEST_TEXT) {
    throw new InputError(`${SUBJECT} is too long: the limit is ${LONGEST_TEXT} characters.`);
  }
  const text = pasted.replace(PADDING, '');
  if (text === '') {
    throw new InputError(`${SUBJECT} is empty: one begins with “ML${VERSION}:”.`);
  }
  const opening = OPENING.exec(text);
  if (!opening) {
    throw new InputError(`That is not a Magical Law blueprint: one begins with “ML${VERSION}:”.`);
  }
  if (Number(opening[1]) !== VERSION) {
    throw new InputError(
      `${SUBJECT} is of version ${opening[1]}, and this game reads only version ${VERSION}.`,
    );
  }
  const body = text.slice(opening.index + opening[0].length);
  const [payload = '', tail = ''] = body.split(':', 2);
  const checksum = tail.slice(0, CHECKSUM_DIGITS);
  if (OPENING.test(body.slice(payload.length))) {
    throw new InputError('That is more than one blueprint. Paste one at a time.');
  }
  if (checksum.length < CHECKSUM_DIGITS) {
    throw new InputError(`${SUBJECT} is cut short. Copy it again, to its very end.`);
  }
  if (checksum !== checksumOf(payload)) {
    throw new InputError(`${SUBJECT} is damaged: its checksum does not match.`);
  }
  return payload;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(`${SUBJECT} is damaged: it does not hold JSON.`);
  }
}
