import { PLAYTEST } from '../../../games/ladder/content/bots';
import { playtest } from '../../../games/ladder/harness/playtest/playtest';
import type { PlaytestReport } from '../../../games/ladder/harness/playtest/report';
import { createProgress, printResult, type OutputFlags } from '../../output';
import { openPack } from './packs';
import { count } from './validate';

const LISTED_EXTREMES = 6;

interface Flags extends OutputFlags {
  runs: number;
  turns: number;
  seed: string;
}

export async function runPlaytest(packName: string, flags: Flags): Promise<void> {
  const progress = createProgress();
  const onProgress = (done: number): void => progress(`Career ${done} of ${flags.runs}`);
  const report = playtest(await openPack(packName), { ...flags, onProgress });
  const sections = [describeCoverage(report), describeClimbs(report), describeStats(report)];
  printResult(flags, report, sections.filter(Boolean).join('\n\n'));
}

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

function describeCoverage({
  runs,
  turns,
  events,
  unseen,
  neverOpen,
  repeatShare,
}: PlaytestReport): string {
  const seen = Object.entries(events)
    .filter(([, times]) => times > 0)
    .sort(([, first], [, second]) => first - second);
  const list = (entries: typeof seen): string =>
    entries.map(([id, times]) => `${id} (${times})`).join(', ');
  const locked = neverOpen.filter(({ event }) => !unseen.includes(event));
  const window = Math.min(turns / runs, PLAYTEST.repeatWindow);
  return [
    `${count(runs, 'career')} and ${count(turns, 'turn')} met ${seen.length} of ${count(seen.length + unseen.length, 'event')}.`,
    `In the median career, ${percent(repeatShare)} of the first ${window} cards were repeats.`,
    ...unseen.map((id) => `Never dealt: ${id}`),
    ...locked.map(({ event, option }) => `Never open: the option ${option} of ${event}`),
    ...(seen.length > 2 * LISTED_EXTREMES
      ? [
          `Rarest: ${list(seen.slice(0, LISTED_EXTREMES))}`,
          `Commonest: ${list(seen.slice(-LISTED_EXTREMES).reverse())}`,
        ]
      : [`Times dealt: ${list(seen)}`]),
  ].join('\n');
}

function describeClimbs(report: PlaytestReport): string {
  const rows = [...report.bots, { ...report, name: 'all' }].map(({ name, repeatShare, stages }) => [
    name,
    percent(repeatShare),
    ...stages.map(({ reached, medianTurns }) =>
      medianTurns === null ? '-' : `${percent(reached)} in ${medianTurns}`,
    ),
  ]);
  const heading = ['bot', 'repeats', ...report.stages.map(({ id }) => id)];
  return `Careers that reached each stage, and the median turns to do so:\n${layOut([heading, ...rows])}`;
}

function describeStats({ stats }: PlaytestReport): string {
  const rows = stats.map(({ path, min, low, median, high, max }) => [
    path,
    ...[min, low, median, high, max].map((value) => value.toLocaleString('en')),
  ]);
  const heading = ['stat', 'least', '10%', 'median', '90%', 'most'];
  return rows.length > 0 ? `Where the stats ended:\n${layOut([heading, ...rows])}` : '';
}

function layOut(rows: string[][]): string {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[column]!) : cell.padStart(widths[column]!);
  return rows.map((row) => `  ${row.map(pad).join('  ')}`).join('\n');
}
