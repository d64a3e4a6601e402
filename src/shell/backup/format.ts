import * as z from 'zod';
import { InputError } from '../../core/errors';
import { hashWords } from '../../core/hash';
import { t } from '../language/language';

/*
 * A backup is JSON Lines: a heading that names every part, then one part a line, each with its own
 * checksum. So damage costs only the lines that it touches, and the heading can say which they were.
 */

const KIND = 'oddjobs-backup';
const VERSION = 1;
const MAX_MEBIBYTES = 400;
export const MAX_BACKUP_BYTES = MAX_MEBIBYTES * 1024 * 1024;

const partSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('save'),
    slot: z.object({
      id: z.string(),
      shelf: z.string(),
      name: z.string(),
      challenge: z
        .object({ mode: z.string(), seed: z.string(), score: z.number().exactOptional() })
        .optional(),
    }),
    copy: z.object({
      id: z.string(),
      savedAt: z.number(),
      playedMilliseconds: z.number().exactOptional(),
      summary: z.looseObject({ headline: z.string() }),
      /** Why it was kept aside, if it did not load. */
      reason: z.string().exactOptional(),
    }),
    text: z.string(),
  }),
  z.object({ type: z.literal('value'), key: z.string(), value: z.unknown() }),
  z.object({ type: z.literal('media'), id: z.string(), mime: z.string(), base64: z.base64() }),
]);
const headingSchema = z.object({
  kind: z.literal(KIND),
  version: z.int(),
  parts: z.array(z.tuple([z.string(), z.string()])),
});

export type Part = z.infer<typeof partSchema>;
export type SavePart = Extract<Part, { type: 'save' }>;

export interface NamedPart {
  /** As a player would be told of it, were it lost. */
  name: string;
  part: Part;
}

export function writeBackup(parts: readonly NamedPart[]): Blob {
  const listed: [checksum: string, name: string][] = [];
  const lines = parts.map(({ name, part }) => {
    const json = JSON.stringify(part);
    const checksum = checksumOf(json);
    listed.push([checksum, name]);
    return `["${checksum}",${json}]\n`;
  });
  const heading = JSON.stringify({ kind: KIND, version: VERSION, parts: listed });
  const backup = new Blob([heading, '\n', ...lines]);
  checkBackupSize(backup.size);
  return backup;
}

export function checkBackupSize(byteCount: number): void {
  if (byteCount > MAX_BACKUP_BYTES) {
    throw new InputError(t('shell.backup.tooLarge', { limit: MAX_MEBIBYTES }));
  }
}

/** The sound parts, and the names of the others. */
export function readBackup(text: string): { parts: Part[]; lost: string[] } {
  const lines = text
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean);
  const first = parseJson(lines[0] ?? '') as { kind?: unknown; version?: unknown } | undefined;
  if (first?.kind === KIND && Number(first.version) > VERSION) {
    throw new InputError(t('shell.backup.newer'));
  }
  const heading = headingSchema.safeParse(first).data;
  const sound = new Map(lines.flatMap(readLine));
  if (!heading && sound.size === 0) {
    throw new InputError(
      first?.kind === 'save' || first?.kind === 'replay'
        ? t(first.kind === 'save' ? 'shell.backup.isSave' : 'shell.backup.isReplay')
        : t('shell.backup.unreadable'),
    );
  }
  const lost = heading
    ? heading.parts.filter(([checksum]) => !sound.has(checksum)).map(([, name]) => name)
    : [t('shell.backup.contents')];
  return { parts: [...sound.values()], lost: [...new Set(lost)] };
}

function readLine(line: string): [checksum: string, part: Part][] {
  const [opening, checksum] = /^\["(\w+)",/.exec(line) ?? [];
  const json = line.slice(opening?.length, -1);
  const part = checksum === checksumOf(json) && partSchema.safeParse(parseJson(json)).data;
  return part ? [[checksum!, part]] : [];
}

function checksumOf(json: string): string {
  return hashWords(json)
    .map((word) => word.toString(36))
    .join('');
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
