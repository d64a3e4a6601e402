import { readPackFiles } from '../../../pack/read/read';
import { applySplices, type DraftFile, type Splice } from '../draft/draft';
import { createRulePattern, isDeclaration, isReference, isRule, type Name } from './references';
import { listScalars, type Mapping, type Scalar } from './scalars';
import type { Rewrite } from './search';

/** The part of a tag that is a rule. Plural forms and variants are the story's own words. */
const TAG = /(?<=\{\{)(?!\s*#?vary\b)[^|{}]*(?=\||\}\})/g;

/**
 * The edits that give something a new id wherever the pack names it, and leave the story's own words
 * alone. Where they would break the pack, it gives the reason instead.
 */
export function planRename(files: readonly DraftFile[], name: Name, id: string): Rewrite | string {
  const rewrite: Rewrite = new Map(files.map((file) => [file.name, renameInFile(file, name, id)]));
  const { problems, rulebook } = readPackFiles(
    files.map((file) => ({
      name: file.name,
      content: applySplices(file.text, rewrite.get(file.name)!),
    })),
  );
  return rulebook
    ? new Map([...rewrite].filter(([, splices]) => splices.length > 0))
    : problems[0]!.message;
}

function renameInFile({ name: fileName, text }: DraftFile, name: Name, id: string): Splice[] {
  if (!text.includes(name.id)) {
    return [];
  }
  const pattern = createRulePattern(name);
  const replace = (from: number): Splice => ({ from, to: from + name.id.length, insert: id });
  const replaceInRule = (rule: string, from: number): Splice[] =>
    Array.from(rule.matchAll(pattern), ({ index }) => replace(from + index));

  function renameScalar(scalar: Scalar): Splice[] {
    if (isDeclaration(name, scalar)) {
      const mapping = scalar.isKey ? scalar.value : scalar.owners.at(-1);
      const quote = /\.json$/i.test(fileName) ? '"' : '';
      return [
        replace(scalar.from),
        ...(mapping ? [recordFormerId(text, mapping, name.id, quote)] : []),
      ];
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
function recordFormerId(text: string, mapping: Mapping, id: string, quote: string): Splice {
  const insertAt = (from: number, insert: string): Splice => ({ from, to: from, insert });
  const lineBreakAt = (offset: number): string =>
    `\n${' '.repeat(offset - text.lastIndexOf('\n', offset) - 1)}`;
  const item = quote || !/^\p{L}[\p{L}\p{N}_.-]*$/u.test(id) ? JSON.stringify(id) : id;
  const list = mapping.starts.get('formerly');
  if (list !== undefined) {
    return text[list] === '['
      ? insertAt(list + 1, /^\s*\]/.test(text.slice(list + 1)) ? item : `${item}, `)
      : insertAt(list, `- ${item}${lineBreakAt(list)}`);
  }
  const field = `${quote}formerly${quote}: [${item}]`;
  const idStart = mapping.starts.get('id');
  if (mapping.isInline || idStart === undefined) {
    return insertAt(mapping.from, field + (mapping.isInline ? ', ' : lineBreakAt(mapping.from)));
  }
  return insertAt(`${text}\n`.indexOf('\n', idStart), lineBreakAt(mapping.from) + field);
}
