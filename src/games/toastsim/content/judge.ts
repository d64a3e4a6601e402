export const GRADES = ['S', 'A', 'B', 'C', 'D', 'F'] as const;
export type Grade = (typeof GRADES)[number];

/** The least mark that earns each grade. */
export const GRADE_FLOORS: Record<Grade, number> = {
  S: 0.99,
  A: 0.86,
  B: 0.7,
  C: 0.52,
  D: 0.3,
  F: 0,
};

/** What the very edge of a band scores, if the band has a heart. */
export const BAND_EDGE_SCORE = 0.75;

export const MESS = { band: { low: 0, high: 0.2, slack: 0.8 }, weight: 0.3 };

/** The seconds between two plates for one table. */
export const TOGETHER = { band: { low: 0, high: 28, slack: 50 }, weight: 0.3 };

/** What a row weighs at a score of 0, if the dish is not the one ordered without it. */
export const ESSENTIAL_WEIGHT = 0.9;

/** The most that a plate can earn with the help on, or with a flourish making up for a fault. */
export const HELPED_CEILING = 0.98;

/**
 * With no time on the ticket, he allows a minute and so many times what a brisk cook would take.
 * The band runs on past that time, and the slack past the band, by these shares of it.
 */
export const WAIT = {
  graceSeconds: 60,
  allowance: 4,
  weight: 0.4,
  named: { band: 0.8, slack: 1 },
  unnamed: { band: 0.2, slack: 0.5 },
};

/** How many days and services must stand at a B or better for each page of his notebook. */
export const PAGES_AT = [2, 5, 8, 12, 16, 20, 24, 28, 31, 34];

/** Margaret's toast. Its browning runs from the first acrid whiff to just short of fire. */
export const HER_TOAST = {
  browning: { low: 0.76, high: 0.99 },
  mostScraped: 0.04,
  leastButter: 0.9,
  coverage: { low: 0.15, high: 0.88 },
};
