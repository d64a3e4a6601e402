import { isSheetFileName } from '../../../pack/read/names';
import type { DraftFile, Splice } from '../draft/draft';
import { listScalars, type Mapping } from '../find/scalars';
import { editGrid, findOrAddColumn } from '../sheet/grid';

/** Edits that change a few fields of a file, and leave the rest as it was typed. */

function isJson({ name }: DraftFile): boolean {
  return /\.json$/i.test(name);
}

export function quote(file: DraftFile, text: string): string {
  return !isJson(file) &&
    /^\p{L}[\p{L}\p{N}_./ -]*(?<! )$/u.test(text) &&
    !/^(true|false|null)$/i.test(text)
    ? text
    : JSON.stringify(text);
}

/** A new line, indented to stand under this place. */
export function lineBreakUnder(text: string, offset: number): string {
  return `\n${' '.repeat(offset - text.lastIndexOf('\n', offset) - 1)}`;
}

/** Gives a map another field, below its id where it has one. */
export function addField(file: DraftFile, mapping: Mapping, key: string, value: string): Splice {
  const { text } = file;
  const field = `${quote(file, key)}: ${value}`;
  const id = mapping.spans.get('id');
  const lineBreak = lineBreakUnder(text, mapping.from);
  const [from, insert] =
    mapping.isInline || !id
      ? [mapping.from, field + (mapping.isInline ? ', ' : lineBreak)]
      : [`${text}\n`.indexOf('\n', id.to), lineBreak + field];
  return { from, to: from, insert };
}

/** Sets fields of the card, person or stage that begins on a line, or on a sheet's row. */
export function planFields(
  file: DraftFile,
  line: number,
  fields: Record<string, string>,
): Splice[] {
  const entries = Object.entries(fields);
  if (isSheetFileName(file.name)) {
    return editGrid(file, (grid) =>
      entries.forEach(([key, value]) => (grid.rows[line - 1]![findOrAddColumn(grid, key)] = value)),
    );
  }
  const start = file.text.split('\n', line - 1).join('\n').length;
  const mapping = listScalars(file.text)
    .filter(({ isKey, keys, from }) => isKey && keys.length === 1 && from >= start)
    .sort((first, second) => first.from - second.from)[0]!
    .owners.at(-1)!;
  return entries
    .map(([key, value]) => {
      const span = mapping.spans.get(key);
      return span
        ? { ...span, insert: quote(file, value) }
        : addField(file, mapping, key, quote(file, value));
    })
    .sort((first, second) => first.from - second.from);
}
