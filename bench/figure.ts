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
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return times.toSorted((a, b) => a - b)[Math.floor(runs / 2)] ?? 0;
}

export type Work = () => void;

const ROUNDS = 15;

/** Processor time, which counts the collector's threads and leaves out other programs. */
export function cpuMilliseconds(work: Work): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** The two take turns, and each is judged by its best round: other load can only add time. */
export function ratio(work: Work, yardstick: Work, rounds = ROUNDS): number {
  const times = Array.from({ length: rounds }, () => [work, yardstick].map(cpuMilliseconds));
  const best = (side: number): number => Math.min(...times.map((round) => round[side]));
  return best(0) / best(1);
}
