import pluralize from 'pluralize';
import { isStat, type Field } from '../pack/rulebook';
import type { Value } from '../pack/schema';
import { languageOf, localeOf, say, type Speaker } from './language';

const MAX_DECIMALS = 2;
/** Whole numbers up to this show every plural form that a language has for them. */
const PLURAL_SAMPLE = 200;
const CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'];
const YEAR = /(^|[\s._-])(year|año|ano|année|annee|jahr|год|سنة)$|[a-z]Year$|^(年|年份|西暦)$/i;

const numberFormats = new Map<string, Intl.NumberFormat>();
const pluralRules = new Map<string, { rules: Intl.PluralRules; order: string[] }>();

function formatDigits(
  speaker: Speaker,
  value: number,
  fewest: number,
  most: number,
  useGrouping: boolean,
): string {
  const key = [localeOf(speaker), fewest, most, useGrouping].join();
  const format =
    numberFormats.get(key) ??
    new Intl.NumberFormat(localeOf(speaker), {
      minimumFractionDigits: fewest,
      maximumFractionDigits: most,
      ...(!useGrouping && { useGrouping }),
    });
  numberFormats.set(key, format);
  return format.format(value);
}

/** Of "# cup|# cups", the form for this count. They come in the order zero, one, two, few, many, other, as far as the language has them. */
function choosePlural(speaker: Speaker, written: string, count: number): string {
  const locale = localeOf(speaker);
  if (!pluralRules.has(locale)) {
    const rules = new Intl.PluralRules(locale);
    const used = new Set(
      Array.from({ length: PLURAL_SAMPLE }, (_, whole): string => rules.select(whole)),
    );
    pluralRules.set(locale, { rules, order: CATEGORIES.filter((category) => used.has(category)) });
  }
  const { rules, order } = pluralRules.get(locale)!;
  const forms = written.split('|').map((form) => form.trim());
  const index = (forms.length === 2 ? ['one'] : order).indexOf(rules.select(count));
  return forms[index] ?? forms.at(-1)!;
}

/** An English "# cups" is "# cup" for one, without its author having to say so. */
function choosePattern(speaker: Speaker, format: string, count: number): string {
  if (format.split('|').filter((form) => form.includes('#')).length > 1) {
    return choosePlural(speaker, format, count);
  }
  return count === 1 && languageOf(speaker) === 'en'
    ? format.replace(/(?<=# (?:[a-z]+ )?)[a-z]{3,}s\b/i, (word) => pluralize.singular(word))
    : format;
}

interface NumberStyle {
  /** Replaces the stat's own pattern. */
  forms?: string | undefined;
  /** Shows up to so many decimals, where the usual ones would hide a difference. */
  precision?: number;
}

export function formatNumber(
  speaker: Speaker,
  field: Field | null | undefined,
  value: number,
  { forms, precision = 0 }: NumberStyle = {},
): string {
  const stat = field && isStat(field) ? field : undefined;
  const { format = '#', decimals, grouping } = stat?.definition ?? {};
  const most = Math.max(precision, decimals ?? MAX_DECIMALS);
  const size = Number(Math.abs(value).toFixed(most));
  const isLabel =
    field?.source === 'turn' ||
    (stat !== undefined && (YEAR.test(stat.path) || YEAR.test(stat.label)));
  const digits = formatDigits(speaker, size, decimals ?? 0, most, grouping ?? !isLabel);
  const sign = value < 0 && size !== 0 ? '−' : '';
  return forms === undefined
    ? sign + choosePattern(speaker, format, size).replace('#', () => digits)
    : choosePlural(speaker, forms, size).replace('#', () => sign + digits);
}

export function formatValue(
  speaker: Speaker,
  field: Field | null | undefined,
  value: Value | null,
  style?: NumberStyle,
): string {
  if (value === null || Number.isNaN(value)) {
    return say(speaker, 'value.never');
  }
  if (typeof value === 'number') {
    return formatNumber(speaker, field, value, style);
  }
  if (typeof value === 'boolean') {
    return say(speaker, value ? 'value.true' : 'value.false');
  }
  return [value].flat().join(say(speaker, 'value.comma')) || say(speaker, 'value.empty');
}

export function formatList(
  speaker: Speaker,
  items: readonly string[],
  kind: 'all' | 'any',
): string {
  return new Intl.ListFormat(localeOf(speaker), {
    type: kind === 'all' ? 'conjunction' : 'disjunction',
  }).format(items);
}
