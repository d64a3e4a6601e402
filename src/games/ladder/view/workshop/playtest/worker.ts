import { expose } from 'comlink';
import { playtest } from '../../../harness/playtest/playtest';
import type { PlaytestReport } from '../../../harness/playtest/report';
import type { Pack } from '../../../pack/schema';
import { compilePack } from '../../../pack/validate/compile-pack';

const PROGRESS_REPORTS = 50;

export interface PlaytestSize {
  runs: number;
  turns: number;
}

function runPlaytest(
  pack: Pack,
  size: PlaytestSize,
  report: (share: number) => void,
): PlaytestReport {
  const runsPerReport = Math.ceil(size.runs / PROGRESS_REPORTS);
  return playtest(compilePack(pack), {
    ...size,
    onProgress: (runsDone) => runsDone % runsPerReport === 0 && report(runsDone / size.runs),
  });
}

export type RunPlaytest = typeof runPlaytest;

expose(runPlaytest);
