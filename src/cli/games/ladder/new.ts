import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../../../core/errors';
import { writeStarterPack } from '../../../games/ladder/content/starter';
import { createJsonSchema } from '../../../games/ladder/pack/json-schema';
import { writeOutputFile } from '../../files';
import { printResult, UsageError, type OutputFlags } from '../../output';
import { holdsPack } from './packs';

const SCHEMA_NAME = 'pack.schema.json';

export function createPack(folder: string, flags: OutputFlags): void {
  if (folder.trim() === '') {
    throw new UsageError('Name the folder to make, such as my-story.');
  }
  const files = [join(folder, 'pack.yaml'), join(folder, SCHEMA_NAME)] as const;
  if (existsSync(files[1]) || (existsSync(folder) && holdsPack(folder))) {
    throw new InputError(
      `${folder} already exists and has files that would be part of the pack. Name a new folder.`,
    );
  }
  const id =
    basename(resolve(folder))
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'my-story';
  const pack = writeStarterPack(id);
  writeOutputFile(files[0], `# yaml-language-server: $schema=./${SCHEMA_NAME}\n${pack}`);
  writeOutputFile(files[1], `${JSON.stringify(createJsonSchema(), null, 2)}\n`);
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
