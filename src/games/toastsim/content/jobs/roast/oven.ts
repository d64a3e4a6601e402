export const OVEN = {
  /** The dish's centre when it is right out, and right in. */
  outY: -1.15,
  inY: 1.2,
  dishRadius: 1,
  gripRadius: 1.5,
  radiansPerUnit: 2,
  /** The door shuts behind a dish that is this far in, and one that is this far out can turn. */
  shutDepth: 0.8,
  turningDepth: 0.45,
  /** The share of its heat that the oven keeps with the door open, and how soon it follows. */
  openHeat: 0.55,
  lagSeconds: 1.5,
  /** How much hotter the back of the dish is than its middle. */
  backHeat: 0.6,
};

export const ROAST = {
  fieldSize: 24,
  traits: { dryingSeconds: 3, rate: 0.05 },
  /** Where the tomato halves lie in the dish, which is 1 in radius. */
  halves: [
    { x: 0, y: 0.56 },
    { x: 0.53, y: 0.17 },
    { x: 0.33, y: -0.45 },
    { x: -0.33, y: -0.45 },
    { x: -0.53, y: 0.17 },
  ],
  halfRadius: 0.32,
  /** Less than this has not been roasted at all. */
  least: 0.12,
  turnAt: 0.21,
};

export const ROAST_MARKS = {
  colour: { band: { low: 0.45, high: 0.7, slack: 0.35 }, weight: 0.55 },
  evenness: { band: { low: 0, high: 0.08, slack: 0.16 }, weight: 0.35 },
};
