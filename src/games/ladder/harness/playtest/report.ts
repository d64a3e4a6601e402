import { PLAYTEST } from '../../content/bots';
import type { Problem } from '../../pack/problems';
import type { Rulebook, StatField } from '../../pack/rulebook';

export interface RunRecord {
  bot: string;
  turns: number;
  ended: boolean;
  /** By rank, the turns played before first reaching each stage. */
  arrivals: (number | null)[];
  /** The indexes of the first hundred cards. */
  firstCards: number[];
  /** In the order of `Tally.stats`. */
  finals: number[];
}

export interface Tally {
  stats: StatField[];
  turnsPerRun: number;
  turnsPerPoint: number;
  /** By card and by choice. */
  dealt: Float64Array;
  opened: Uint8Array;
  /** For each point in time, each stat's sum over the runs. */
  curves: Float64Array[];
  runs: RunRecord[];
  problems: Map<string, Problem>;
}

interface StageReach {
  id: string;
  /** The share of careers that reached it, from 0 to 1. */
  reached: number;
  /** Among those, the median number of turns that it took. */
  medianTurns: number | null;
}

export interface PlaytestReport {
  runs: number;
  /** Played in all. */
  turns: number;
  /** How often each event was dealt. Every event is listed. */
  events: Record<string, number>;
  unseen: string[];
  /** How often each action was taken. */
  actions: Record<string, number>;
  /** The share of careers that the pack itself ended. */
  endedShare: number;
  /**
   * With random answers and nothing carried over, the median share of a career's first 30, and
   * first 100, cards that were among as many first cards of the career before. Null without two such careers.
   */
  secondCareer: { first30: number; first100: number } | null;
  /** What only play can find: a division by zero, or a scene that no bot got out of. */
  problems: Problem[];
  /** Includes the options of unseen events. */
  neverOpen: { event: string; option: string }[];
  /** In the median career, the share of the first hundred cards that had been seen before. */
  repeatShare: number;
  stages: StageReach[];
  bots: {
    name: string;
    runs: number;
    repeatShare: number;
    stages: StageReach[];
    medians: Record<string, number>;
  }[];
  /** Where each number ends: `low` and `high` are the 10th and 90th percentiles. */
  stats: {
    path: string;
    min: number;
    low: number;
    median: number;
    high: number;
    max: number;
    means: number[];
  }[];
  /** Point `n` of a stat's `means` is its mean after `n * turnsPerPoint` turns, or at the end. */
  turnsPerPoint: number;
  turnsPerSecond: number;
}

export function writeReport(rulebook: Rulebook, tally: Tally, seconds: number): PlaytestReport {
  const { cards } = rulebook;
  const { runs, dealt, opened } = tally;
  const turns = runs.reduce((sum, run) => sum + run.turns, 0);
  return {
    runs: runs.length,
    turns,
    events: Object.fromEntries(cards.map(({ id, index }) => [id, dealt[index]!])),
    unseen: cards.filter(({ index }) => dealt[index] === 0).map(({ id }) => id),
    actions: Object.fromEntries(rulebook.actions.map(({ id, index }) => [id, dealt[index]!])),
    endedShare: runs.filter((run) => run.ended).length / runs.length || 0,
    secondCareer: compareCareers(runs.filter((run) => run.bot === 'random')),
    problems: [...tally.problems.values()],
    neverOpen: cards.flatMap((card) =>
      card.choices
        .filter(({ index }) => !opened[index])
        .map(({ id }) => ({ event: card.id, option: id })),
    ),
    ...describeRuns(rulebook, runs),
    bots: [...new Set(runs.map((run) => run.bot))].map((name) => {
      const own = runs.filter((run) => run.bot === name);
      const medians = tally.stats.map(({ path }, index) => [
        path,
        median(own.map((run) => run.finals[index]!)),
      ]);
      return {
        name,
        runs: own.length,
        ...describeRuns(rulebook, own),
        medians: Object.fromEntries(medians),
      };
    }),
    stats: tally.stats.map(({ path }, index) => {
      const [min = 0, low = 0, middle = 0, high = 0, max = 0] = quantiles(
        runs.map((run) => run.finals[index]!),
        [0, 0.1, 0.5, 0.9, 1],
      );
      const means = tally.curves.map(
        (sums) => Math.round((sums[index]! / runs.length) * 100) / 100,
      );
      return { path, min, low, median: middle, high, max, means };
    }),
    turnsPerPoint: tally.turnsPerPoint,
    turnsPerSecond: Math.round(turns / Math.max(seconds, 1e-6)),
  };
}

function describeRuns(
  { stages }: Rulebook,
  runs: RunRecord[],
): Pick<PlaytestReport, 'repeatShare' | 'stages'> {
  return {
    repeatShare:
      median(
        runs.map(
          ({ firstCards }) =>
            (firstCards.length - new Set(firstCards).size) / firstCards.length || 0,
        ),
      ) ?? 0,
    stages: stages.map(({ id, rank }) => {
      const arrivals = runs.flatMap((run) => run.arrivals[rank] ?? []);
      return {
        id,
        reached: arrivals.length / runs.length || 0,
        medianTurns: median(arrivals) ?? null,
      };
    }),
  };
}

function compareCareers(runs: RunRecord[]): PlaytestReport['secondCareer'] {
  const overlap = (count: number): number =>
    median(
      runs.slice(1).map(({ firstCards }, index) => {
        const known = new Set(runs[index]!.firstCards.slice(0, count));
        const cards = firstCards.slice(0, count);
        return cards.filter((card) => known.has(card)).length / cards.length || 0;
      }),
    )!;
  return runs.length < 2
    ? null
    : { first30: overlap(PLAYTEST.earlyWindow), first100: overlap(PLAYTEST.repeatWindow) };
}

function quantiles(numbers: number[], shares: number[]): (number | undefined)[] {
  const sorted = Float64Array.from(numbers).sort();
  return shares.map((share) => sorted[Math.round(share * (sorted.length - 1))]);
}

function median(numbers: number[]): number | undefined {
  return quantiles(numbers, [0.5])[0];
}
