import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, CommanderError } from 'commander';
import { InputError } from '../core/errors';
import { games } from './catalogue';
import { createExportSiteCommand } from './commands/export-site';
import { createInspectCommand } from './commands/inspect';
import { createMeasureCommand } from './commands/measure';
import { createReplayCommand } from './commands/replay';
import { createRunCommand } from './commands/run';
import { createServeCommand } from './commands/serve';
import { clearProgress, printResult, UsageError } from './output';
import { packageRoot } from './package-root';

const EXIT_BAD_INPUT = 1;
const EXIT_WRONG_USAGE = 2;

/** Runs `oddjobs` with these words, and sets the process's exit code. */
export async function runProgram(words: readonly string[]): Promise<void> {
  try {
    await createProgram()
      .hook('preAction', (_, command) => refuseFlagsAsValues(command, words))
      .parseAsync(withDefaultCommand(words), { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) {
      return;
    }
    if (!(
      error instanceof InputError ||
      error instanceof UsageError ||
      error instanceof CommanderError
    )) {
      throw error;
    }
    process.exitCode = error instanceof InputError ? EXIT_BAD_INPUT : EXIT_WRONG_USAGE;
    // Commander has already printed its own complaints.
    if (!(error instanceof CommanderError)) {
      clearProgress();
      process.stderr.write(`error: ${error.message}\n`);
    }
    if (words.includes('--json')) {
      printResult({ json: true }, { error: error.message });
    }
  }
}

function createProgram(): Command {
  const manifest = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8'));
  const program = new Command('oddjobs')
    .description(manifest.description)
    .version(manifest.version);
  const commands = [
    createServeCommand(),
    createExportSiteCommand(),
    createRunCommand(),
    createReplayCommand(),
    createInspectCommand(),
    createMeasureCommand(),
    ...games.flatMap((game) => game.createCommand?.() ?? []),
  ];
  for (const command of commands) {
    program.addCommand(command);
  }
  throwInsteadOfExiting(program);
  return program;
}

/** Commander's own default command would take a misspelt command for an argument of `serve`. */
function withDefaultCommand(words: readonly string[]): readonly string[] {
  const [first = '--'] = words;
  const namesCommand =
    !first.startsWith('-') || ['-h', '--help', '-V', '--version'].includes(first);
  return namesCommand ? words : ['serve', ...words];
}

/** Commander would take `--save --json` as a save named "--json". */
function refuseFlagsAsValues(command: Command, words: readonly string[]): void {
  const known = ['-h', '--help', ...command.options.map(({ long }) => long)];
  words.forEach((word, index) => {
    const option = command.options.find(({ long, required }) => required && long === word);
    const value = words[index + 1] ?? '';
    const namesFile = option?.flags.includes('<file>') === true;
    if (option && (known.includes(value.split('=')[0]) || (namesFile && value.startsWith('--')))) {
      throw new UsageError(
        `${word} needs a value, and ${value} is a flag. If that is the value, write ${word}=${value}.`,
      );
    }
  });
}

function throwInsteadOfExiting(command: Command): void {
  command.exitOverride().commands.forEach(throwInsteadOfExiting);
}
