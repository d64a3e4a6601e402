import { findClosest, type Problem } from '../../../pack/problems';
import { PROSE_FIELDS } from '../../../pack/read/yaml';
import type { Splice } from '../draft/draft';
import { readLine } from './outline';

const WORD_OR_PATH = /[\p{L}\p{N}_.-]+/gu;
const WORD = /[\p{L}\p{N}_-]+/gu;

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
function respell({ message, column = 1 }: Problem, line: string): Splice | null {
  const [, complaint = '', meant] = /^(.*) Did you mean "([^"]+)"\?/s.exec(message) ?? [];
  if (!meant) {
    return null;
  }
  const suspects = [...line.matchAll(WORD_OR_PATH), ...line.matchAll(WORD)].filter(
    (match) =>
      match.index >= column - 1 && match[0] !== meant && complaint.includes(`"${match[0]}"`),
  );
  const words = suspects.map(([word]) => word);
  const closest = findClosest(meant, words) ?? words[0];
  const suspect = suspects.find(([word]) => word === closest);
  return suspect
    ? { from: suspect.index, to: suspect.index + suspect[0].length, insert: meant }
    : null;
}
