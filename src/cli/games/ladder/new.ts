import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../../../core/errors';
import { writeStarterPack } from '../../../games/ladder/content/starter';
import { createJsonSchema } from '../../../games/ladder/pack/json-schema';
import { printResult, UsageError, type OutputFlags } from '../../output';
import { writeOutputs, type ForceFlag, type OutputKind } from '../../output-files';
import { holdsPack } from './packs';

const SCHEMA_NAME = 'pack.schema.json';
// Once written, a starter pack is its author's work.
const STARTER_FILE: OutputKind = { name: 'empty', matches: () => false };

export function createPack(folder: string, flags: OutputFlags & ForceFlag): void {
  if (folder.trim() === '') {
    throw new UsageError('Name the folder to make, such as my-story.');
  }
  const files = [join(folder, 'pack.yaml'), join(folder, SCHEMA_NAME)] as const;
  if (!flags.force && existsSync(folder) && holdsPack(folder)) {
    throw new InputError(
      `${folder} already exists and has files that would be part of the pack. Name a new folder, or pass --force.`,
    );
  }
  const id =
    basename(resolve(folder))
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'my-story';
  const pack = writeStarterPack(id);
  const contents = [
    `# yaml-language-server: $schema=./${SCHEMA_NAME}\n${pack}`,
    `${JSON.stringify(createJsonSchema(), null, 2)}\n`,
  ];
  writeOutputs(
    files.map((path, index) => ({ path, content: contents[index]!, kind: STARTER_FILE })),
    flags,
  );
  const argument = /[^\p{L}\p{N}_./\\:-]/u.test(folder) ? `"${folder}"` : folder;
  const nextSteps = ['validate', 'play', 'playtest'].map(
    (command) => `  oddjobs ladder ${command} ${argument}`,
  );
  const text = [
    `Wrote ${files[0]}. Edit it, then:`,
    ...nextSteps,
    `  oddjobs ladder build ${argument} --out game.html`,
  ];
  printResult(flags, { files }, text.join('\n'));
}
