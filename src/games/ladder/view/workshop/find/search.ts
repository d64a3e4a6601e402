import type { DraftFile, Splice } from '../draft/draft';

export interface Query {
  text: string;
  matchesCase: boolean;
  isWholeWord: boolean;
}

export interface Match {
  file: string;
  from: number;
  to: number;
}

/** Splices by file name. */
export type Rewrite = Map<string, Splice[]>;

export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

/** A space also matches the end of a line, since long text is folded. */
export function findMatches(
  files: readonly DraftFile[],
  { text, matchesCase, isWholeWord }: Query,
): Match[] {
  if (text.trim() === '') {
    return [];
  }
  const words = escapePattern(text).replace(/(?<=\S) (?=\S)/g, '(?: | *\\n +)');
  const source = isWholeWord ? `(?<![\\p{L}\\p{N}_])${words}(?![\\p{L}\\p{N}_])` : words;
  const pattern = new RegExp(source, matchesCase ? 'gu' : 'giu');
  return files.flatMap((file) =>
    Array.from(file.text.matchAll(pattern), ({ index, 0: found }) => ({
      file: file.name,
      from: index,
      to: index + found.length,
    })),
  );
}

export function planReplacement(matches: readonly Match[], insert: string): Rewrite {
  const rewrite: Rewrite = new Map(matches.map(({ file }) => [file, []]));
  matches.forEach(({ file, from, to }) => rewrite.get(file)!.push({ from, to, insert }));
  return rewrite;
}

/** The splices that take back these, which were made in this text. */
export function invertSplices(text: string, splices: readonly Splice[]): Splice[] {
  let shift = 0;
  return splices.map(({ from, to, insert }) => {
    const start = from + shift;
    shift += insert.length - (to - from);
    return { from: start, to: start + insert.length, insert: text.slice(from, to) };
  });
}
