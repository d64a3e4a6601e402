import { type Problem } from '../../../pack/problems';
import { PROSE_FIELDS } from '../../../pack/read/yaml';
import type { Splice } from '../draft/draft';
import { escapePattern } from '../find/search';
import { readLine } from './outline';

/** An edit of the problem's line that mends it, where there is only one thing that it could be. */
export function findFix(problem: Problem, line: string): Splice | null {
  return respell(problem, line) ?? setProseApart(problem, line);
}

/** Below ">-", colons, quotes and # are only text. */
function setProseApart({ code, message }: Problem, line: string): Splice | null {
  const { key, column } = readLine(line);
  const prose = line.slice(line.indexOf(':') + 1).trim();
  const isMisread = code === 'lost-text' || (code === 'syntax' && message.includes('">-"'));
  if (!isMisread || !PROSE_FIELDS.has(key) || /^([>|]|$)/.test(prose)) {
    return null;
  }
  const from = line.indexOf(prose, line.indexOf(':') + 1);
  return { from, to: line.length, insert: `>-\n${' '.repeat(column + 2)}${prose}` };
}

/** Follows a "did you mean", if the misspelt word is found on the line. */
function respell({ suggestion, column = 1 }: Problem, line: string): Splice | null {
  if (!suggestion) {
    return null;
  }
  const { wrong, meant } = suggestion;
  const word = new RegExp(`(?<![\\p{L}\\p{N}_])${escapePattern(wrong)}(?![\\p{L}\\p{N}_])`, 'gu');
  const found = [...line.matchAll(word)].map(({ index }) => index);
  const from = found.find((index) => index >= column - 1) ?? found[0];
  return from === undefined ? null : { from, to: from + wrong.length, insert: meant };
}
