const DAY_MILLISECONDS = 86_400_000;

/** The player's own date, such as "2027-01-31": a daily turns over at their midnight. */
export function today(now = new Date()): string {
  return toDate(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export function dayBefore(date: string): string {
  return toDate(Date.parse(date) - DAY_MILLISECONDS);
}

/** Days in a row up to `date`. A streak is not broken by a day that is still to be played. */
export function countStreak(played: readonly string[], date: string): number {
  const dates = new Set(played);
  let streak = 0;
  for (let day = dates.has(date) ? date : dayBefore(date); dates.has(day); day = dayBefore(day)) {
    streak++;
  }
  return streak;
}

function toDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
