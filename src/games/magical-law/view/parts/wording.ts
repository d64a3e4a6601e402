const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });

export function shortNumber(value: number): string {
  return value < 1000 ? String(Math.round(value)) : COMPACT.format(value).toLowerCase();
}
