import type { Place } from '../pack/problems';
import { OPERATIONS, type Effect, type Operation, type Scalar, type Value } from '../pack/schema';
import { checkFieldType, checkValueType, readClause, type Clause } from './clause';
import type { Names } from './names';
import { isStat, type Edit, type StatField, type Values } from './rulebook';

const GRAMMAR = { operators: OPERATIONS, example: 'score add -20' };
const MILLIONTHS = 1e6;

/** Compiles the `effects` list of whatever stands at `place`. */
export function compileEffects(effects: Effect[] | undefined, place: Place, names: Names): Edit[] {
  return (effects ?? []).flatMap((effect, index) => {
    const clause = readClause(effect, GRAMMAR, [...place, 'effects', index], names);
    if (!clause) {
      return [];
    }
    const { field, op, value } = clause;
    if (!isStat(field)) {
      const hint = field.source === 'stage' ? ' Use "nextStage" on the option.' : '';
      const message = `The engine keeps "${field.path}", so an effect can't write it.${hint}`;
      names.problems.error('read-only-path', clause.placeOf('path'), message);
      return [];
    }
    return checkTypes(clause, names) ? [{ field, op, value }] : [];
  });
}

function checkTypes(clause: Clause<Operation>, names: Names): boolean {
  const { field, op, value } = clause;
  switch (op) {
    case 'set':
      return checkValueType(clause, value, field.type, names);
    case 'add':
      return (
        checkFieldType(clause, ['number'], names) && checkValueType(clause, value, 'number', names)
      );
    default:
      return (
        checkFieldType(clause, ['list'], names) && checkValueType(clause, value, 'item', names)
      );
  }
}

export function applyEdits(edits: readonly Edit[], values: Values): void {
  for (const edit of edits) {
    const { slot } = edit.field;
    values[slot] = valueAfter(edit, values[slot]!);
  }
}

/** The casts hold because the types were checked when the pack was compiled. */
export function valueAfter({ field, op, value }: Edit, before: Value): Value {
  switch (op) {
    case 'add':
      return clampValue(field, roundSum((before as number) + (value as number)));
    case 'set':
      return clampValue(field, value);
    case 'push': {
      const items = before as Scalar[];
      return items.includes(value as Scalar) ? items : [...items, value as Scalar];
    }
    case 'remove':
      return (before as Scalar[]).filter((item) => item !== value);
  }
}

export function clampValue({ min, max }: StatField, value: Value): Value {
  // Adding zero turns -0, which a save could not tell from 0, into 0.
  return typeof value === 'number' ? Math.min(max, Math.max(min, value)) + 0 : value;
}

/** Ten dimes must make a dollar, which in binary fractions they don't. */
function roundSum(sum: number): number {
  return Number.isInteger(sum) ? sum : Math.round(sum * MILLIONTHS) / MILLIONTHS;
}
