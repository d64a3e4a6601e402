import { formatCount, formatNumber, formatPercent } from '../../../core/format';
import { PLAYTEST } from '../../../games/ladder/content/bots';
import { playtest } from '../../../games/ladder/harness/playtest/playtest';
import type { PlaytestReport } from '../../../games/ladder/harness/playtest/report';
import { formatProblem } from '../../../games/ladder/pack/problems';
import { createProgress, printResult, type OutputFlags } from '../../output';
import { openPack } from './packs';

const LISTED_EXTREMES = 6;
const LISTED_GAPS = 40;

interface Flags extends OutputFlags {
  runs: number;
  turns: number;
  seed: string;
}

export async function runPlaytest(packName: string, flags: Flags): Promise<void> {
  const progress = createProgress();
  const onProgress = (done: number): void => progress(`Career ${done} of ${flags.runs}`);
  const report = playtest(await openPack(packName), { ...flags, onProgress });
  const sections = [
    describeCoverage(report),
    describeClimbs(report),
    describeStats(report),
    describeGaps(report),
  ];
  printResult(flags, report, sections.filter(Boolean).join('\n\n'));
}

function describeCoverage(report: PlaytestReport): string {
  const { runs, turns, events, unseen, actions, repeatShare, secondCareer, endedShare } = report;
  const seen = Object.entries(events)
    .filter(([, times]) => times > 0)
    .sort(([, first], [, second]) => first - second);
  const list = (entries: typeof seen): string =>
    entries.map(([id, times]) => `${id} (${times})`).join(', ');
  const lines = [
    `${formatCount(runs, 'career')} and ${formatCount(turns, 'turn')} met ${seen.length} of ${formatCount(seen.length + unseen.length, 'event')}.`,
    endedShare > 0 && `${formatPercent(endedShare)} of the careers came to an end.`,
    `In the median career, ${formatPercent(repeatShare)} of the first cards, up to ${PLAYTEST.repeatWindow}, were repeats.`,
    secondCareer &&
      `With random answers, a second career shares ${formatPercent(secondCareer.first30)} of its first ${PLAYTEST.earlyWindow} cards with the first, and ${formatPercent(secondCareer.first100)} of its first ${PLAYTEST.repeatWindow}.`,
    ...(seen.length > 2 * LISTED_EXTREMES
      ? [
          `Rarest: ${list(seen.slice(0, LISTED_EXTREMES))}`,
          `Commonest: ${list(seen.slice(-LISTED_EXTREMES).reverse())}`,
        ]
      : [`Times dealt: ${list(seen)}`]),
    Object.keys(actions).length > 0 && `Actions taken: ${list(Object.entries(actions))}`,
  ];
  return lines.filter(Boolean).join('\n');
}

function describeGaps({ unseen, neverOpen, events, problems }: PlaytestReport): string {
  const locked = neverOpen.filter(({ event }) => events[event] !== 0);
  const cut = (lines: string[]): string[] =>
    lines.length > LISTED_GAPS
      ? [
          ...lines.slice(0, LISTED_GAPS),
          `…and ${formatNumber(lines.length - LISTED_GAPS)} more, which --json lists.`,
        ]
      : lines;
  return [
    ...cut(problems.map(formatProblem)),
    ...cut(unseen.map((id) => `Never dealt: ${id}`)),
    ...cut(locked.map(({ event, option }) => `Never open: the option ${option} of ${event}`)),
  ].join('\n');
}

function describeClimbs(report: PlaytestReport): string {
  const rows = [...report.bots, { ...report, name: 'all' }].map(({ name, repeatShare, stages }) => [
    name,
    formatPercent(repeatShare),
    ...stages.map(({ reached, medianTurns }) =>
      medianTurns === null ? '-' : `${formatPercent(reached)} in ${medianTurns}`,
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
