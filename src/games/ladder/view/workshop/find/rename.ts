import { isSheetFileName } from '../../../pack/read/names';
import { readDraft } from '../check/check';
import { applySplices, type DraftFile, type Splice } from '../draft/draft';
import { addField, lineBreakUnder, quote } from '../editor/set-fields';
import { editGrid, findOrAddColumn, listColumns, type Grid } from '../sheet/grid';
import {
  createRulePattern,
  isDeclaration,
  isReference,
  isRule,
  RULE_FIELDS,
  type Name,
  type NameKind,
} from './references';
import { listScalars, type Mapping, type Scalar } from './scalars';
import { escapePattern, type Rewrite } from './search';

/** The part of a tag that is a rule. Plural forms and variants are the story's own words. */
const TAG = /(?<=\{\{)(?!\s*#?vary\b)[^|{}]*(?=\||\}\})/g;

/**
 * The edits that give something a new id wherever the pack names it, and leave the story's own words
 * alone. Where they would break the pack, it gives the reason instead.
 */
export function planRename(files: readonly DraftFile[], name: Name, id: string): Rewrite | string {
  const rewrite: Rewrite = new Map(files.map((file) => [file.name, renameInFile(file, name, id)]));
  const { problems, rulebook } = readDraft(
    files.map((file) => ({
      name: file.name,
      text: applySplices(file.text, rewrite.get(file.name)!),
    })),
  );
  return rulebook
    ? new Map([...rewrite].filter(([, splices]) => splices.length > 0))
    : problems[0]!.message;
}

function renameInFile(file: DraftFile, name: Name, id: string): Splice[] {
  const { text } = file;
  if (!text.includes(name.id)) {
    return [];
  }
  const pattern = createRulePattern(name);
  if (isSheetFileName(file.name)) {
    return editGrid(file, (grid) => renameInGrid(grid, name, id, pattern));
  }
  const replace = (from: number): Splice => ({ from, to: from + name.id.length, insert: id });
  const replaceInRule = (rule: string, from: number): Splice[] =>
    Array.from(rule.matchAll(pattern), ({ index }) => replace(from + index));

  function renameScalar(scalar: Scalar): Splice[] {
    if (isDeclaration(name, scalar)) {
      const mapping = scalar.isKey ? scalar.value : scalar.owners.at(-1);
      return [replace(scalar.from), ...(mapping ? [recordFormerId(file, mapping, name.id)] : [])];
    }
    if (isReference(name, scalar)) {
      return [replace(scalar.from)];
    }
    return isRule(scalar) ? replaceInRule(scalar.text, scalar.from) : [];
  }

  const splices = [
    ...listScalars(text).flatMap(renameScalar),
    ...[...text.matchAll(TAG)].flatMap(({ 0: tag, index }) => replaceInRule(tag, index)),
  ];
  return splices
    .sort((first, second) => first.from - second.from || first.to - second.to)
    .filter((splice, index) => splice.from >= (splices[index - 1]?.to ?? 0));
}

/** Adds the old id to `formerly`, which lets players' saves follow the rename. */
function recordFormerId(file: DraftFile, mapping: Mapping, id: string): Splice {
  const item = quote(file, id);
  const list = mapping.spans.get('formerly');
  if (!list) {
    return addField(file, mapping, 'formerly', `[${item}]`);
  }
  const written = file.text.slice(list.from, list.to);
  const [from, insert] = written.startsWith('[')
    ? [list.from + 1, /^\[\s*\]/.test(written) ? item : `${item}, `]
    : [list.from, `- ${item}${lineBreakUnder(file.text, list.from)}`];
  return { from, to: from, insert };
}

/** The columns whose cells list ids of each kind. */
const LISTING_FIELDS: Partial<Record<NameKind, RegExp>> = {
  card: /^next$/,
  person: /^character$/,
  stage: /^(stage|nextStage)$/,
};

function renameInGrid(grid: Grid, name: Name, id: string, pattern: RegExp): void {
  const columns = listColumns(grid);
  const eventColumn = columns.findIndex((column) => column?.header === 'event');
  const listed = new RegExp(
    `(?<=(?:^|[,;|[])\\s*)${escapePattern(name.id)}(?=\\s*(?:$|[,;|\\]])| +if )`,
    'gmu',
  );
  const inRule = (rule: string): string => rule.replace(pattern, () => id);
  let event = '';
  let isRecorded = false;
  for (const cells of grid.rows.slice(grid.headerRow + 1)) {
    event = cells[eventColumn]?.trim() || event;
    columns.forEach((column, index) => {
      const [cell, field] = [cells[index], column?.keys.at(-1)];
      if (!cell || !field) {
        return;
      }
      const isOwnId =
        column!.header === (name.kind === 'card' ? 'event' : name.card === event ? 'option' : '');
      if (isOwnId && cell.trim() === name.id) {
        cells[index] = id;
        const former = findOrAddColumn(grid, name.kind === 'card' ? 'formerly' : 'option formerly');
        cells[former] = [!isRecorded && name.id, cells[former]].filter(Boolean).join(', ');
        isRecorded = true;
        return;
      }
      const named = LISTING_FIELDS[name.kind]?.test(field) ? cell.replace(listed, () => id) : cell;
      const isCode = RULE_FIELDS.has(field) || field === 'bonus';
      cells[index] = isCode
        ? inRule(named)
        : named.replace(field === 'next' ? /(?<= if )[^;\n]*/g : TAG, inRule);
    });
  }
}
