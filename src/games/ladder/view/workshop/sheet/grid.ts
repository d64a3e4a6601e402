import { readSheets, writeCsv } from '../../../pack/sheets/cells';
import { findColumn, findHeaderRow, type Column } from '../../../pack/sheets/columns';
import type { DraftFile, Splice } from '../draft/draft';

/** A draft keeps a spreadsheet as CSV text. These read and change it by the cell. */

// prettier-ignore
export const FIRST_HEADERS = [
  'event', 'stage', 'weight', 'title', 'description', 'requires', 'option', 'label', 'effects', 'outcome',
];

export interface Grid {
  rows: string[][];
  delimiter: string;
  /** From 0, or -1 where there is none. */
  headerRow: number;
  /** A quote is never closed, so the cells can't be told apart. */
  isBroken: boolean;
}

export function readGrid({ name, text }: DraftFile): Grid {
  const { rows, delimiter = ',', brokenRow } = readSheets({ name, content: text })[0]!;
  return {
    rows: text.endsWith('\n') && rows.at(-1)?.join('') === '' ? rows.slice(0, -1) : rows,
    delimiter,
    headerRow: findHeaderRow(rows),
    isBroken: brokenRow !== undefined,
  };
}

export function writeRows(rows: string[][], delimiter: string): string {
  return writeCsv(
    rows.map((cells) => Array.from(cells, (cell) => cell ?? '')),
    delimiter,
  ).replace(/\r\n?/g, '\n');
}

/** The edit that makes a change to a sheet's cells, or none if it changes nothing. */
export function editGrid(file: DraftFile, change: (grid: Grid) => void): Splice[] {
  const grid = readGrid(file);
  const before = writeRows(grid.rows, grid.delimiter);
  change(grid);
  const insert = writeRows(grid.rows, grid.delimiter);
  return insert === before || grid.isBroken ? [] : [{ from: 0, to: file.text.length, insert }];
}

export function listColumns({ rows, headerRow }: Grid): (Column | undefined)[] {
  return (rows[headerRow] ?? []).map(findColumn);
}

export function findOrAddColumn(grid: Grid, header: string): number {
  const found = listColumns(grid).findIndex((column) => column?.header === header);
  const index =
    found >= 0 ? found : grid.rows.reduce((width, cells) => Math.max(width, cells.length), 0);
  grid.rows[grid.headerRow]![index] ??= header;
  return index;
}

export function findFirstStage(file: DraftFile): string | undefined {
  const grid = readGrid(file);
  const index = listColumns(grid).findIndex((column) => column?.header === 'stage');
  return grid.rows
    .slice(grid.headerRow + 1)
    .map((cells) => cells[index]?.trim() ?? '')
    .find((cell) => /^[\p{L}\p{N}_-]+$/u.test(cell));
}
