import { findClosest, type Problem } from '../../../sim/pack/problems';
import type { Splice } from '../draft/draft';

const WORD_OR_PATH = /[\p{L}\p{N}_.-]+/gu;
const WORD = /[\p{L}\p{N}_-]+/gu;

/** Turns a problem's "did you mean" into an edit of its line, if the misspelt word is found there. */
export function findFix({ message, column = 1 }: Problem, line: string): Splice | null {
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
