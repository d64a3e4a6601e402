import type { Scope } from '../names/scope';
import { describeValue, type Place, type ProblemCode } from '../problems';
import { isStat, type Expression, type ValueType } from '../rulebook';
import { TYPE_NAMES } from '../values';
import { FAULTY } from './terms';

/** More than this in one line or text is noise, and each takes a search to place. */
export const MAX_MISTAKES = 30;

interface Mistake {
  code: ProblemCode;
  message: string;
  /** An offset in the line or, in the long form `{ path, op, value }`, one of those three. */
  at: Pointer;
}

export type Pointer = number | 'path' | 'op' | 'value';

/**
 * One reading of a condition, an effect or a text. It keeps its mistakes to itself until `report`,
 * because a line that fails as an expression may still be good as plain words.
 */
export class Line {
  readonly mistakes: Mistake[] = [];
  readonly text: string;
  readonly place: Place;
  readonly scope: Scope;
  allowsDice = false;

  constructor(text: string, place: Place, scope: Scope) {
    this.text = text;
    this.place = place;
    this.scope = scope;
  }

  fail(code: ProblemCode, message: string, at: Pointer): Expression {
    this.mistakes.push({ code, message, at });
    return FAULTY;
  }

  /** The expression if it has the type wanted. `user` is what takes it, as a message names that. */
  expect(
    expression: Expression,
    wanted: ValueType | 'item',
    user: string,
    at: Pointer,
  ): Expression {
    const { type } = expression;
    if (type === 'faulty' || (wanted === 'item' ? type !== 'list' : type === wanted)) {
      return expression;
    }
    const noun = wanted === 'item' ? 'one item' : TYPE_NAMES[wanted];
    const message = `${user} needs ${noun}, but is given ${describeOperand(expression)}.`;
    return this.fail('wrong-type', message + advise(expression, wanted), at);
  }

  /** Whether the left side has one of the types that an operator works on. */
  accepts(op: string, left: Expression, types: ValueType[], at: Pointer): boolean {
    if (left.type !== 'faulty' && !types.includes(left.type)) {
      const { field } = left;
      const cause = field && isStat(field) ? `: it starts as ${describeValue(field.initial)}` : '';
      this.fail('wrong-type', `"${op}" does not work on ${describeOperand(left)}${cause}.`, at);
    }
    return types.some((type) => type === left.type);
  }

  report(severity: 'error' | 'warn' = 'error'): void {
    const { text, place } = this;
    for (const { code, message, at } of this.mistakes.slice(0, MAX_MISTAKES)) {
      if (typeof at === 'number') {
        this.scope.problems[severity](code, place, message, { text, offset: at });
      } else {
        this.scope.problems[severity](code, [...place, at], message);
      }
    }
  }
}

function describeOperand({ type, constant, field, derivedName }: Expression): string {
  const name = field?.path ?? derivedName;
  const kind = TYPE_NAMES[type as ValueType];
  return constant === undefined
    ? name
      ? `"${name}", which is ${kind}`
      : kind
    : describeValue(constant);
}

function advise({ type, constant, field }: Expression, wanted: ValueType | 'item'): string {
  if (wanted === 'boolean' && type === 'number' && field) {
    return ` Compare it: "${field.path} > 0".`;
  }
  if (wanted !== 'number' || typeof constant !== 'string') {
    return '';
  }
  return /\d/.test(constant)
    ? ' Write only its digits, such as 1500.'
    : ' If that is a stat, add it under "state".';
}
