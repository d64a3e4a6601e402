import type { Problems } from '../problems';
import type { ValueType } from '../rulebook';
import type { Scalar, Value } from '../schema';

/** The plainest conditions and effects, whose value is bare words: "items push red stapler". */

export interface OneLine {
  path: string;
  op: string;
  valueText: string;
}

export function splitLine(line: string): OneLine | null {
  // A sign needs no spaces round it, and a word does.
  const parts = /^([^\s=!<>+]+)(?:\s*([=!<>+]+)\s*|\s+(\S+)\s+)(\S.*)$/s.exec(line.trim());
  return parts && { path: parts[1]!, op: parts[2] ?? parts[3]!, valueText: parts[4]! };
}

/** The path's type decides how the words read, so that "42" can be text and "soon" is never 0. */
export function readLineValue({ op, valueText }: OneLine, type: ValueType): Value {
  const isList = op === 'in' || (op === 'set' && type === 'list');
  if (!isList) {
    return readScalar(valueText, type);
  }
  const items = valueText
    .replace(/^\[(.*)\]$/s, (_, inner: string) => inner.replaceAll(',', '|'))
    .split('|');
  return items
    .map((item) => item.trim())
    .filter(Boolean)
    .map((item) => readScalar(item, type));
}

function readScalar(text: string, type: ValueType): Scalar {
  const quoted = /^(["'])(.*)\1$/s.exec(text);
  if (quoted || type === 'text') {
    return quoted?.[2] ?? text;
  }
  if (text === 'true' || text === 'false') {
    return text === 'true';
  }
  // Word processors, and the game's own screen, write a longer minus sign.
  const digits = text.replace(/^[−–]/, '-');
  const isNumber = /^[+-]?(\d+\.?\d*|\.\d+)$/.test(digits) && Number.isFinite(Number(digits));
  return isNumber ? Number(digits) : text;
}

/** What people who know other tools type, and what they mean here. */
// prettier-ignore
const HABITS: Record<string, string[]> = {
  '==': ['=', '===', 'is', 'eq', 'equals'], '!=': ['!==', '<>', 'ne', 'not'],
  '>=': ['=>', 'gte', '≥'], '<=': ['=<', 'lte', '≤'], '>': ['gt'], '<': ['lt'],
  includes: ['has', 'contains'],
  add: ['+', '+=', 'plus', 'increase'],
  set: ['=', '==', 'is'], push: ['append'], remove: ['delete', 'pull'],
};

/** To suggest "add" for these would turn a cost into a gain. */
const SUBTRACTIONS = ['-', '-=', 'minus', 'sub', 'subtract', 'decrease', 'take', 'lose'];

export function describeOperatorFault(
  op: string,
  known: readonly string[],
  problems: Problems,
): string {
  if (known.includes('add') && SUBTRACTIONS.includes(op)) {
    return `There is no operator "${op}". To take away, add a negative number: "score add -20".`;
  }
  const meant = known.find((name) => HABITS[name]?.includes(op));
  const hint = meant ? problems.correct(op, meant) : problems.suggest(op, known);
  const fault =
    op === '' ? 'The operator is empty: in YAML it needs quotes.' : `There is no operator "${op}".`;
  return `${fault}${hint} The operators here are: ${known.join(' ')}.`;
}
