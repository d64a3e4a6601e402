/** English wording of numbers and lists, for the games' text layers. The rules never use it. */

const LOCALE = 'en-GB';
const numbers = new Intl.NumberFormat(LOCALE);
const plurals = new Intl.PluralRules(LOCALE);
const lists = {
  and: new Intl.ListFormat(LOCALE, { type: 'conjunction' }),
  or: new Intl.ListFormat(LOCALE, { type: 'disjunction' }),
};
const moneyFormats = new Map<string, Intl.NumberFormat>();

/** "1,200". */
export function formatNumber(value: number): string {
  return numbers.format(value);
}

/** The form of a word that suits a count: "slice", "slices". */
export function pluralForm(count: number, one: string, other = `${one}s`): string {
  return plurals.select(count) === 'one' ? one : other;
}

/** "1 slice", "1,200 slices". */
export function formatCount(count: number, one: string, other?: string): string {
  return `${formatNumber(count)} ${pluralForm(count, one, other)}`;
}

/** "a, b and c". */
export function formatList(items: Iterable<string>, joiner: 'and' | 'or' = 'and'): string {
  return lists[joiner].format(items);
}

/** "$1,200", "−£3.50". */
export function formatMoney(amount: number, currency = 'USD', decimals = 0): string {
  const key = `${currency}${decimals}`;
  const format =
    moneyFormats.get(key) ??
    new Intl.NumberFormat(LOCALE, {
      style: 'currency',
      currency,
      currencyDisplay: 'narrowSymbol',
      signDisplay: 'negative',
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
  moneyFormats.set(key, format);
  return format.format(amount).replace('-', '−');
}

/** "75%". */
export function formatPercent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** "4:05", or "1:04:05" from the first hour on. */
export function formatClock(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(whole % 60)}`;
}

/** As a clock, but it shows "0:00" only once the time is up. */
export function formatCountdown(seconds: number): string {
  return formatClock(Math.ceil(seconds));
}
