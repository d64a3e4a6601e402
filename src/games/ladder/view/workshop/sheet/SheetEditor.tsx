import { BetweenHorizontalEnd, Trash2 } from 'lucide-react';
import {
  memo,
  useEffect,
  useMemo,
  useReducer,
  useRef,
  useState,
  type CSSProperties,
  type ReactNode,
} from 'react';
import { Button } from '../../../../../shell/ui/Button';
import type { Problem } from '../../../pack/problems';
import { PROSE_FIELDS } from '../../../pack/read/yaml';
import { findColumn, nameCell, type Column } from '../../../pack/sheets/columns';
import { useWorkbench, useWorkbenchState } from '../workbench';
import './sheet.css';
import type { OpenSheet } from './use-sheet';

/** Only so many rows are in the page at once, however long the sheet is. */
const DRAWN_ROWS = 44;
const ROWS_ABOVE = 6;
/** Blank rows and a blank column stand ready to be typed in. */
const SPARE_ROWS = 8;

function isProse(column: Column | undefined): boolean {
  return PROSE_FIELDS.has(column?.keys.at(-1));
}

function widthOf(column: Column | undefined): string {
  const key = column?.keys.at(-1) ?? '';
  return /^(description|outcome)$/.test(key)
    ? '22em'
    : isProse(column) || /^(requires|effects)$/.test(key)
      ? '13em'
      : '7em';
}

/** A spreadsheet of events, as a grid of cells to type in. */
export function SheetEditor({ sheet }: { sheet: OpenSheet }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const [firstRow, setFirstRow] = useState(0);
  const problems = useWorkbenchState((state) => state.checked?.problems);
  const target = useWorkbenchState((state) => state.target);
  const language = useWorkbenchState((state) => state.playable?.rulebook.pack.language) ?? 'en';
  const cursorRow = useWorkbenchState((state) => state.cursorLine) - 1;
  const { rows, headerRow } = sheet.grid;
  const headers = rows[headerRow];
  const width = rows.reduce((most, cells) => Math.max(most, cells.length), 0) + 1;
  const columns = useMemo(
    () => Array.from({ length: width }, (_, index) => findColumn(headers?.[index] ?? '')),
    [headers, width],
  );
  const faults = useMemo(
    () =>
      new Map(
        problems
          ?.filter(({ file }) => file === sheet.name)
          .toReversed()
          .map((problem) => [problem.cell, problem]),
      ),
    [problems, sheet.name],
  );
  const rowCount = rows.length + SPARE_ROWS;
  const drawn = Array.from({ length: DRAWN_ROWS }, (_, index) => firstRow + index).filter(
    (row) => row < rowCount,
  );
  const rowHeight = (): number =>
    scroller.current!.querySelector<HTMLElement>('.workshop-sheet-row')!.offsetHeight;

  useEffect(() => {
    if (target?.file !== sheet.name) {
      return;
    }
    const row = (target.line ?? 1) - 1;
    scroller.current!.scrollTop = (row - 2) * rowHeight();
    // The row is drawn once the scroll has been heard.
    requestAnimationFrame(() =>
      requestAnimationFrame(() =>
        scroller.current
          ?.querySelector<HTMLElement>(`[data-cell='${target.cell ?? nameCell(row, 0)}']`)
          ?.focus(),
      ),
    );
  }, [target, sheet.name]);

  return (
    <>
      <div
        ref={scroller}
        className="workshop-sheet"
        role="group"
        aria-label={`The cells of ${sheet.name}`}
        style={{ '--columns': columns.map(widthOf).join(' '), '--rows': rowCount } as CSSProperties}
        onScroll={({ currentTarget }) =>
          setFirstRow(Math.max(0, Math.floor(currentTarget.scrollTop / rowHeight()) - ROWS_ABOVE))
        }
      >
        <div className="workshop-sheet-head" aria-hidden>
          <b />
          {columns.map((_, index) => (
            <b key={index}>
              {nameCell(0, index).slice(0, -1)} <small>{headers?.[index]}</small>
            </b>
          ))}
        </div>
        <div className="workshop-sheet-body">
          {drawn.map((row) => (
            <Row
              key={row}
              {...{ sheet, row, headers, columns, faults, language }}
              cells={rows[row]}
              isCurrent={row === cursorRow}
            />
          ))}
        </div>
      </div>
      <div className="workshop-toolbar">
        <Button
          icon={BetweenHorizontalEnd}
          disabled={cursorRow >= rows.length}
          onClick={() => sheet.spliceRows(cursorRow + 1, 0, [['', '']])}
        >
          Add a row below {cursorRow + 1}
        </Button>
        <Button
          icon={Trash2}
          destructive
          disabled={cursorRow >= rows.length || cursorRow === headerRow}
          onClick={() => sheet.spliceRows(cursorRow, 1, [])}
        >
          Delete row {cursorRow + 1}
        </Button>
      </div>
    </>
  );
}

interface RowProps {
  sheet: OpenSheet;
  row: number;
  cells: string[] | undefined;
  headers: string[] | undefined;
  columns: (Column | undefined)[];
  /** By cell. */
  faults: Map<string | undefined, Problem>;
  language: string;
  isCurrent: boolean;
}

const Row = memo(function Row({
  sheet,
  row,
  cells,
  headers,
  columns,
  faults,
  language,
  isCurrent,
}: RowProps): ReactNode {
  const bench = useWorkbench();
  // The draft is heard from only after the key, by when React would have put the caret at the end.
  const [, redraw] = useReducer((count: number) => count + 1, 0);

  function drawCell(column: Column | undefined, index: number): ReactNode {
    const cell = nameCell(row, index);
    const fault = faults.get(cell);
    return (
      <span key={index}>
        <textarea
          aria-label={`${cell}, ${headers?.[index] ?? 'a new column'}`}
          aria-invalid={fault?.severity === 'error'}
          data-cell={cell}
          data-severity={fault?.severity}
          title={fault?.message}
          lang={language}
          dir="auto"
          spellCheck={isProse(column)}
          value={sheet.grid.rows[row]?.[index] ?? ''}
          onFocus={() => bench.store.setState({ cursorLine: row + 1 })}
          onChange={({ target }) => {
            sheet.setCell(row, index, target.value);
            redraw();
          }}
        />
      </span>
    );
  }

  return (
    <div
      className="workshop-sheet-row"
      data-header={(cells && cells === headers) || undefined}
      data-current={isCurrent || undefined}
      style={{ '--row': row } as CSSProperties}
    >
      <b aria-hidden>{row + 1}</b>
      {columns.map(drawCell)}
    </div>
  );
});
