import type { Position } from '../../../pack/problems';
import { isSheetFileName } from '../../../pack/read/names';
import { nameCell } from '../../../pack/sheets/columns';
import type { DraftFile, Splice } from '../draft/draft';
import { editGrid, readGrid, type Grid } from '../sheet/grid';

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
function createPattern({ text, matchesCase, isWholeWord }: Query): RegExp {
  const words = escapePattern(text).replace(/(?<=\S) (?=\S)/g, '(?: | *\\n +)');
  const source = isWholeWord ? `(?<![\\p{L}\\p{N}_])${words}(?![\\p{L}\\p{N}_])` : words;
  return new RegExp(source, matchesCase ? 'gu' : 'giu');
}

export function findMatches(files: readonly DraftFile[], query: Query): Match[] {
  const pattern = createPattern(query);
  return (query.text.trim() === '' ? [] : files).flatMap(({ name, text }) =>
    Array.from(text.matchAll(pattern), ({ index, 0: found }) => ({
      file: name,
      from: index,
      to: index + found.length,
    })),
  );
}

/** A sheet is changed cell by cell, so that a comma in the new words makes no new column. */
export function planReplacement(
  files: readonly DraftFile[],
  query: Query,
  insert: string,
): Rewrite {
  const pattern = createPattern(query);
  const replaceInSheet = ({ rows }: Grid): void =>
    rows.forEach(
      (cells, row) => (rows[row] = cells.map((cell) => cell.replace(pattern, () => insert))),
    );
  const planned = files.map((file): [string, Splice[]] => [
    file.name,
    isSheetFileName(file.name)
      ? editGrid(file, replaceInSheet)
      : findMatches([file], query).map(({ from, to }) => ({ from, to, insert })),
  ]);
  return new Map(planned.filter(([, splices]) => splices.length > 0));
}

/** The line and column of a place in a file or, in a sheet, its row and cell. */
export function locateOffset({ name, text }: DraftFile, offset: number): Position {
  const before = text.slice(0, offset);
  if (!isSheetFileName(name)) {
    return {
      file: name,
      line: before.split('\n').length,
      column: offset - before.lastIndexOf('\n'),
    };
  }
  const { rows } = readGrid({ name, text: `${before}x` });
  return {
    file: name,
    line: rows.length,
    cell: nameCell(rows.length - 1, rows.at(-1)!.length - 1),
  };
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
