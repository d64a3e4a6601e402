/** One line of the benchmark's report. Speeds are ratios within one run, never bare times. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  atLeast?: number;
  atMost?: number;
}

/** The median time of several runs, after one to warm up. */
export function medianMilliseconds(work: () => void, runs = 5): number {
  work();
  const times = Array.from({ length: runs }, () => milliseconds(work));
  return times.toSorted((a, b) => a - b)[Math.floor(runs / 2)] ?? 0;
}

export type Work = () => void;

const ROUNDS = 15;

export function milliseconds(work: Work): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The two take turns, and each is judged by its best round: other load can only add time. */
export function ratio(work: Work, yardstick: Work, rounds = ROUNDS): number {
  const times = Array.from({ length: rounds }, () => [work, yardstick].map(milliseconds));
  const best = (side: number): number => Math.min(...times.map((round) => round[side]));
  return best(0) / best(1);
}
