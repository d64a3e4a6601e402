import type { Place, Problems } from '../problems';
import type { Pack } from '../schema';

interface Row {
  low: number;
  high: number;
  value: number | string;
}

/** Gives a value for each number, by range. */
export interface Table {
  type: 'number' | 'text';
  values: (number | string)[];
  lookUp(key: number): number | string;
}

const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const RANGE = new RegExp(`^(${NUMBER})? *(?:(\\.\\.|[-–]|\\+$) *(${NUMBER})?)?$`);
const OTHERWISE = 'else';

export function compileTables({ tables = {} }: Pack, problems: Problems): Map<string, Table> {
  return new Map(
    Object.entries(tables).map(([name, rows]) => [
      name,
      compileTable(rows, ['tables', name], problems),
    ]),
  );
}

function compileTable(
  written: Record<string, number | string>,
  place: Place,
  problems: Problems,
): Table {
  const values = Object.values(written);
  const type = values.some((value) => typeof value === 'string') ? 'text' : 'number';
  const read = (value: number | string): number | string =>
    type === 'text' ? String(value) : value;
  const otherwise = read(written[OTHERWISE] ?? (type === 'text' ? '' : 0));
  const rows = Object.entries(written)
    .filter(([key]) => key !== OTHERWISE)
    .flatMap(([key, value]) => readRow(key, read(value), [...place, key], problems) ?? [])
    .sort((first, second) => first.low - second.low);
  rows.slice(1).forEach(({ low }, index) => {
    if (low <= rows[index]!.high) {
      problems.error(
        'bad-value',
        place,
        `Two rows of "${place[1]}" both hold ${low}. A range includes both of its ends.`,
      );
    }
  });
  return {
    type,
    values: [otherwise, ...rows.map((row) => row.value)],
    lookUp: (key) => findRow(rows, key)?.value ?? otherwise,
  };
}

function readRow(key: string, value: Row['value'], place: Place, problems: Problems): Row | null {
  const [, from, joint, to] = RANGE.exec(key.trim()) ?? [];
  const row = {
    low: Number(from ?? -Infinity),
    high: Number(joint ? (to ?? Infinity) : from),
    value,
  };
  if ((from ?? to) !== undefined && row.low <= row.high) {
    return row;
  }
  const message = `"${key}" is not a range. Write one such as 5, 13..19, ..12 or 20.., or "${OTHERWISE}".`;
  problems.error('bad-value', place, message);
  return null;
}

function findRow(rows: Row[], key: number): Row | undefined {
  let [first, last] = [0, rows.length];
  while (first < last) {
    const middle = (first + last) >> 1;
    [first, last] = rows[middle]!.low <= key ? [middle + 1, last] : [first, middle];
  }
  const [row, next] = [rows[first - 1], rows[first]];
  // Between 0..12 and 13..19 no gap is meant, so 12.5 belongs to the first.
  return row && (key <= row.high || next?.low === row.high + 1) ? row : undefined;
}
