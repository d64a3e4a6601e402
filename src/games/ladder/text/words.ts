import { DEFAULT_WORDS } from '../content/looks';
import { PLAYER_PATH, replaceTextPaths } from '../pack/compile/text';
import {
  humanize,
  isStat,
  type Card,
  type Field,
  type Rulebook,
  type StatField,
  type Values,
} from '../pack/rulebook';
import type { Value } from '../pack/schema';
import { readField } from '../pack/values';
import type { Career } from '../sim/career/career';

export type Words = typeof DEFAULT_WORDS;

const MAX_DECIMALS = 2;

export function wordsOf({ pack }: Rulebook): Words {
  return { ...DEFAULT_WORDS, ...pack.words } as Words;
}

/** "1 day", "12 days", in the pack's own word. */
export function countTurns(rulebook: Rulebook, count: number): string {
  return `${count} ${wordsOf(rulebook).turn.toLowerCase()}${count === 1 ? '' : 's'}`;
}

export function stageName({ stages }: Rulebook, id: string): string {
  return stages.find((stage) => stage.id === id)?.name ?? humanize(id);
}

/** A stat's name away from its panel, where a relationship needs its person. */
export function nameStat({ character, label }: StatField): string {
  return character ? `${character.name}: ${label.toLowerCase()}` : label;
}

export function formatNumber(field: Field, value: number): string {
  const { format = '#', decimals } = isStat(field) ? field.definition : {};
  const fixed = Math.abs(value).toFixed(decimals ?? MAX_DECIMALS);
  const [whole = '', fraction] = (decimals === undefined ? String(Number(fixed)) : fixed).split(
    '.',
  );
  const digits = whole.replace(/\B(?=(\d{3})+$)/g, ',') + (fraction ? `.${fraction}` : '');
  return (value < 0 && Number(fixed) !== 0 ? '−' : '') + format.replace('#', () => digits);
}

export function formatValue(field: Field, value: Value): string {
  if (typeof value === 'number') {
    return Number.isNaN(value) ? 'never' : formatNumber(field, value);
  }
  if (typeof value === 'boolean') {
    return value ? 'yes' : 'no';
  }
  return [value].flat().join(', ') || 'nothing';
}

export function showValue(rulebook: Rulebook, values: Values, path: string): string | undefined {
  const field = rulebook.findField(path);
  if (!field) {
    return undefined;
  }
  const value = readField(field, values);
  return field.source === 'stage' ? stageName(rulebook, String(value)) : formatValue(field, value);
}

/** Puts the present values into a pack's text. */
export function fillText({ rulebook, values, player }: Career, text: string): string {
  return replaceTextPaths(
    text,
    (path) => showValue(rulebook, values, path) ?? (path === PLAYER_PATH ? player : undefined),
  );
}

export function titleOf(career: Career, { id, definition }: Card): string {
  return fillText(career, definition.title ?? '') || humanize(id);
}
