import { Command } from 'commander';
import { findBot, playBot } from '../../core/bots';
import type { Header } from '../../core/files/envelope';
import { readJsonDocument } from '../../core/files/json-document';
import { writeReplay } from '../../core/files/replay';
import { readSave } from '../../core/files/save';
import type { AnyHarness } from '../../core/harness';
import { Runner } from '../../core/runner';
import { findGame, GAME_HELP, games } from '../catalogue';
import { readInputFile } from '../files';
import type { CliGame, RunFlags } from '../game';
import {
  asUsage,
  createProgress,
  JSON_HELP,
  printResult,
  UsageError,
  type OutputFlags,
} from '../output';
import {
  checkOutputs,
  FORCE_HELP,
  writeOutputs,
  type ForceFlag,
  type Output,
} from '../output-files';
import { wholeNumber } from '../whole-number';

const STEPS_BETWEEN_REPORTS = 4096;

interface Flags extends OutputFlags, ForceFlag {
  bot: string;
  seed: string;
  steps?: number;
  load?: string;
  save?: string;
  record?: string;
}

export function createRunCommand(): Command {
  const command = new Command('run')
    .description('let a bot play until its goal, or for a number of steps')
    .argument('<game>', GAME_HELP)
    .option('--bot <name>', 'who plays', 'expert')
    .option('--seed <seed>', 'any text', '1')
    .option('--steps <count>', 'stop after this many ticks or turns', wholeNumber(0))
    .option('--load <file>', 'start from this save')
    .option('--save <file>', 'write a save at the end')
    .option('--record <file>', 'write a replay')
    .option('--force', FORCE_HELP)
    .option('--json', JSON_HELP)
    .action(run);
  // Two games may offer the same flag.
  const ownFlags = games.flatMap((game) => game.runFlags ?? []);
  for (const option of new Map(ownFlags.map((flag) => [flag.long, flag])).values()) {
    command.addOption(option);
  }
  return command;
}

async function run(gameId: string, flags: Flags, command: Command): Promise<void> {
  const game = findGame(gameId);
  refuseIdleFlags(game, command);
  const harness = await game.loadHarness();
  const { simulation, text } = harness;
  const bot = asUsage(() => findBot(harness.bots, flags.bot))(flags.seed);
  const start = await findStart(game, harness, flags, command.opts());
  const outputs = listOutputs(game, flags);
  checkOutputs(outputs, flags);
  const runner = new Runner(simulation, start, { record: flags.record !== undefined });

  const progress = createProgress();
  const { steps, finished } = playBot(runner, bot, flags.steps ?? harness.stepLimit, (step) => {
    if (step % STEPS_BETWEEN_REPORTS === 0) {
      progress(`Step ${step}: ${text.summarize(runner.state).headline}`);
    }
  });

  const files = outputs.map((output) => ({
    ...output,
    content: output.holds === 'save' ? runner.save() : writeReplay(simulation, runner.recording()),
  }));
  writeOutputs(files, flags);
  const summary = text.summarize(runner.state);
  printResult(flags, { steps, hash: runner.hash(), finished, summary });
}

function listOutputs({ id }: CliGame, flags: Flags): (Output & { holds: Header['kind'] })[] {
  const paths = [
    ['save', flags.save],
    ['replay', flags.record],
  ] as const;
  return paths.flatMap(([holds, path]) => {
    const matches = (existing: Uint8Array): boolean => {
      const { game, kind } = readJsonDocument(existing, 'It');
      return game === id && kind === holds;
    };
    return path === undefined
      ? []
      : { path, holds, kind: { name: `a ${holds} of ${id}`, matches } };
  });
}

function refuseIdleFlags(game: CliGame, command: Command): void {
  for (const flag of games.flatMap((other) => other.runFlags ?? [])) {
    const given = command.getOptionValueSource(flag.attributeName()) === 'cli';
    if (given && !game.runFlags?.some((own) => own.long === flag.long)) {
      throw new UsageError(`${flag.long} does not apply to ${game.id}.`);
    }
    if (given && command.opts().load !== undefined && !game.afterLoad) {
      throw new UsageError(`${flag.long} sets up a new game, so it can't be used with --load.`);
    }
  }
}

async function findStart(
  game: CliGame,
  harness: AnyHarness,
  { load, seed }: Flags,
  ownFlags: RunFlags,
): Promise<{ options: unknown } | { state: unknown }> {
  if (load === undefined) {
    return {
      options: (await game.createOptions?.(seed, ownFlags)) ?? harness.defaultOptions(seed),
    };
  }
  const state = readSave(harness.simulation, readInputFile(load));
  return { state: (await game.afterLoad?.(state, ownFlags)) ?? state };
}
