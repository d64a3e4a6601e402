import { randomBytes } from 'node:crypto';
import { createInterface } from 'node:readline';
import { withReason } from '../../../core/game-text';
import { MAX_NAME_LENGTH } from '../../../games/ladder/content/limits';
import { packText } from '../../../games/ladder/pack/cache';
import { formatProblem, type Problem } from '../../../games/ladder/pack/problems';
import type { Rulebook } from '../../../games/ladder/pack/rulebook';
import { watchProblems } from '../../../games/ladder/pack/values';
import type { CareerState } from '../../../games/ladder/sim/career/career';
import { carryOver } from '../../../games/ladder/sim/career/legacy';
import { simulation, type Command } from '../../../games/ladder/sim/simulation';
import { showActions, showCard } from '../../../games/ladder/text/card';
import { splitEmphasis } from '../../../games/ladder/text/emphasis';
import { say } from '../../../games/ladder/text/language';
import { printRetrospective } from '../../../games/ladder/text/retrospective';
import { text } from '../../../games/ladder/text/text';
import { fillText, wordsOf } from '../../../games/ladder/text/words';
import { printResult, UsageError, type OutputFlags } from '../../output';
import type { ForceFlag } from '../../output-files';
import { readMemory, writeMemory } from './memory';
import { openPack } from './packs';
import {
  describeActions,
  describeCard,
  describeHelp,
  describeOutcome,
  describeStats,
} from './screens';

const MAX_COLUMNS = 88;

interface Flags extends OutputFlags, ForceFlag {
  seed?: string;
  name?: string;
  memory?: string;
}

export async function play(packName: string, flags: Flags): Promise<void> {
  if ((flags.name?.length ?? 0) > MAX_NAME_LENGTH) {
    throw new UsageError(`--name takes ${MAX_NAME_LENGTH} characters at most.`);
  }
  const rulebook = await openPack(packName);
  const career = simulation.create({
    pack: packText(rulebook),
    seed: flags.seed ?? randomBytes(4).toString('hex'),
    player: flags.name?.trim() || wordsOf(rulebook).player,
    carried: flags.memory === undefined ? undefined : readMemory(flags.memory, rulebook, flags),
  });
  const output = flags.json ? process.stderr : process.stdout;
  const print = (...paragraphs: string[]): void =>
    void output.write(`\n${fit(paragraphs.filter(Boolean).join('\n\n'), rulebook, output)}\n`);
  const warn = (problem: Problem): void =>
    void process.stderr.write(`${fit(formatProblem(problem), rulebook, process.stderr)}\n`);
  const lines = createInterface({ input: process.stdin, output, prompt: '> ' });

  print(
    say(rulebook, 'terminal.seed', { title: rulebook.title, seed: career.seed }),
    fillText(career, rulebook.intro),
    describeHelp(career),
    describeCard(career),
  );
  lines.prompt();
  let isOpen = true;
  lines.once('close', () => (isOpen = false));
  for await (const line of lines) {
    // An East Asian keyboard types its digits and letters at full width.
    const words = line.normalize('NFKC').trim().toLowerCase();
    if (/^(q|quit|exit|r|retire)$/.test(words)) {
      break;
    }
    print(...watchProblems(career.rulebook, warn, () => respond(career, words)));
    if (career.ended) {
      break;
    }
    // Piped input can end while its last lines are still being answered.
    if (isOpen) {
      lines.prompt();
    }
  }
  lines.close();
  if (flags.memory !== undefined && career.diary.length > 0) {
    writeMemory(flags.memory, rulebook, carryOver(career), flags);
  }
  printResult(
    flags,
    { summary: text.summarize(career) },
    `\n${fit(printRetrospective(career), rulebook, output)}`,
  );
}

function respond(career: CareerState, words: string): string[] {
  const option = showCard(career).options[Number(words) - 1];
  const action = showActions(career)[Number(/^a *(\d+)$/.exec(words)?.[1]) - 1];
  const command: Command | undefined = option
    ? { type: 'choose', option: option.id }
    : action && { type: 'act', action: action.id };
  if (!command) {
    const listing = /^s(tats)?$/.test(words)
      ? describeStats(career)
      : /^a(ctions)?$/.test(words)
        ? describeActions(career)
        : '';
    return [listing || describeHelp(career)];
  }
  const rejection = withReason(
    text,
    simulation.apply(career, command, () => {}),
    career,
  );
  return rejection
    ? [say(career.rulebook, 'terminal.refused', { reason: rejection.reason })]
    : [...describeOutcome(career, career.diary.at(-1)!), career.ended ? '' : describeCard(career)];
}

/** Wraps for a terminal, and keeps a pack's text from sending it control codes. */
function fit(words: string, { pack }: Rulebook, { isTTY, columns }: NodeJS.WriteStream): string {
  const plain = words.replace(/[^\P{Cc}\n\t]/gu, '');
  const styled =
    (pack.emphasis ? splitEmphasis(plain) : [])
      .map((run) =>
        isTTY && (run.strong || run.em)
          ? `\u001b[${run.strong ? 1 : 3}m${run.text}\u001b[0m`
          : run.text,
      )
      .join('') || plain;
  const width = Math.min(columns || MAX_COLUMNS, MAX_COLUMNS) - 1;
  return isTTY
    ? styled.replace(new RegExp(`(?![^\\n]{1,${width}}$)([^\\n]{1,${width}}) `, 'gm'), '$1\n')
    : styled;
}
