import { formatMoney } from '../../../core/format';

/** The line whose turn it is. They go round. */
export function inTurn<Line>(lines: readonly Line[], turn: number): Line {
  return lines[turn % lines.length]!;
}

/** "12p", "£1.50". */
export function pence(amount: number): string {
  return amount < 100 ? `${amount}p` : formatMoney(amount / 100, 'GBP', 2);
}

const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/** "1 March 2031", from "2031-03-01". */
export function longDate(date: string): string {
  return dates.format(new Date(date));
}
