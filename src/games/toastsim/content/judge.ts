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
export const BAND_EDGE_SCORE = 0.8;

/** The judge does not say a thing again until he has said this many others. */
export const REMARK_MEMORY = 40;

export const MESS = { band: { low: 0, high: 0.2, slack: 0.8 }, weight: 0.3 };

/** The seconds between two plates for one table. */
export const TOGETHER = { band: { low: 0, high: 28, slack: 50 }, weight: 0.3 };
