import type { Career } from '../../../games/ladder/sim/career/career';
import type { Change, Entry } from '../../../games/ladder/sim/career/records';
import { listAchievements } from '../../../games/ladder/text/cabinet';
import {
  showActions,
  showCard,
  showEntry,
  type ShownOption,
} from '../../../games/ladder/text/card';
import { showChanges } from '../../../games/ladder/text/changes';
import { findDanger } from '../../../games/ladder/text/danger';
import { say } from '../../../games/ladder/text/language';
import { formatValue } from '../../../games/ladder/text/numbers';
import { fillText, nameStat, nameTurn } from '../../../games/ladder/text/words';

/** What terminal play prints. */

export function describeHelp({ rulebook }: Career): string {
  const actions = rulebook.actions.length > 0 ? [say(rulebook, 'terminal.actionHelp')] : [];
  return [say(rulebook, 'terminal.help'), ...actions].join('\n');
}

export function describeCard(career: Career): string {
  const { rulebook, stage } = career;
  const { turn, title, subtitle, character, picture, text, changes, options } = showCard(career);
  const danger = findDanger(career);
  const heading = [
    `── ${nameTurn(rulebook, turn)} · ${stage.name} ──`,
    character && title ? `${title} (${character.name})` : title || character?.name,
    subtitle,
    picture?.alt && `[${say(rulebook, 'terminal.picture', { alt: picture.alt })}]`,
  ];
  return [
    heading.filter(Boolean).join('\n'),
    text.trim(),
    listChanges(career, changes).join('\n'),
    options.map((option, index) => describeOption(career, `${index + 1}`, option)).join('\n'),
    danger && `! ${danger}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function describeActions(career: Career): string {
  return showActions(career)
    .map((action, index) => describeOption(career, `a${index + 1}`, action, action.costs))
    .join('\n');
}

function describeOption(
  { rulebook }: Career,
  key: string,
  option: ShownOption,
  costs: string[] = [],
): string {
  const { label, subtitle, lockedReason: reason, oddsPercent: percent } = option;
  const odds = percent === null ? [] : [say(rulebook, 'terminal.odds', { percent })];
  const notes = [
    ...costs,
    ...(reason === null ? odds : [say(rulebook, 'terminal.locked', { reason })]),
  ];
  return `  ${key}. ${label}${notes.map((note) => ` [${note}]`).join('')}${subtitle && `\n     ${subtitle}`}`;
}

function listChanges({ rulebook }: Career, changes: readonly Change[], cause = ''): string[] {
  return showChanges(rulebook, changes).map(
    ({ stat, text }) => `  ${nameStat(rulebook, stat)} ${text}${cause}`,
  );
}

export function describeOutcome(career: Career, entry: Entry): string[] {
  const { rulebook, stage } = career;
  const lines = [
    ...listChanges(career, entry.changes),
    ...entry.upkeep.flatMap(({ label, changes }) => listChanges(career, changes, ` (${label})`)),
  ];
  const earned = listAchievements(career).filter(({ id }) => entry.achievements.includes(id));
  return [
    showEntry(career, entry).outcome,
    lines.join('\n'),
    ...earned.map(({ title }) => `★ ${say(rulebook, 'terminal.achievement', { title })}`),
    entry.nextStage === null ? '' : `** ${stage.name} **\n${fillText(career, stage.description)}`,
  ];
}

export function describeStats({ rulebook, values }: Career): string {
  const shown = rulebook.stats.filter((stat) => !stat.hidden);
  return shown
    .map(
      (stat) => `  ${nameStat(rulebook, stat)} ${formatValue(rulebook, stat, values[stat.slot]!)}`,
    )
    .join('\n');
}
