import {
  formulasOf,
  resultsOf,
  type Card,
  type Compare,
  type Computed,
  type Edit,
  type Field,
  type Stage,
  type StatField,
  type Test,
} from '../rulebook';
import type { Value } from '../schema';
import { COMPARE } from '../values';

/** Proves that a card's options cover every case, by trying each case that they tell apart. */

const MAX_CASES = 4096;
const NUDGE = 1e-7;

type Atom = Compare | Computed;

/** The stats that can come to hold a fraction. For the others, "<= 4" and ">= 5" leave no gap. */
export function findFractional(
  stats: readonly StatField[],
  cards: readonly Card[],
  stages: readonly Stage[],
): Set<Field> {
  const fractional = new Set<Field>(
    stats.filter((stat) => ![stat.initial, stat.min, stat.max].every(Number.isInteger)),
  );
  const edits = [
    ...cards,
    ...cards.flatMap(({ choices }) => choices.flatMap(resultsOf)),
    ...stages.flatMap(({ upkeep }) => upkeep),
  ].flatMap((owner) => owner.edits);
  for (const field of stats) {
    for (const formula of formulasOf(field)) {
      edits.push({ field, op: 'set', value: field.initial, formula, when: null });
    }
  }
  const isWhole = ({ formula, value }: Edit): boolean =>
    formula
      ? formula.isWhole &&
        !formula.reads.some((field) => field.type === 'number' && fractional.has(field))
      : Number.isInteger(value);
  for (let known = -1; known < fractional.size;) {
    known = fractional.size;
    edits.filter((edit) => !isWhole(edit)).forEach(({ field }) => fractional.add(field));
  }
  return fractional;
}

export function coversEveryCase(tests: readonly Test[], fractional: ReadonlySet<Field>): boolean {
  const samples = new Map<string, Set<Value>>();
  for (const atom of tests.flatMap(listAtoms)) {
    const key = keyOf(atom);
    samples.set(key, new Set([...(samples.get(key) ?? []), ...sample(atom, fractional)]));
  }
  let cases = [new Map<string, Value>()];
  for (const [key, values] of samples) {
    if (cases.length * values.size > MAX_CASES) {
      return false;
    }
    cases = cases.flatMap((known) => Array.from(values, (value) => new Map(known).set(key, value)));
  }
  return cases.every((each) => tests.some((test) => holdsIn(each, test)));
}

function listAtoms(test: Test): Atom[] {
  if (test.kind === 'compare' || test.kind === 'computed') {
    return [test];
  }
  return test.kind === 'not'
    ? listAtoms(test.part)
    : test.kind === 'faulty'
      ? []
      : test.parts.flatMap(listAtoms);
}

/** Two sides that are worked out in play can still only stand below, at or above each other. */
function isOrdering(atom: Atom): boolean {
  return atom.kind === 'computed' && atom.op !== 'in' && atom.op !== 'includes';
}

function keyOf(atom: Atom): string {
  if (atom.kind === 'compare') {
    return atom.field.type === 'list'
      ? JSON.stringify([atom.field.path, atom.op, atom.value])
      : atom.field.path;
  }
  const sides = [atom.left.key, atom.right.key];
  return JSON.stringify(isOrdering(atom) ? sides.sort() : [...sides, atom.op]);
}

function sample(atom: Atom, fractional: ReadonlySet<Field>): Value[] {
  if (atom.kind === 'computed') {
    const mayBeNever = [...atom.left.reads, ...atom.right.reads].some(
      ({ source }) => source === 'since',
    );
    return isOrdering(atom) ? [-1, 0, 1, ...(mayBeNever ? [NaN] : [])] : [true, false];
  }
  const { field } = atom;
  if (field.type !== 'number') {
    // No text of a pack is a lone null character, so that stands for every other text.
    return field.type === 'text' ? [...[atom.value].flat(), '\0'] : [true, false];
  }
  const near = ([atom.value].flat() as number[]).flatMap((value) =>
    fractional.has(field)
      ? [value - NUDGE, value, value + NUDGE]
      : [Math.ceil(value) - 1, Math.floor(value), Math.floor(value) + 1],
  );
  const inside = [field.min, field.max, ...near].filter(
    (value) => value >= field.min && value <= field.max,
  );
  return field.source === 'since' ? [...inside, NaN] : inside;
}

function holdsIn(values: Map<string, Value>, test: Test): boolean {
  switch (test.kind) {
    case 'faulty':
      return true;
    case 'not':
      return !holdsIn(values, test.part);
    case 'compare':
    case 'computed': {
      const value = values.get(keyOf(test))!;
      if (test.kind === 'compare') {
        return test.field.type === 'list' ? value === true : COMPARE[test.op](value, test.value);
      }
      return isOrdering(test)
        ? COMPARE[test.op](test.left.key < test.right.key ? value : -value, 0)
        : value === true;
    }
    default:
      return test.parts[test.kind === 'all' ? 'every' : 'some']((part) => holdsIn(values, part));
  }
}
