import { strToU8 } from 'fflate';
import { compileRequires } from '../compile/conditions';
import { compileEffects } from '../compile/effects';
import { Scope } from '../names/scope';
import { isMap, Problems } from '../problems';
import { PROSE_FIELDS } from '../read/yaml';
import type { Rulebook } from '../rulebook';
import type { Condition, Effect, PackRoute, Value } from '../schema';
import { writeCsv } from './cells';
import { COLUMNS, isUsual, type Column } from './columns';
import { guardProse, guardText, readCell } from './values';
import { writeWorkbook } from './xlsx-write';

export type SheetFormat = 'csv' | 'tsv' | 'xlsx';

/** A pack's events, one row an option. No text in it can run as a formula. */
export function writeSheet({ pack }: Rulebook, format: SheetFormat): Uint8Array {
  const scope = new Scope(pack, new Problems());
  const rows = pack.events.flatMap((event) =>
    event.options.map((option, position) =>
      scope.about(event.character ?? '', () =>
        COLUMNS.map((column) =>
          writeCell(
            column,
            column.owner === 'option' ? option : position === 0 ? event : {},
            scope,
          ),
        ),
      ),
    ),
  );
  const kept = COLUMNS.map(
    (column, index) => isUsual(column) || rows.some((cells) => cells[index] !== ''),
  );
  // A workbook says of each cell that it is text, so there only what would be misread is marked.
  const guard = (cell: string | number, index: number): string | number => {
    if (format === 'xlsx') {
      return typeof cell === 'string' && /^['#\s]/.test(cell) ? guardText(cell) : cell;
    }
    const isProse = PROSE_FIELDS.has(COLUMNS[index]!.keys.at(-1));
    return typeof cell === 'number' ? writeNumber(cell) : (isProse ? guardProse : guardText)(cell);
  };
  const table = [COLUMNS.map(({ header }) => header), ...rows].map((cells) =>
    cells.map(guard).filter((_, index) => kept[index]),
  );
  // Without a byte order mark, Excel reads a CSV in the computer's own old encoding.
  return format === 'xlsx'
    ? writeWorkbook('events', table)
    : strToU8(`\ufeff${writeCsv(table, format === 'tsv' ? '\t' : ',')}`);
}

/** A German spreadsheet reads 0.125 as 125, and leaves 0.1250 alone. */
function writeNumber(number: number): string {
  return /\.\d{3}$/.test(String(number)) ? `${number}0` : String(number);
}

function writeCell({ keys }: Column, owner: object, scope: Scope): string | number {
  const value = keys.reduce((part: unknown, key) => (isMap(part) ? part[key] : undefined), owner);
  const key = keys.at(-1)!;
  if (value === undefined || typeof value !== 'object') {
    return typeof value === 'boolean'
      ? String(value).toUpperCase()
      : ((value as string | number | undefined) ?? '');
  }
  if (!Array.isArray(value)) {
    return Object.entries(value!)
      .map(
        ([path, points]) => `${path}: ${typeof points === 'number' ? writeNumber(points) : points}`,
      )
      .join('\n');
  }
  return value
    .map((item) => (key === 'stage' || key === 'formerly' ? item : writeLine(key, item, scope)))
    .join('\n');
}

/** One line if that compiles to the same thing, and otherwise JSON. */
function writeLine(key: string, item: Condition | Effect | PackRoute, scope: Scope): string {
  const line = typeof item === 'string' ? item : spell(item);
  const read = [readCell(key, guardText(line), '.')].flat();
  const isSame =
    (read.length === 1 && read[0] === item) ||
    fingerprint(key, read, scope) === fingerprint(key, [item], scope);
  return isSame ? line : JSON.stringify([item]);
}

function spell(item: Condition | Effect | PackRoute, isInner = false): string {
  const join = (parts: readonly Condition[], word: string): string =>
    parts.map((part) => spell(part, parts.length > 1)).join(word);
  if (typeof item === 'string') {
    return isInner && /\s(and|or)\s|\?/.test(item) ? `(${item})` : item;
  }
  if ('event' in item) {
    return item.requires?.length ? `${item.event} if ${join(item.requires, ' and ')}` : item.event;
  }
  if ('path' in item) {
    return `${item.path} ${item.op} ${spellValue(item.value)}`;
  }
  if ('not' in item) {
    return `not ${spell(item.not, true)}`;
  }
  const text = 'all' in item ? join(item.all, ' and ') : join(item.any, ' or ');
  return isInner ? `(${text})` : text;
}

function spellValue(value: Value): string {
  return typeof value === 'object'
    ? `[${value.map(spellValue).join(', ')}]`
    : JSON.stringify(value);
}

function fingerprint(key: string, items: unknown[], scope: Scope): string {
  const compileRoute = (route: PackRoute): unknown =>
    typeof route === 'string'
      ? [route, null]
      : [route.event, compileRequires(route.requires, [], scope)];
  const compiled =
    key === 'effects'
      ? compileEffects(items as Effect[], [], scope)
      : key === 'next'
        ? (items as PackRoute[]).map(compileRoute)
        : compileRequires(items as Condition[], [], scope);
  return JSON.stringify(compiled, (name, part: unknown) =>
    name === 'place' || name === 'source'
      ? undefined
      : isMap(part)
        ? (part.key ?? (name === 'field' ? part.path : part))
        : part,
  );
}
