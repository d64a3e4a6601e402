import * as z from 'zod';
import type { Table } from '../../../../core/table';
import { BUILDINGS } from '../../content/buildings';
import type { Direction, Placement } from '../commands';
import { damaged } from './damage';

/*
 * What a factory has thousands of is saved in tables: flat lists of whole numbers, so many to a row.
 * A table names a building or an item by its place in the save's own list of `names`.
 */

/** The least and the most that a column may hold. */
export type Column = readonly [least: number, most: number];

export function tableSchema(columns: Record<string, Column>): z.ZodType<number[]> {
  const limits = Object.values(columns);
  const isTable = (cells: unknown): boolean =>
    Array.isArray(cells) && cells.length % limits.length === 0 && fits(cells, limits);
  const heading = Object.keys(columns).join(', ');
  return z.custom<number[]>(isTable, `it must be rows of ${heading}, as whole numbers in range`);
}

function fits(cells: readonly unknown[], limits: readonly Column[]): boolean {
  return limits.every(([least, most], column) => {
    for (let at = column; at < cells.length; at += limits.length) {
      const cell = cells[at] as number;
      if (!Number.isInteger(cell) || cell < least || cell > most) {
        return false;
      }
    }
    return true;
  });
}

/** Every table has four columns. */
export const COLUMNS = 4;

export class TableWriter {
  readonly cells: Int32Array;
  rows = 0;

  constructor(rows: number) {
    this.cells = new Int32Array(rows * COLUMNS);
  }

  add(first: number, second: number, third: number, fourth: number): void {
    const at = COLUMNS * this.rows++;
    this.cells[at] = first;
    this.cells[at + 1] = second;
    this.cells[at + 2] = third;
    this.cells[at + 3] = fourth;
  }
}

/** Gives each row of content its place among the names, and adds it when it is first met. */
export function namer(names: string[]): (row: { id: string; index: number }) => number {
  const places: number[] = [];
  return ({ id, index }) => (places[index] ??= names.push(id) - 1);
}

/** The other way: the row of content that a place among the names stands for. */
export function nameReader<Row>(
  names: readonly string[],
  content: Table<Row>,
  noun: string,
): (place: number) => Row {
  const rows = names.map((id) => content.find(id));
  return (place) => {
    const row = rows[place];
    if (!row) {
      throw damaged(`there is no ${noun} called ${JSON.stringify(names[place] ?? place)}.`);
    }
    return row;
  };
}

/** Reads the rows of a table of type, x, y and direction. */
export function placementReader(
  names: readonly string[],
  cells: readonly number[],
): (row: number) => Placement {
  const typeAt = nameReader(names, BUILDINGS, 'building');
  return (row) => {
    const at = row * COLUMNS;
    const direction = cells[at + 3] as Direction;
    return { type: typeAt(cells[at]!).id, x: cells[at + 1]!, y: cells[at + 2]!, direction };
  };
}
