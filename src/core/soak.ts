import * as z from 'zod';
import { playBot } from './bots';
import { describeError } from './errors';
import { defineExperiment, type AnyHarness, type Experiment } from './harness';
import { Runner } from './runner';

const SECONDS_BETWEEN_CHECKS = 5;

/** The experiment that every game has: the random bot plays at length, with invariants checked. */
export function createSoak(harness: AnyHarness): Experiment {
  return defineExperiment({
    description:
      'The random bot plays on many seeds, with invariants checked and a reload at the end.',
    parameters: z.object({
      minutes: z.coerce.number().positive().default(60),
      runs: z.coerce.number().int().positive().default(20),
    }),
    run({ minutes, runs, seed }, progress) {
      const failures: { seed: string; step: number; error: string }[] = [];
      let steps = 0;
      for (let run = 1; run <= runs; run++) {
        progress(`Run ${run} of ${runs}`);
        const runSeed = `${seed}-${run}`;
        const runner = new Runner(harness.simulation, { options: harness.defaultOptions(runSeed) });
        try {
          soak(harness, runner, runSeed, minutes);
        } catch (error) {
          failures.push({ seed: runSeed, step: runner.steps, error: describeError(error) });
        }
        steps += runner.steps;
      }
      return { runs, steps, failures };
    },
  });
}

function soak(
  harness: AnyHarness,
  runner: Runner<unknown, unknown, unknown, unknown>,
  seed: string,
  minutes: number,
): void {
  // A game without ticks gets a turn a second.
  const stepsPerSecond = harness.simulation.ticksPerSecond ?? 1;
  playBot(runner, harness.bots.random(seed), minutes * 60 * stepsPerSecond, (step) => {
    if (step % (SECONDS_BETWEEN_CHECKS * stepsPerSecond) === 0) {
      harness.checkInvariants(runner.state);
    }
  });
  const hash = runner.hash();
  runner.reload();
  if (runner.hash() !== hash) {
    throw new Error('Saving and loading changed the state.');
  }
}
