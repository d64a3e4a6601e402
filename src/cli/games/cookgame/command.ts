import { Command } from 'commander';
import { JSON_HELP } from '../../output';
import { wholeNumber } from '../../whole-number';

const TABLE_HELP = "a JSON file of bases, additives, effects and rules, in place of the game's";
const DEFAULT_DEPTH = 4;

export function createCookgameCommand(): Command {
  const command = new Command('cookgame').description(
    "work out recipes with Game's effects engine",
  );
  command
    .command('mix')
    .description('mix additives into a base, in order')
    .argument('<base>')
    .argument('[additives...]')
    .option('--table <file>', TABLE_HELP)
    .option('--json', JSON_HELP)
    .action(async (base, additives, flags) =>
      (await import('./recipes')).mix(base, additives, flags),
    );
  command
    .command('best')
    .description('find the most valuable recipe for a base, exactly')
    .argument('<base>')
    .option('--depth <steps>', 'the most steps that it may have', wholeNumber(0), DEFAULT_DEPTH)
    .option('--table <file>', TABLE_HELP)
    .option('--json', JSON_HELP)
    .action(async (base, flags) => (await import('./recipes')).best(base, flags));
  return command;
}
