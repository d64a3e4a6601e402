import * as z from 'zod';
import { playBot } from '../../../../core/bots';
import { defineExperiment } from '../../../../core/harness';
import { lerp } from '../../../../core/maths';
import { Runner } from '../../../../core/runner';
import { DEMONSTRATIONS } from '../../content/achievements';
import { simulation } from '../../sim/simulation';
import { ticksIn } from '../../sim/time/ticks';
import { createPlayer, createTally, PLAYERS } from '../bots';
import { text } from '../../text/text';

const RITUAL = 'G08';
const TICKS_PER_HOUR = ticksIn(3600);
export const LONGEST_RUN_TICKS = 40 * TICKS_PER_HOUR;

function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((first, second) => first - second);
  const place = share * (sorted.length - 1);
  return rounded(lerp(sorted[Math.floor(place)]!, sorted[Math.ceil(place)]!, place % 1));
}

export const pacing = defineExperiment({
  description:
    'A bot plays from an empty map to the first warp on several seeds. Times are game time.',
  parameters: z.object({
    route: z.enum(['expert', 'first-play', 'life-first', 'death-first']).default('expert'),
    runs: z.coerce.number().int().min(1).max(1000).default(10),
    mode: z.enum(['campaign', 'short']).default('campaign'),
  }),
  run({ route, runs: count, mode, seed: firstSeed }, progress) {
    const runs = Array.from({ length: count }, (_, index) => {
      const seed = `${firstSeed}-${index + 1}`;
      const tally = createTally();
      const runner = new Runner(simulation, { options: { mode, seed } });
      const busy: number[] = [];
      runner.onEvent(({ type }) => {
        if (type === 'beat' && runner.state.research.open.has(RITUAL)) {
          busy.push(
            [...runner.state.works].filter(({ type: { role }, job }) => role === 'machine' && job)
              .length,
          );
        }
      });
      const { steps, finished } = playBot(
        runner,
        createPlayer(PLAYERS[route], seed, tally),
        LONGEST_RUN_TICKS,
        (step) => {
          if (step % (TICKS_PER_HOUR / 2) === 0) {
            progress(
              `run ${index + 1} of ${count}, hour ${step / TICKS_PER_HOUR}: ${text.summarize(runner.state).headline}`,
            );
          }
        },
      );
      const starts = [...tally.designs.values(), steps];
      const gapTicks = Math.max(...starts.map((tick, at) => tick - (starts[at - 1] ?? 0)));
      return {
        busy: percentile(busy.length > 0 ? busy : [0], 0.5),
        gapTicks,
        seed,
        steps,
        finished,
        tally,
        done: runner.state.research.done,
      };
    });
    const hours = runs.map(({ steps }) => steps / TICKS_PER_HOUR);
    const median = (of: (run: (typeof runs)[number]) => number): number =>
      percentile(runs.map(of), 0.5);
    const total = (of: (run: (typeof runs)[number]) => number): number =>
      runs.reduce((sum, run) => sum + of(run), 0);
    return {
      source: 'bots’ estimates',
      runs: count,
      unfinishedSeeds: runs.filter(({ finished }) => !finished).map(({ seed }) => seed),
      p50Hours: percentile(hours, 0.5),
      p75Hours: percentile(hours, 0.75),
      p90Hours: percentile(hours, 0.9),
      waitingShare: rounded(total(({ tally }) => tally.waitedTicks) / total(({ steps }) => steps)),
      planningShare: rounded(
        total(({ tally }) => tally.plannedTicks) / total(({ steps }) => steps),
      ),
      longestWaitMinutes: rounded(
        Math.max(...runs.map(({ tally }) => tally.longestWaitTicks)) / ticksIn(60),
      ),
      p50GapMinutes: rounded(median(({ gapTicks }) => gapTicks) / ticksIn(60)),
      longestGapMinutes: rounded(Math.max(...runs.map(({ gapTicks }) => gapTicks)) / ticksIn(60)),
      busyMachines: median(({ busy }) => busy),
      p50Designs: median(({ tally }) => tally.designs.size),
      p50Lines: median(({ tally }) => tally.lines),
      p50Placements: median(({ tally }) => tally.placements),
      demonstrations: Object.fromEntries(
        DEMONSTRATIONS.map(({ id, node }) => [
          id,
          median(({ done, steps }) => (done.get(node) ?? steps) / TICKS_PER_HOUR),
        ]),
      ),
    };
  },
});
