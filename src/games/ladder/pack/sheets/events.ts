import { describeError } from '../../../../core/errors';
import { findClosest, type Place, type Position, type Problem } from '../problems';
import type { ReadSheet } from './cells';
import { COLUMNS, findColumn, nameCell, type Column } from './columns';
import { findDecimalSign, NUMBER_KEYS, readCell, type DecimalSign } from './values';

type Fields = Record<string, unknown>;

const NOTES = /^[#_(]|notes?\b|comments?\b|remarks?\b|todo|status|author|writer|^unnamed|^$/i;

/** Reads one sheet's rows into events, and remembers which cell gave what. */
export class SheetEvents {
  readonly events: Fields[] = [];
  readonly problems: Problem[] = [];
  private readonly file: string;
  private readonly sheet: ReadSheet;
  private readonly decimalSign: DecimalSign;
  private readonly columns = new Map<Column, number>();
  /** By event: the row that began it, those of its options, and those that gave its own fields. */
  private readonly origins: { row: number; options: number[]; fields: Map<string, number> }[] = [];
  private readonly indexes = new Map<unknown, number>();

  constructor(file: string, sheet: ReadSheet, headerRow: number) {
    this.file = file;
    this.sheet = sheet;
    const { rows, brokenRow, delimiter } = sheet;
    const headers = rows[headerRow]!;
    this.readHeaders(headerRow);
    const numbers = [...this.columns]
      .filter(([{ keys }]) => NUMBER_KEYS.includes(keys.at(-1)!))
      .flatMap(([, at]) => rows.map((cells) => cells[at] ?? ''));
    const shown = findDecimalSign(numbers);
    // A workbook's true numbers are read with a point, so "2,5" there is text, and "1.500" may be.
    this.decimalSign =
      delimiter === undefined
        ? shown === ','
          ? undefined
          : '.'
        : (shown ?? (delimiter === ',' ? '.' : undefined));
    if (brokenRow !== undefined) {
      this.report(
        'error',
        'syntax',
        'A cell on this row opens with a quote that is not properly closed. Inside quotes, write a quote twice.',
        brokenRow,
        0,
      );
    }
    let current: number | undefined;
    rows.forEach((cells, row) => {
      // A long sheet may repeat its header.
      if (row > headerRow && cells.join() !== headers.join()) {
        current = this.readRow(row, current);
      }
    });
    this.dropHeadings();
    this.events.forEach((event) => this.complete(event));
  }

  locate([index, key, position, ...rest]: Place): Position {
    const origin = this.origins[index as number]!;
    const isOption = key === 'options' && position !== undefined;
    const keys = isOption ? rest : [key];
    const owned = [...this.columns].filter(([{ owner }]) => (owner === 'option') === isOption);
    const [, column = 0] =
      owned.find(([each]) => each.keys.every((part, depth) => part === keys[depth])) ??
      owned.find(([each]) => each.keys[0] === keys[0]) ??
      owned[0] ??
      [];
    return this.positionOf(
      (isOption ? origin.options[position as number] : origin.fields.get(String(key))) ??
        origin.row,
      column,
    );
  }

  private positionOf(row: number, column: number): Position {
    const { name } = this.sheet;
    return {
      file: this.file,
      line: row + 1,
      column: column + 1,
      ...(name && { sheet: name }),
      cell: nameCell(row, column),
    };
  }

  private report(
    severity: Problem['severity'],
    code: Problem['code'],
    message: string,
    row: number,
    column: number,
  ): void {
    this.problems.push({ severity, code, message, path: '', ...this.positionOf(row, column) });
  }

  private readHeaders(row: number): void {
    const { rows } = this.sheet;
    const headers = rows[row]!;
    headers.forEach((written, index) => {
      const header = written.trim();
      const column = findColumn(header);
      if (column && this.columns.has(column)) {
        const hint = findColumn(`option ${header}`)
          ? ` For the option's own, write "option ${header}".`
          : '';
        this.report(
          'error',
          'duplicate-field',
          `The column "${header}" is given twice.${hint}`,
          row,
          index,
        );
      } else if (column) {
        this.columns.set(column, index);
      } else if (!NOTES.test(header)) {
        const meant = findClosest(
          header,
          COLUMNS.map((each) => each.header),
        );
        const hint = meant
          ? `Did you mean "${meant}"?`
          : 'If it holds notes, begin its name with #.';
        this.report(
          'warning',
          'ignored',
          `There is no field "${header}", so this column is not read. ${hint}`,
          row,
          index,
        );
      }
    });
    // A comma that was left without quotes pushes the rest of its row past the last header.
    const long = rows.findIndex(
      (cells, at) => at > row && cells.slice(headers.length).some((cell) => cell.trim() !== ''),
    );
    if (long >= 0) {
      this.report(
        'warning',
        'ignored',
        'This cell is under no header, so it is not read. Has its row slipped to the right?',
        long,
        headers.length,
      );
    }
  }

  /** Gives the event that the next row goes on with. */
  private readRow(row: number, current: number | undefined): number | undefined {
    const filled = [...this.columns].flatMap(([column, at]) => {
      const cell = this.sheet.rows[row]![at] ?? '';
      try {
        return cell.trim() === ''
          ? []
          : {
              column,
              at,
              value: readCell(column.keys.at(-1)!, cell, this.decimalSign),
            };
      } catch (error) {
        this.report('error', 'bad-value', describeError(error), row, at);
        return [];
      }
    });
    const id = filled.find(({ column }) => column.header === 'event')?.value;
    const index = id === undefined ? current : (this.indexes.get(id) ?? this.begin(id, row));
    if (index === undefined) {
      filled
        .slice(0, 1)
        .forEach(({ at }) =>
          this.report(
            'error',
            'missing-field',
            'This row names no event, and none stands above it.',
            row,
            at,
          ),
        );
      return undefined;
    }
    const event = this.events[index]!;
    const origin = this.origins[index]!;
    const option: Fields = {};
    for (const { column, at, value } of filled) {
      const [key = ''] = column.keys;
      const hint = findColumn(`option ${key}`)
        ? ` If it is this option's alone, move it to a column "option ${key}".`
        : '';
      if (column.owner === 'option') {
        column.keys.slice(0, -1).reduce((part, each) => (part[each] ??= {}) as Fields, option)[
          column.keys.at(-1)!
        ] = value;
      } else if (!origin.fields.has(key)) {
        event[key] = value;
        origin.fields.set(key, row);
        if (row > origin.row && hint) {
          this.report(
            'warning',
            'ambiguous',
            `This "${key}" is taken for the whole event's.${hint}`,
            row,
            at,
          );
        }
      } else if (JSON.stringify(event[key]) !== JSON.stringify(value)) {
        const message = `The event "${event.id}" already has another "${key}", on row ${origin.fields.get(key)! + 1}.${hint || ' If a new event begins here, give it an id of its own.'}`;
        this.report('error', 'duplicate-field', message, row, at);
      }
    }
    if (Object.keys(option).length > 0) {
      (event.options as Fields[]).push(option);
      origin.options.push(row);
    }
    return index;
  }

  private begin(id: unknown, row: number): number {
    this.indexes.set(id, this.events.length);
    this.origins.push({ row, options: [], fields: new Map() });
    return this.events.push({ options: [] }) - 1;
  }

  /** "Chapter 2" alone on its row is a heading, and no event. */
  private dropHeadings(): void {
    for (let index = this.events.length - 1; index >= 0; index--) {
      const { row, options, fields } = this.origins[index]!;
      if (options.length === 0 && fields.size === 1) {
        const message = `"${this.events[index]!.id}" stands alone on its row, and is taken for a heading. If it is one, begin it with #.`;
        if (!String(this.events[index]!.id).startsWith('#')) {
          this.report('warning', 'ignored', message, row, this.columns.get(findColumn('event')!)!);
        }
        this.events.splice(index, 1);
        this.origins.splice(index, 1);
      }
    }
  }

  /** A column that the sheet lacks altogether has a default. A blank cell in one that it has is more likely a slip. */
  private complete(event: Fields): void {
    const lacks = (header: string): boolean => !this.columns.has(findColumn(header)!);
    event.description ??= '';
    event.stage ??= lacks('stage') ? '*' : undefined;
    event.weight ??= lacks('weight') ? 1 : undefined;
    for (const option of event.options as Fields[]) {
      // From its words and not its place, so that a row put in above it can't give its id to another.
      option.id ??=
        typeof option.label === 'string'
          ? option.label
              .toLowerCase()
              .match(/[\p{L}\p{M}\p{N}]+/gu)
              ?.join('_')
          : undefined;
      if (option.chance) {
        option.chance = { success: {}, failure: {}, ...option.chance };
      }
    }
  }
}
