/** A weight is the share of the mark that a score of 0 costs. */
export const CRITERIA = {
  darkness: { weight: 0.6 },
  evenness: { weight: 0.25, band: { low: 0, high: 0.165, slack: 0.2 } },
  char: {
    weight: 0.55,
    tolerated: { low: 0, high: 0.22, slack: 0.7 },
    hated: { low: 0, high: 0.02, slack: 0.25 },
  },
  spread: { weight: 0.65, band: { low: 0.97, high: 1, slack: 0.6 } },
  amount: { weight: 0.4 },
  coverage: {
    weight: 0.6,
    band: { low: 0.92, high: 1, slack: 0.55, heart: { low: 0.97, high: 1 } },
  },
  damage: { weight: 0.5, band: { low: 0, high: 0.015, slack: 0.16 } },
  utensil: { weight: 0.25, sameFamily: 0.5 },
  warmth: { weight: 0.25, band: { low: 0.4, high: 1, slack: 0.4, heart: { low: 0.78, high: 1 } } },
  /** Toast that waits on another dish may be a little less fresh. */
  sideWarmth: { low: 0.4, high: 1, slack: 0.4, heart: { low: 0.6, high: 1 } },
  thickness: { weight: 0.35 },
  wedge: { weight: 0.3, band: { low: 0, high: 0.12, slack: 0.3, heart: { low: 0, high: 0.04 } } },
};

/** Drying holds every cell back by about this much, which is no fault of the cook's. */
export const DRYING_ALLOWANCE = 0.07;

/** With less browning than this, it is bread. */
export const LEAST_TOASTED = 0.1;

/** How patchy a slice looks for each unit of browning that was scraped off it. */
export const SCAR_PER_SCRAPED = 0.45;
