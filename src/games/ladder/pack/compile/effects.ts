import type { Place } from '../problems';
import { isStat, type Edit } from '../rulebook';
import { OPERATIONS, type Effect, type Operation } from '../schema';
import { checkFieldType, checkValueType, readClause, type Clause } from './clause';
import type { Scope } from './scope';

const GRAMMAR = { operators: OPERATIONS, example: 'score add -20' };

/** Compiles the `effects` list of whatever stands at `place`. */
export function compileEffects(effects: Effect[] | undefined, place: Place, scope: Scope): Edit[] {
  return (effects ?? []).flatMap((effect, index) => {
    const clause = readClause(effect, GRAMMAR, [...place, 'effects', index], scope);
    if (!clause) {
      return [];
    }
    const { field, op, value } = clause;
    if (!isStat(field)) {
      const hint = field.source === 'stage' ? ' Use "nextStage" on the option.' : '';
      const message = `The engine keeps "${field.path}", so an effect can't write it.${hint}`;
      scope.problems.error('read-only-path', clause.placeOf('path'), message);
      return [];
    }
    return checkTypes(clause, scope) ? [{ field, op, value }] : [];
  });
}

function checkTypes(clause: Clause<Operation>, scope: Scope): boolean {
  const { field, op, value } = clause;
  switch (op) {
    case 'set':
      return checkValueType(clause, value, field.type, scope);
    case 'add':
      return (
        checkFieldType(clause, ['number'], scope) && checkValueType(clause, value, 'number', scope)
      );
    default:
      return (
        checkFieldType(clause, ['list'], scope) && checkValueType(clause, value, 'item', scope)
      );
  }
}
