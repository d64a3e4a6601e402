import { compileExpression, compileNumber, compileTest } from '../language/expression';
import { Line, type Pointer } from '../language/line';
import { describeOperatorFault, readLineValue, splitLine } from '../language/one-line';
import { constant, fieldValue } from '../language/terms';
import type { Scope } from '../names/scope';
import type { Place } from '../problems';
import { isStat, type Edit, type Expression, type StatField, type Test } from '../rulebook';
import { OPERATIONS, type Effect, type Operation } from '../schema';
import { mayBeExpression, warnOfName, warnOfWords } from './doubts';

const HEAD = /^(\s*)(\S.*?)\s+(add|set|push|remove)\s+(?=\S)/s;
const NEXT_HEAD = /^\s*[^\s;；，,]+\s+(add|set|push|remove)\s/;
/** Quotes and brackets are stepped over whole, so that nothing in them is taken for a joint. */
const JOINTS =
  /(?<![\p{L}\p{N}])(?:"[^"]*"|'[^']*'|“[^“”]*”)|[(（[]|[)）\]]|[;；，,\n]|\s(?:and|if)\s/gu;

/** Compiles the `effects` list of whatever stands at `place`. */
export function compileEffects(
  effects: readonly Effect[] | undefined,
  place: Place,
  scope: Scope,
): Edit[] {
  const edits: Edit[] = [];
  effects?.forEach((effect, index) => {
    const own = [...place, 'effects', index];
    edits.push(
      ...(typeof effect === 'string'
        ? compileLine(effect, own, scope)
        : compileLongForm(effect, own, scope)),
    );
  });
  // An array that has grown keeps room for 17 items, which in a large pack is megabytes.
  return edits.slice();
}

function compileLongForm(
  { path, op, value }: Exclude<Effect, string>,
  place: Place,
  scope: Scope,
): Edit[] {
  const line = new Line('', place, scope);
  const field = findStat(path, line, 'path');
  const isFormula = field?.type === 'number' && typeof value === 'string';
  const given = isFormula
    ? compileNumber(value, [...place, 'value'], scope, true)
    : constant(value);
  const edits =
    field && OPERATIONS.includes(op)
      ? createEdit(field, op, given, null, line, ['op', 'value'])
      : [];
  line.report();
  return edits;
}

function compileLine(text: string, place: Place, scope: Scope): Edit[] {
  const parts = splitLine(text);
  const field = parts && scope.findField(scope.expand(parts.path));
  const op = OPERATIONS.find((known) => known === parts?.op);
  const trial = new Line(text, place, scope);
  const plain =
    parts && field && isStat(field) && op
      ? createEdit(field, op, constant(readLineValue(parts, field.type)), null, trial, [0, 0])
      : [];
  if (parts && field && plain.length > 0 && !mayBeExpression(parts, field, scope)) {
    if (field.type === 'text') {
      warnOfWords(parts, trial);
    }
    return plain;
  }
  const line = new Line(text, place, scope);
  line.allowsDice = true;
  const edits = splitEffects(text).flatMap((span) => compileSpan(span, line));
  const isWords =
    line.mistakes.length > 0 || (edits.length === 1 && !edits[0]!.formula && !edits[0]!.when);
  if (parts && plain.length > 0 && isWords) {
    warnOfWords(parts, line, line);
    return plain;
  }
  if (parts && plain.length > 0) {
    warnOfName(parts, line);
  }
  line.report();
  return edits;
}

/** One effect of a line, and where the condition after its "if" begins. */
interface Span {
  start: number;
  end: number;
  conditionAt?: number;
}

function splitEffects(text: string): Span[] {
  const spans: Span[] = [{ start: 0, end: text.length }];
  let depth = 0;
  for (const { 0: joint, index } of text.matchAll(JOINTS)) {
    const span = spans.at(-1)!;
    const after = index + joint.length;
    depth += '(（['.includes(joint) ? 1 : ')）]'.includes(joint) ? -1 : 0;
    if (depth > 0) {
      continue;
    }
    if (joint.trim() === 'if') {
      span.conditionAt ??= after;
    } else if (
      /^[;；]$/.test(joint) ||
      (/^([，,\n]|\sand\s)$/.test(joint) && NEXT_HEAD.test(text.slice(after, after + 300)))
    ) {
      span.end = index;
      spans.push({ start: after, end: text.length });
    }
  }
  return spans.filter(
    ({ start, end }, index) => index === 0 || text.slice(start, end).trim() !== '',
  );
}

function compileSpan({ start, end, conditionAt }: Span, line: Line): Edit[] {
  const valueEnd = conditionAt === undefined ? end : conditionAt - ' if '.length;
  const written = line.text.slice(start, valueEnd);
  const [head, indent = '', path = '', op = ''] = HEAD.exec(written.slice(0, 1000)) ?? [];
  if (head === undefined) {
    return refuseSpan(written, start, line);
  }
  const field = findStat(path, line, start + indent.length);
  if (!field) {
    return [];
  }
  const valueAt = start + head.length;
  const parts = { path, op, valueText: written.slice(head.length).trim() };
  const isWords =
    (field.type === 'text' || field.type === 'list') && !mayBeExpression(parts, field, line.scope);
  const type = field.type === 'list' && op !== 'set' ? 'item' : field.type;
  const value = isWords
    ? constant(readLineValue(parts, field.type))
    : compileExpression(line, { type }, valueAt, valueEnd);
  const when = conditionAt === undefined ? null : compileTest(line, conditionAt, end);
  return createEdit(field, op as Operation, value, when, line, [
    line.text.lastIndexOf(op, valueAt - 1),
    valueAt,
  ]);
}

function refuseSpan(written: string, start: number, line: Line): [] {
  const parts = splitLine(written);
  if (parts) {
    findStat(parts.path, line, start + written.indexOf(parts.path));
    const at = start + written.indexOf(parts.op, parts.path.length);
    line.fail(
      'unknown-operator',
      describeOperatorFault(parts.op, OPERATIONS, line.scope.problems),
      at,
    );
  } else {
    line.fail(
      'syntax',
      `"${written.trim()}" needs a path, an operator and a value, such as "score add -20".`,
      start,
    );
  }
  return [];
}

function findStat(path: string, line: Line, at: Pointer): StatField | undefined {
  const { scope } = line;
  const field = scope.findField(scope.expand(path));
  if (!field) {
    line.fail(...scope.describeUnknown(path), at);
  } else if (!isStat(field)) {
    const hint = field.source === 'stage' ? ' Use "nextStage" on the option.' : '';
    line.fail(
      'read-only-path',
      `The engine keeps "${field.path}", so an effect can't write it.${hint}`,
      at,
    );
  }
  return field && isStat(field) ? field : undefined;
}

function createEdit(
  field: StatField,
  op: Operation,
  given: Expression,
  when: Test | null,
  line: Line,
  [opAt, valueAt]: [Pointer, Pointer],
): Edit[] {
  const needed = op === 'set' ? field.type : op === 'add' ? 'number' : 'list';
  if (field.type !== needed) {
    line.accepts(op, fieldValue(field), [needed], opAt);
    return [];
  }
  const wanted = op === 'push' || op === 'remove' ? 'item' : needed;
  if (line.expect(given, wanted, `"${field.path} ${op}"`, valueAt).type === 'faulty') {
    return [];
  }
  const formula = given.constant === undefined ? given : null;
  return [{ field, op, value: given.evaluate(line.scope.initialValues), formula, when }];
}
