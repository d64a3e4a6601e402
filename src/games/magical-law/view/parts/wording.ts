/** 4:05, or 1:04:05 from the first hour on. */
export function clockTime(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(whole % 60)}`;
}

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });

export function shortNumber(value: number): string {
  return value < 1000 ? String(Math.round(value)) : COMPACT.format(value).toLowerCase();
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
