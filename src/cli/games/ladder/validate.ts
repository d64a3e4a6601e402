import { formatProblem } from '../../../games/ladder/pack/problems';
import type { CheckedPack } from '../../../games/ladder/pack/validate/validate';
import { printResult, type OutputFlags } from '../../output';
import { readPack } from './packs';

export async function validate(packName: string, flags: OutputFlags): Promise<void> {
  const checked = await readPack(packName);
  const { ok, problems } = checked;
  printResult(
    flags,
    { ok, problems },
    [...problems.map(formatProblem), summarize(checked)].join('\n'),
  );
  process.exitCode = ok ? 0 : 1;
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
}

function summarize({ problems, rulebook }: CheckedPack): string {
  const errors = problems.filter((problem) => problem.severity === 'error').length;
  const warnings = count(problems.length - errors, 'warning');
  if (!rulebook) {
    return `${count(errors, 'error')} and ${warnings}.`;
  }
  const { title, cards, stages, characters } = rulebook;
  const size = [
    count(cards.length, 'event'),
    count(stages.length, 'stage'),
    count(characters.length, 'character'),
  ];
  return `${title} is ready to play: ${size.join(', ')}, ${warnings}.`;
}
