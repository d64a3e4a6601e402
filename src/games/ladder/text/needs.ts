import { clamp } from '../../../core/maths';
import {
  humanize,
  isStat,
  type Compare,
  type Computed,
  type Field,
  type Test,
} from '../pack/rulebook';
import type { Comparison, Value } from '../pack/schema';
import { readField } from '../pack/values';
import type { Career } from '../sim/career/career';
import { say, type Speaker } from './language';
import { findNearestChange } from './nearest-change';
import { formatList, formatValue } from './numbers';
import { countTurns, nameStat, stageName, titleOf, wordsOf } from './words';

interface Description {
  text: string;
  /** The present value, where it helps to know it. */
  now: string | null;
  /** From 0 to 1, for a number that must rise. */
  progress: number | null;
  /** The same as a name and a number to reach, where it is just that, with the path of its stat. */
  gauge: { name: string; target: string; path?: string } | null;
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

const ORDERS = { '>=': 'atLeast', '>': 'above', '<=': 'atMost', '<': 'below' } as const;
/** Values are kept to a millionth. */
const FULL_PRECISION = 6;

/** A comparison as it stands now, turned round if it is its opposite that is wanted. */
interface Demand {
  op: Comparison;
  /** The value must not be equal, or not be in the list. */
  denied: boolean;
  actual: Value;
  target: Value;
}

export function describeNeed(career: Career, test: Test, wanted = true): Need {
  const met = test.holds(career.values) === wanted;
  switch (test.kind) {
    case 'not':
      return describeNeed(career, test.part, !wanted);
    case 'compare':
    case 'computed':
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
export function describeLack(speaker: Speaker, need: Need, isInner = false): string {
  if (need.kind === 'one') {
    return need.now === null
      ? need.text
      : say(speaker, 'need.now', { need: need.text, now: need.now });
  }
  const phrases = [
    ...new Set(
      need.parts.filter((part) => !part.met).map((part) => describeLack(speaker, part, true)),
    ),
  ];
  const needs = formatList(speaker, phrases, need.kind) || say(speaker, 'need.untold');
  return isInner && phrases.length > 1
    ? say(speaker, need.kind === 'any' ? 'need.either' : 'need.both', { needs })
    : needs;
}

function describeComparison(
  career: Career,
  test: Compare | Computed,
  wanted: boolean,
): Description {
  const { rulebook, values } = career;
  const opposite = OPPOSITES[test.op];
  const op = wanted ? test.op : (opposite ?? test.op);
  const isFixed = test.kind === 'compare';
  const demand: Demand = {
    op,
    denied: op === '!=' || (!wanted && !opposite),
    actual: isFixed ? readField(test.field, values) : test.left.evaluate(values),
    target: isFixed ? test.value : test.right.evaluate(values),
  };
  const field = isFixed ? test.field : test.left.field;
  const reads = isFixed ? [test.field] : [...test.left.reads, ...test.right.reads];
  if (reads.some((each) => isStat(each) && each.definition.hidden)) {
    return keepBack(say(rulebook, describeHidden(field, demand)));
  }
  if (field) {
    return isStat(field)
      ? { ...describeValue(career, nameStat(rulebook, field), field, demand), hidden: field.hidden }
      : describeEngineValue(career, field, demand);
  }
  return describeSum(career, test as Test & Computed, demand, wanted);
}

/** By its name, if it has one, and otherwise by what one stat would have to be. */
function describeSum(
  career: Career,
  test: Test & Computed,
  demand: Demand,
  wanted: boolean,
): Description {
  const { rulebook, values } = career;
  const { derivedName, terms, unit } = test.left;
  const name = derivedName
    ? humanize(derivedName)
    : terms?.map((term) => (isStat(term) ? nameStat(rulebook, term) : term.path)).join(' + ');
  if (name) {
    return describeValue(career, name, unit, demand);
  }
  const change = test.holds(values) === wanted ? undefined : findNearestChange(test, values);
  if (!change) {
    return keepBack(say(rulebook, 'need.other'));
  }
  const { stat, target } = change;
  const actual = values[stat.slot] as number;
  const op = !(demand.op in ORDERS) ? '==' : target > actual ? '>=' : '<=';
  return describeValue(career, nameStat(rulebook, stat), stat, {
    op,
    denied: false,
    actual,
    target,
  });
}

function keepBack(text: string): Description {
  return { text, now: null, progress: null, gauge: null, hidden: true };
}

function describeHidden(
  field: Field | undefined,
  { op, actual }: Demand,
): `need.${'untold' | 'other' | 'less' | 'more' | 'spent'}` {
  if (typeof actual !== 'number' || !(op in ORDERS)) {
    return field && isStat(field) && actual === field.initial ? 'need.untold' : 'need.other';
  }
  const hasRunOut =
    field && isStat(field) && actual <= Math.max(0, field.min) && actual < Number(field.initial);
  return op.startsWith('<') ? 'need.less' : hasRunOut ? 'need.spent' : 'need.more';
}

function orderOf({
  op,
  denied,
}: Demand): (typeof ORDERS)[keyof typeof ORDERS] | 'otherThan' | 'exactly' {
  return op in ORDERS ? ORDERS[op as keyof typeof ORDERS] : denied ? 'otherThan' : 'exactly';
}

function describeValue(
  { rulebook }: Career,
  name: string,
  unit: Field | null,
  demand: Demand,
): Description {
  const { op, denied, actual, target } = demand;
  // "Needs 1 (now 1)" would be all that is seen of 0.999.
  const looksEqual =
    actual !== target &&
    formatValue(rulebook, unit, actual) === formatValue(rulebook, unit, target);
  const format = (value: Value): string =>
    formatValue(rulebook, unit, value, { precision: looksEqual ? FULL_PRECISION : 0 });
  const shown =
    op === 'in' ? formatList(rulebook, [target].flat().map(format), 'any') : format(target);
  const path = unit && isStat(unit) && nameStat(rulebook, unit) === name ? unit.path : undefined;
  const text =
    op === 'includes'
      ? say(rulebook, denied ? 'need.noItem' : 'need.item', { name, item: shown })
      : typeof target === 'boolean'
        ? say(rulebook, target === denied ? 'need.noFlag' : 'need.flag', { name })
        : say(rulebook, `need.${orderOf(demand)}`, { name, target: shown });
  return {
    text,
    now: typeof actual === 'number' ? format(actual) : null,
    progress:
      op.startsWith('>') && Number(target) > 0
        ? clamp(Number(actual) / Number(target) || 0, 0, 1)
        : null,
    gauge: op === '>=' ? { name, target: shown, path } : null,
    hidden: false,
  };
}

function describeEngineValue(career: Career, field: Field, demand: Demand): Description {
  const { rulebook } = career;
  const { op, denied, target } = demand;
  const card = rulebook.everyCard[field.eventIndex ?? -1];
  if (card) {
    const isNever = op.startsWith('<') || (op === '==' && target === 0);
    const id =
      field.source === 'chose'
        ? 'answer'
        : field.source !== 'seen'
          ? 'moment'
          : isNever
            ? 'unseen'
            : 'seen';
    return keepBack(say(rulebook, `need.${id}`, { title: titleOf(career, card) }));
  }
  switch (field.source) {
    case 'past':
      return keepBack(say(rulebook, 'need.past'));
    case 'stage': {
      const stages = formatList(
        rulebook,
        [target].flat().map((id) => stageName(rulebook, String(id))),
        'any',
      );
      return {
        ...keepBack(say(rulebook, denied ? 'need.otherStage' : 'need.stage', { stages })),
        hidden: false,
      };
    }
    case 'turn':
      return describeValue(career, wordsOf(rulebook).turn, field, demand);
    default:
      return {
        ...describeValue(career, say(rulebook, 'need.stayGauge'), field, demand),
        text: say(rulebook, 'need.stay', {
          how: orderOf(demand),
          turns: countTurns(rulebook, Number([target].flat()[0]) || 0),
        }),
      };
  }
}
