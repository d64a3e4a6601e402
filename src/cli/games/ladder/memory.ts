import { existsSync } from 'node:fs';
import { InputError, parseInput } from '../../../core/errors';
import { readJsonDocument } from '../../../core/files/json-document';
import type { Rulebook } from '../../../games/ladder/pack/rulebook';
import { legacySchema, type Legacy } from '../../../games/ladder/sim/career/legacy';
import { readInputFile } from '../../files';
import { checkOutputs, writeOutputs, type ForceFlag, type OutputKind } from '../../output-files';

/** The file in which terminal play keeps what one career leaves to the next. */

const HEADER = { kind: 'ladder-memory', version: 1 };

const MEMORY: OutputKind = {
  name: 'a memory of careers',
  matches: (existing) => readJsonDocument(existing, 'It').kind === HEADER.kind,
};

/** With `--force`, a file that is no memory of this pack is taken for an empty one. */
export function readMemory(path: string, rulebook: Rulebook, flags: ForceFlag): Legacy | undefined {
  // Before the career, so that none is played whose memory can't be kept.
  checkOutputs([{ path, kind: MEMORY }], flags);
  const bytes = existsSync(path) ? readInputFile(path) : new Uint8Array();
  try {
    return bytes.length === 0 ? undefined : parseMemory(bytes, path, rulebook);
  } catch (error) {
    if (flags.force && error instanceof InputError) {
      return undefined;
    }
    throw error;
  }
}

function parseMemory(bytes: Uint8Array, path: string, { pack }: Rulebook): Legacy {
  const document = readJsonDocument(bytes, path);
  if (document.version !== HEADER.version) {
    throw new InputError(`${path} is from a newer version of Odd Jobs. Update to open it.`);
  }
  if (document.pack !== pack.id) {
    throw new InputError(`${path} remembers the pack "${document.pack}", not "${pack.id}".`);
  }
  return parseInput(legacySchema, document.carried, path);
}

export function writeMemory(
  path: string,
  { pack }: Rulebook,
  carried: Legacy,
  flags: ForceFlag,
): void {
  const content = `${JSON.stringify({ ...HEADER, pack: pack.id, carried }, null, 2)}\n`;
  writeOutputs([{ path, content, kind: MEMORY }], flags);
}
