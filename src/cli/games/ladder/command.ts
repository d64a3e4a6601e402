import { Command } from 'commander';
import { PLAYTEST } from '../../../games/ladder/content/bots';
import { JSON_HELP } from '../../output';
import { FORCE_HELP } from '../../output-files';
import { wholeNumber } from '../../whole-number';

export const PACK_HELP = "a pack's file, folder or zip, or the id of a bundled pack";

/** Each action is imported when it is run, so that `--help` stays quick. */
export function createLadderCommand(): Command {
  const ladder = new Command('ladder').description("tools for authors of The Ladder's packs");
  ladder
    .command('new')
    .description('start a pack: a small commented one, tied to the JSON Schema for editors')
    .argument('<dir>', 'the folder to make')
    .option('--force', FORCE_HELP)
    .option('--json', JSON_HELP)
    .action(async (folder, flags) => (await import('./new')).createPack(folder, flags));
  ladder
    .command('validate')
    .description('report every problem in a pack')
    .argument('<pack>', PACK_HELP)
    .option('--json', JSON_HELP)
    .action(async (pack, flags) => (await import('./validate')).validate(pack, flags));
  ladder
    .command('playtest')
    .description('let bots play a pack, and report what they met')
    .argument('<pack>', PACK_HELP)
    .option('--runs <count>', 'how many careers', wholeNumber(1), PLAYTEST.defaultRuns)
    .option('--turns <count>', 'the length of each', wholeNumber(1), PLAYTEST.defaultTurns)
    .option('--seed <seed>', 'any text', '1')
    .option('--json', JSON_HELP)
    .action(async (pack, flags) => (await import('./playtest')).runPlaytest(pack, flags));
  ladder
    .command('play')
    .description('play a pack in the terminal')
    .argument('<pack>', PACK_HELP)
    .option('--seed <seed>', 'any text (default: a new one each time)')
    .option('--name <name>', "the player's name")
    .option(
      '--memory <file>',
      'keep what careers leave to the next in this file, and start from it',
    )
    .option('--force', FORCE_HELP)
    .option('--json', `${JSON_HELP} at the end, and the game on standard error`)
    .action(async (pack, flags) => (await import('./play')).play(pack, flags));
  ladder
    .command('build')
    .description('write one HTML file that plays a pack, with no server')
    .argument('<pack>', PACK_HELP)
    .requiredOption('--out <file>', 'the file to write')
    .option('--force', FORCE_HELP)
    .option('--json', JSON_HELP)
    .action(async (pack, flags) => (await import('./build')).build(pack, flags));
  ladder
    .command('export')
    .description("write a pack's events as a spreadsheet, which a pack can hold in their place")
    .argument('<pack>', PACK_HELP)
    .requiredOption('--out <file>', 'the .csv, .tsv or .xlsx file to write')
    .option('--rest <file>', 'also write all but the events, as one YAML file')
    .option('--force', FORCE_HELP)
    .option('--json', JSON_HELP)
    .action(async (pack, flags) => (await import('./export')).exportSheet(pack, flags));
  return ladder;
}
