import { currentLanguage, t } from '../language/language';

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** "5 minutes ago", "yesterday". */
export function describeAge(time: number, now = Date.now()): string {
  const seconds = (now - time) / 1000;
  const unit = UNITS.find(([, length]) => seconds >= length);
  if (!unit) {
    return t('shell.aMomentAgo');
  }
  const format = new Intl.RelativeTimeFormat(currentLanguage(), { numeric: 'auto' });
  return format.format(-Math.floor(seconds / unit[1]), unit[0]);
}
