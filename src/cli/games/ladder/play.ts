import { randomBytes } from 'node:crypto';
import { createInterface } from 'node:readline';
import type { Career } from '../../../games/ladder/sim/career/career';
import type { Change, Entry } from '../../../games/ladder/sim/career/records';
import { simulation } from '../../../games/ladder/sim/simulation';
import { showCard, type ShownOption } from '../../../games/ladder/text/card';
import { showChanges } from '../../../games/ladder/text/changes';
import { findDanger } from '../../../games/ladder/text/danger';
import { printRetrospective } from '../../../games/ladder/text/retrospective';
import { text as ladderText } from '../../../games/ladder/text/text';
import { fillText, formatValue, nameStat, wordsOf } from '../../../games/ladder/text/words';
import { printResult, type OutputFlags } from '../../output';
import { openPack } from './packs';

const HELP = 'Type the number of an answer, s for your stats, or q for your retrospective.';
const MAX_COLUMNS = 88;

export async function play(
  packName: string,
  flags: OutputFlags & { seed?: string },
): Promise<void> {
  const { pack, title } = await openPack(packName);
  const career = simulation.create({ pack, seed: flags.seed ?? randomBytes(4).toString('hex') });
  const output = flags.json ? process.stderr : process.stdout;
  const say = (...paragraphs: string[]): void =>
    void output.write(`\n${fit(paragraphs.filter(Boolean).join('\n\n'), output)}\n`);
  const lines = createInterface({ input: process.stdin, output, prompt: '> ' });

  say(
    `${title} (seed ${career.seed})`,
    fillText(career, pack.intro ?? ''),
    HELP,
    describeCard(career),
  );
  lines.prompt();
  let isOpen = true;
  lines.once('close', () => (isOpen = false));
  for await (const line of lines) {
    const words = line.trim().toLowerCase();
    if (/^(q|quit|exit|r|retire)$/.test(words)) {
      break;
    }
    say(...respond(career, words));
    // Piped input can end while its last lines are still being answered.
    if (isOpen) {
      lines.prompt();
    }
  }
  lines.close();
  printResult(
    flags,
    { summary: ladderText.summarize(career) },
    `\n${fit(printRetrospective(career), output)}`,
  );
}

function respond(career: Career, words: string): string[] {
  const option = showCard(career).options[Number(words) - 1];
  if (!option) {
    return [/^s(tats)?$/.test(words) ? describeStats(career) : HELP];
  }
  const rejection = simulation.apply(career, { type: 'choose', option: option.id }, () => {});
  return rejection
    ? [`That is locked. ${ladderText.explain(rejection, career)}`]
    : [...describeOutcome(career, career.diary.at(-1)!), describeCard(career)];
}

function describeCard(career: Career): string {
  const { turn, title, character, text, options } = showCard(career);
  const heading = `── ${wordsOf(career.rulebook).turn} ${turn} · ${career.stage.name} ──`;
  const danger = findDanger(career);
  return [
    heading,
    character ? `${title} (${character.name})` : title,
    '',
    text.trim(),
    '',
    ...options.map(describeOption),
    ...(danger ? ['', `! ${danger}`] : []),
  ].join('\n');
}

function describeOption({ label, lockedReason, oddsPercent }: ShownOption, index: number): string {
  const odds = oddsPercent === null ? '' : ` [${oddsPercent}% chance]`;
  return `  ${index + 1}. ${label}${lockedReason === null ? odds : ` [locked: ${lockedReason}]`}`;
}

function describeOutcome(career: Career, { outcome, changes, upkeep, nextStage }: Entry): string[] {
  const list = (cause: string, each: Change[]): string[] =>
    showChanges(career.rulebook, each).map(
      ({ stat, text }) => `  ${nameStat(stat)} ${text}${cause}`,
    );
  const lines = [
    ...list('', changes),
    ...upkeep.flatMap((rule) => list(` (${rule.label})`, rule.changes)),
  ];
  const arrival =
    nextStage === null
      ? ''
      : `** ${career.stage.name} **\n${fillText(career, career.stage.description)}`;
  return [outcome, lines.join('\n'), arrival];
}

function describeStats({ rulebook, values }: Career): string {
  const shown = rulebook.stats.filter((stat) => !stat.hidden);
  return shown
    .map((stat) => `  ${nameStat(stat)} ${formatValue(stat, values[stat.slot]!)}`)
    .join('\n');
}

/** Wraps for a terminal, and keeps a pack's text from sending it control codes. */
function fit(text: string, { isTTY, columns }: NodeJS.WriteStream): string {
  const plain = text.replace(/[^\P{Cc}\n\t]/gu, '');
  const width = Math.min(columns || MAX_COLUMNS, MAX_COLUMNS) - 1;
  return isTTY
    ? plain.replace(new RegExp(`(?![^\\n]{1,${width}}$)([^\\n]{1,${width}}) `, 'gm'), '$1\n')
    : plain;
}
