import { useState } from 'react';
import { useProjection } from '../../../../../shell/session/use-projection';
import { isSheetFileName } from '../../../pack/read/names';
import { findHeaderRow } from '../../../pack/sheets/columns';
import type { DraftFile } from '../draft/draft';
import { useWorkbench, type DraftSession } from '../workbench';
import { readGrid, writeRows, type Grid } from './grid';

/** A sheet that is being typed in. A key rewrites one row, and nothing is parsed again. */
export class OpenSheet {
  readonly name: string;
  readonly grid: Grid;
  /** The file's text, as far as this knows. */
  text: string;
  private readonly session: DraftSession;
  /** The text of each row, once the file has been written in our own way. */
  private lines: string[] | null = null;

  constructor(session: DraftSession, file: DraftFile) {
    this.session = session;
    this.name = file.name;
    this.text = file.text;
    this.grid = readGrid(file);
  }

  setCell(row: number, column: number, value: string): void {
    const { rows } = this.grid;
    const start = Math.min(row, rows.length);
    const changed = Array.from({ length: row + 1 - start }, (_, index) => [
      ...(rows[start + index] ?? ['']),
    ]);
    changed.at(-1)![column] = value;
    this.spliceRows(start, row < rows.length ? 1 : 0, changed);
  }

  spliceRows(start: number, count: number, added: string[][]): void {
    const { rows, delimiter } = this.grid;
    const write = (cells: string[]): string => writeRows([cells], delimiter);
    const lengthOf = (lines: string[]): number => lines.reduce((sum, line) => sum + line.length, 0);
    rows.splice(start, count, ...added);
    this.grid.headerRow = findHeaderRow(rows);
    let splice;
    if (this.lines) {
      const from = lengthOf(this.lines.slice(0, start));
      const written = added.map(write);
      splice = {
        from,
        to: from + lengthOf(this.lines.splice(start, count, ...written)),
        insert: written.join(''),
      };
    } else {
      this.lines = rows.map(write);
      splice = { from: 0, to: this.text.length, insert: this.lines.join('') };
    }
    this.session.send({ type: 'edit', file: this.name, splices: [splice] });
    this.text = this.session.state.files.find(({ name }) => name === this.name)!.text;
  }
}

/** The open file as a sheet. Null if it is none, or if it can be mended only as text. */
export function useSheet(name: string): OpenSheet | null {
  const { session } = useWorkbench();
  const text = useProjection(session, ({ files }) =>
    isSheetFileName(name) ? files.find((file) => file.name === name)?.text : undefined,
  );
  const [sheet, setSheet] = useState<OpenSheet | null>(null);
  if (text === undefined) {
    return null;
  }
  const current =
    sheet?.name === name && sheet.text === text ? sheet : new OpenSheet(session, { name, text });
  if (current !== sheet) {
    setSheet(current);
  }
  return current.grid.isBroken ? null : current;
}
