import { isStat, type Compare, type StatField, type Test } from '../pack/rulebook';
import type { Comparison } from '../pack/schema';
import { readField } from '../pack/values';
import type { Career } from '../sim/career/career';
import { countTurns, formatValue, nameStat, stageName, titleOf, wordsOf } from './words';

interface Description {
  text: string;
  /** The present value, where it helps to know it. */
  now: string | null;
  /** From 0 to 1, for a number that must rise. */
  progress: number | null;
  /** The same as a name and a number to reach, where it is just that. */
  gauge: { name: string; target: string } | null;
  /** It reads something that the player is not shown. */
  hidden: boolean;
}

export type SingleNeed = { kind: 'one'; met: boolean } & Description;

/** A condition, as a player reads it. */
export type Need = SingleNeed | { kind: 'all' | 'any'; met: boolean; parts: Need[] };

const OPPOSITES: Partial<Record<Comparison, Comparison>> = {
  '==': '!=',
  '!=': '==',
  '<': '>=',
  '<=': '>',
  '>': '<=',
  '>=': '<',
};

const UNTOLD = 'something that has yet to happen';

export function describeNeed(career: Career, test: Test, wanted = true): Need {
  const met = test.holds(career.values) === wanted;
  switch (test.kind) {
    case 'not':
      return describeNeed(career, test.part, !wanted);
    case 'compare':
      return { kind: 'one', met, ...describeComparison(career, test, wanted) };
    case 'faulty':
      return { kind: 'all', met, parts: [] };
    default:
      return joinNeeds(
        (test.kind === 'all') === wanted ? 'all' : 'any',
        test.parts.map((part) => describeNeed(career, part, wanted)),
      );
  }
}

export function joinNeeds(kind: 'all' | 'any', needs: Need[]): Need {
  const parts = needs.flatMap((need) => (need.kind === kind ? need.parts : need));
  const met = kind === 'all' ? parts.every((part) => part.met) : parts.some((part) => part.met);
  return parts.length === 1 ? parts[0]! : { kind, met, parts };
}

/** What is still lacking, as one phrase: "Craft 30 (now 12) or Charm 40 (now 5)". */
export function describeLack(need: Need, isInner = false): string {
  if (need.kind === 'one') {
    return need.now === null ? need.text : `${need.text} (now ${need.now})`;
  }
  const phrases = [
    ...new Set(need.parts.filter((part) => !part.met).map((part) => describeLack(part, true))),
  ];
  const opener = need.kind === 'any' ? 'either ' : 'both ';
  return (
    (isInner && phrases.length > 1 ? opener : '') +
    (phrases.join(need.kind === 'all' ? ' and ' : ' or ') || UNTOLD)
  );
}

function describeComparison(career: Career, test: Compare, wanted: boolean): Description {
  const { field, value } = test;
  const opposite = OPPOSITES[test.op];
  const op = wanted ? test.op : (opposite ?? test.op);
  const denied = op === '!=' || (!wanted && !opposite);
  const actual = readField(field, career.values);
  const progress =
    op.startsWith('>') && Number(value) > 0
      ? Math.min(1, Math.max(0, Number(actual) / Number(value) || 0))
      : null;
  if (!isStat(field)) {
    const hidden = field.eventIndex !== undefined;
    const now = field.type === 'number' && !hidden ? String(actual) : null;
    const turn = wordsOf(career.rulebook).turn;
    const name = field.source === 'turn' ? turn : `${turn}s here`;
    const gauge = op === '>=' && now !== null ? { name, target: String(value) } : null;
    const text = describeEngineValue(career, { ...test, op }, denied);
    return { text, now, progress, gauge, hidden };
  }
  if (field.definition.hidden) {
    return { text: UNTOLD, now: null, progress: null, gauge: null, hidden: true };
  }
  const now = field.type === 'number' ? formatValue(field, actual) : null;
  return {
    text: describeStatValue(field, { ...test, op }, denied),
    now,
    progress,
    gauge: op === '>=' ? { name: nameStat(field), target: formatValue(field, value) } : null,
    hidden: field.hidden,
  };
}

function describeStatValue(field: StatField, { op, value }: Compare, denied: boolean): string {
  const name = nameStat(field);
  if (typeof value === 'boolean' && field.type === 'boolean') {
    return value === denied ? `not “${name}”` : `“${name}”`;
  }
  const shown = (op === 'in' ? [value].flat() : [value])
    .map((item) => formatValue(field, item))
    .join(' or ');
  return op === 'includes'
    ? `${denied ? 'no ' : ''}“${shown}” in ${name}`
    : `${name} ${qualify(op, shown, denied)}`;
}

function qualify(op: Comparison, shown: string, denied: boolean): string {
  const phrases: Partial<Record<Comparison, string>> = {
    '>=': shown,
    '>': `above ${shown}`,
    '<=': `at most ${shown}`,
    '<': `below ${shown}`,
  };
  return phrases[op] ?? `${denied ? 'other than' : 'exactly'} ${shown}`;
}

function describeEngineValue(
  career: Career,
  { field, op, value }: Compare,
  denied: boolean,
): string {
  const { rulebook } = career;
  const card = rulebook.cards[field.eventIndex ?? -1];
  if (card) {
    const title = `“${titleOf(career, card)}”`;
    if (field.source !== 'seen') {
      return `${field.source === 'chose' ? 'another answer to' : 'the right moment after'} ${title}`;
    }
    const isNever = op.startsWith('<') || (op === '==' && value === 0);
    return `${isNever ? 'not ' : ''}to have been through ${title}`;
  }
  if (field.source === 'stage') {
    return `${denied ? 'to have left' : 'to reach'} ${[value]
      .flat()
      .map((id) => stageName(rulebook, String(id)))
      .join(' or ')}`;
  }
  return field.source === 'turn'
    ? `${wordsOf(rulebook).turn} ${qualify(op, [value].flat().join(' or '), denied)}`
    : `${qualify(op, countTurns(rulebook, Number([value].flat()[0])), denied)} here`;
}
