import { Command } from 'commander';
import { openSave } from '../../core/files/save';
import { hashData } from '../../core/hash';
import { readGameFile } from '../catalogue';
import { JSON_HELP, printResult, type OutputFlags } from '../output';

export function createInspectCommand(): Command {
  return new Command('inspect')
    .description('check a save and describe it')
    .argument('<file>')
    .option('--json', JSON_HELP)
    .action(inspect);
}

async function inspect(path: string, flags: OutputFlags): Promise<void> {
  const { header, document, simulation, text } = await readGameFile(path, 'save');
  const state = openSave(simulation, document);
  printResult(flags, {
    game: header.game,
    version: header.version,
    hash: hashData(simulation.save(state)),
    summary: text.summarize(state),
  });
}
