import { Command } from 'commander';
import { parseInput } from '../../core/errors';
import type { Experiment } from '../../core/harness';
import { createSoak } from '../../core/soak';
import { findGame, GAME_HELP } from '../catalogue';
import {
  asUsage,
  createProgress,
  JSON_HELP,
  printResult,
  UsageError,
  type OutputFlags,
} from '../output';

type Flags = OutputFlags & { seed: string };

export function createMeasureCommand(): Command {
  return new Command('measure')
    .description("run an experiment on a game's real rules, or list its experiments")
    .argument('<game>', GAME_HELP)
    .argument('[experiment]')
    .argument('[parameters...]', 'each as key=value')
    .option('--seed <seed>', 'the same as seed=...', '1')
    .option('--json', JSON_HELP)
    .action(measure);
}

async function measure(
  gameId: string,
  name: string | undefined,
  pairs: string[],
  flags: Flags,
): Promise<void> {
  const harness = await findGame(gameId).loadHarness();
  const experiments: Record<string, Experiment> = {
    ...harness.experiments,
    soak: createSoak(harness),
  };
  if (name === undefined) {
    listExperiments(experiments, flags);
    return;
  }
  const experiment = Object.hasOwn(experiments, name) ? experiments[name] : undefined;
  if (!experiment) {
    const known = Object.keys(experiments).join(', ');
    throw new UsageError(`${gameId} has no experiment "${name}". Choose from: ${known}.`);
  }
  const { seed = flags.seed, ...given } = readPairs(pairs, parameterNames(experiment));
  const parameters = asUsage(() =>
    parseInput(experiment.parameters, given, `A parameter of "${name}"`),
  );
  printResult(flags, experiment.run({ ...parameters, seed }, createProgress()));
}

function parameterNames({ parameters }: Experiment): string[] {
  return [...Object.keys(parameters.shape), 'seed'];
}

function readPairs(pairs: readonly string[], known: readonly string[]): Record<string, string> {
  const entries = pairs.map((pair) => {
    const [, key, value] = /^([^=]+)=(.+)$/.exec(pair) ?? [];
    if (key === undefined || value === undefined) {
      throw new UsageError(`Write a parameter as key=value, not "${pair}".`);
    }
    if (!known.includes(key)) {
      throw new UsageError(`There is no parameter "${key}". Choose from: ${known.join(', ')}.`);
    }
    return [key, value];
  });
  return Object.fromEntries(entries);
}

function listExperiments(experiments: Record<string, Experiment>, flags: Flags): void {
  const list = Object.entries(experiments).map(([name, experiment]) => ({
    name,
    description: experiment.description,
    parameters: parameterNames(experiment),
  }));
  const text = list
    .map(
      ({ name, description, parameters }) => `${name} (${parameters.join(', ')})\n  ${description}`,
    )
    .join('\n');
  printResult(flags, { experiments: list }, text);
}
