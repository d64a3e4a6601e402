import { formatCount, formatNumber } from '../../../core/format';
import { groupBy } from '../../../games/ladder/pack/group-by';
import { formatProblem, type Problem } from '../../../games/ladder/pack/problems';
import type { CheckedPack } from '../../../games/ladder/pack/validate/validate';
import { printResult, type OutputFlags } from '../../output';
import { readPack } from './packs';

const LISTED_WARNINGS = 8;

export async function validate(packName: string, flags: OutputFlags): Promise<void> {
  const checked = await readPack(packName);
  const { ok, problems } = checked;
  printResult(flags, { ok, problems }, [...listProblems(problems), summarize(checked)].join('\n'));
  process.exitCode = ok ? 0 : 1;
}

/** Every error, and the first few warnings of each kind. */
function listProblems(problems: Problem[]): string[] {
  return [
    ...groupBy(problems, ({ severity, code }) => (severity === 'error' ? severity : code)),
  ].flatMap(([kind, group]) => {
    const left = kind === 'error' ? 0 : group.length - LISTED_WARNINGS;
    return left > 1
      ? [
          ...group.slice(0, LISTED_WARNINGS).map(formatProblem),
          `…and ${formatNumber(left)} more warnings of this kind (${kind}), which --json lists.`,
        ]
      : group.map(formatProblem);
  });
}

function summarize({ problems, rulebook }: CheckedPack): string {
  const errors = problems.filter((problem) => problem.severity === 'error').length;
  const warnings = formatCount(problems.length - errors, 'warning');
  if (!rulebook) {
    return `${formatCount(errors, 'error')} and ${warnings}.`;
  }
  const { title, cards, stages, characters } = rulebook;
  const size = [
    formatCount(cards.length, 'event'),
    formatCount(stages.length, 'stage'),
    formatCount(characters.length, 'character'),
  ];
  return `${title} is ready to play: ${size.join(', ')}, ${warnings}.`;
}
