import type { Band } from '../../../sim/parts/band';
import type { BrowningTraits } from '../../../sim/parts/browning';

/** Where things stand around the hob. */
export const HOB = {
  pan: { x: 0, y: 0.7, radius: 1.35 },
  knob: { x: 0, y: -1.42, radius: 0.62 },
  butter: { x: -2.02, y: 0.4, radius: 0.6 },
  spoon: { x: 1.98, y: 0.45, radius: 0.58 },
  tray: { x: -1.72, y: -1.3, radius: 1 },
  plate: { x: 1.72, y: -1.3, radius: 1.05 },
};

export const KNOB = {
  highest: 9,
  /** Setting 5 points straight up, and each step is this far round from the last. */
  radiansPerStep: 0.55,
  /** Nearer the middle than this, the hand points at no number. */
  deadRadius: 0.1,
  dwellSeconds: 0.3,
};

export const PAN_HEAT = {
  roomCelsius: 20,
  baseCelsius: 62,
  celsiusPerStep: 22,
  lagSeconds: 8,
  /** Food browns at a heat of 1 here, and not at all below boiling. */
  searingCelsius: 216,
};

export const BUTTER_STATES = ['cold', 'melting', 'foaming', 'noisette', 'burnt'] as const;
export type ButterState = (typeof BUTTER_STATES)[number];

/** Each stage starts at a temperature, and takes so many seconds at the searing temperature. */
export const BUTTER = {
  melt: { fromCelsius: 30, seconds: 2.4 },
  boil: { fromCelsius: 100, seconds: 8 },
  toast: { fromCelsius: 120, seconds: 7 },
  coldUntil: 0.15,
  /** Juices from food slow the browning of the milk solids to this share. */
  shielding: 0.14,
  /** What a fresh pat leaves of the browning, and how much water it brings. */
  freshPat: { browning: 0.35, water: 0.6 },
  bitternessPerSecond: 0.08,
  messPerSmokingSecond: 0.015,
  mostSmokeMess: 0.18,
};

/** How well food that lands in each state of butter, or in none, fares. */
export const LANDING_SCORES: Record<ButterState | 'dry', number> = {
  dry: 0.35,
  cold: 0.45,
  melting: 0.65,
  foaming: 1,
  noisette: 1,
  burnt: 0.1,
};

export const SEAR = {
  fieldSize: 24,
  /** How much contact varies over a face. */
  unevenness: 0.14,
  dryPan: 0.75,
  fridgeCold: 0.7,
  /** Wet food spits above this, and makes so much mess a second for each degree. */
  spit: { fromCelsius: 200, messPerDegreeSecond: 0.0016 },
};

export const TONGS = {
  /** Lifted this far up the screen, and no further to the side, food is ready to turn over. */
  flipRise: 0.5,
  flipWidth: 0.8,
  dwellSeconds: 0.25,
  gripMargin: 0.2,
};

export const SPOON = {
  fillSeconds: 0.2,
  pourSeconds: 0.5,
  /** The splash, as a share of the food's width. */
  splash: 0.8,
  /** Seconds of searing that one spoonful is worth. */
  heatSeconds: 1,
  bitterness: 0.6,
  glazeLagSeconds: 1,
};

export interface PanFood {
  count: number;
  halfWidth: number;
  halfDepth: number;
  traits: BrowningTraits;
  /** How much it spits while it is wet. */
  wetness: number;
  heat: number;
  sear: Band;
  /** Spoonfuls of butter that it should be given. */
  bastes: number;
}

export const PAN_FOODS = {
  mushrooms: {
    count: 3,
    halfWidth: 0.42,
    halfDepth: 0.42,
    traits: { dryingSeconds: 1.2, rate: 0.066 },
    wetness: 0,
    heat: 6,
    sear: { low: 0.48, high: 0.76, slack: 0.4, heart: { low: 0.545, high: 0.58 } },
    bastes: 0,
  },
  pepper: {
    count: 3,
    halfWidth: 0.44,
    halfDepth: 0.44,
    traits: { dryingSeconds: 4.5, rate: 0.07 },
    wetness: 1,
    heat: 6,
    sear: { low: 0.4, high: 0.68, slack: 0.4, heart: { low: 0.465, high: 0.5 } },
    bastes: 0,
  },
  steak: {
    count: 1,
    halfWidth: 0.88,
    halfDepth: 0.56,
    traits: { dryingSeconds: 1.5, rate: 0.047 },
    wetness: 0,
    heat: 7,
    sear: { low: 0.45, high: 0.84, slack: 0.4 },
    bastes: 3,
  },
} satisfies Record<string, PanFood>;

export type PanFoodId = keyof typeof PAN_FOODS;

export const PAN_MARKS = {
  sear: { weight: 0.55 },
  sides: { band: { low: 0, high: 0.18, slack: 0.5, heart: { low: 0, high: 0.13 } }, weight: 0.35 },
  landing: { weight: 0.3, bonus: 0.01 },
  bitterness: { band: { low: 0, high: 0.03, slack: 0.45 }, weight: 0.45 },
  baste: { weight: 0.08 },
  warmth: { band: { low: 0.45, high: 1, slack: 0.4 }, weight: 0.4, lagSeconds: 160 },
};
