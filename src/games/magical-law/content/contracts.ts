import { createTable } from '../../../core/table';
import type { LandId } from './lands';

/** What only the other side has. A draw brings none at the entropy `from`, and the most at `full`. */
export const RARE_GOODS: Record<string, { from: number; full: number }> = {
  starfall: { from: 20, full: 60 },
  'void-salt': { from: 30, full: 70 },
  'null-pearl': { from: 40, full: 80 },
};

export const DEEPS = {
  /** The share of a batch that is the rare good, at its best. */
  rareShare: 0.4,
  /** Asking for a rare good breeds this many times the usual entropy. Each comes once in a cycle, in a seeded order. */
  tides: [1, 2, 3, 4],
  tideSeconds: 60,
  /** What one concord takes off the entropy of a draw. */
  concordEntropy: 6,
  concordsStored: 4,
  /** What a disturbed land takes to calm, and how fast its machines go until then. */
  concordsToCalm: 12,
  disturbedSpeed: 0.5,
};

export const CONTRACTS = {
  firstPerMinute: 8,
  growth: 1.25,
  /** A rate is the mean of this long. */
  heldSeconds: 180,
  sampleSeconds: 10,
  /** Far past any factory that fits on the map. It bounds what a save may claim. */
  most: 100,
};

/** Later contracts each make one raw good scarce, and ask for it too. A rift then gives what a whole deposit would. */
export const DEARTHS = {
  /** The index of the first contract that brings one. */
  from: 3,
  goods: ['silver', 'cinnabar', 'seed'],
  extractorSpeed: 0.05,
  perWonder: 4,
};

/** What each land is asked for. Each is made by the recipe of its name, whose first ingredient is a rare good. */
export const WONDERS: Record<LandId, string> = {
  kingdom: 'starglass',
  forest: 'winter-rose',
  barrows: 'death-mask',
  ember: 'cold-flame',
  mirror: 'third-face',
};

/** A change to one rule: the same kind of thing as a perk. */
interface Twist {
  id: string;
  name: string;
  description: string;
  affects: string;
  factor: number;
}

export interface Bend extends Twist {
  land: LandId;
}

// prettier-ignore
export const BENDS = createTable<Bend>([
  { id: 'thirsty-runes', land: 'kingdom', name: 'Thirsty runes', affects: 'mana-draw', factor: 2,
    description: 'Every spell draws twice the mana.' },
  { id: 'sullen-stone', land: 'kingdom', name: 'Sullen stone', affects: 'quarrying', factor: 0.5,
    description: 'Extractors in the Old Kingdom work at half their pace.' },
  { id: 'long-winter', land: 'forest', name: 'The long winter', affects: 'soil-rest', factor: 0.4,
    description: 'Resting soil recovers at less than half its pace. Dig something in.' },
  { id: 'late-spring', land: 'forest', name: 'A late spring', affects: 'planter', factor: 0.4,
    description: 'Planters take more than twice as long to wake a seed.' },
  { id: 'thin-souls', land: 'barrows', name: 'Thin souls', affects: 'souls', factor: 0.5,
    description: 'A soul gives only half its power.' },
  { id: 'cracked-glass', land: 'barrows', name: 'Cracked lanterns', affects: 'lantern-store', factor: 0.15,
    description: 'Lanterns hold hardly any souls, so catching must keep step with burning.' },
  { id: 'still-air', land: 'ember', name: 'Still air', affects: 'vent', factor: 0.4,
    description: 'Vents shed less than half as much heat. Exchangers work as ever.' },
  { id: 'hard-frost', land: 'ember', name: 'A hard frost', affects: 'duct-warmth', factor: 0.1,
    description: 'An idle duct sets ten times as soon, unless a brazier is in it.' },
  { id: 'hall-of-mirrors', land: 'mirror', name: 'A hall of mirrors', affects: 'echoes', factor: 3,
    description: 'Each batch casts three echoes, and they must all go somewhere.' },
  { id: 'tarnish', land: 'mirror', name: 'Tarnish', affects: 'silverer', factor: 0.4,
    description: 'Silverers take more than twice as long over a plate.' },
]);

/** Research without an end. Each level takes the seal of one contract, and more paradoxes than the last. */
// prettier-ignore
export const STUDIES = createTable<Twist>([
  { id: 'deep-nets', name: 'Deep nets', affects: 'rare-yield', factor: 1.1,
    description: 'A draw brings a tenth more of a rare good.' },
  { id: 'slack-water', name: 'Slack water', affects: 'entropy-decay', factor: 1.15,
    description: 'Entropy drains 15% faster, which leaves room for more draws.' },
  { id: 'close-harmony', name: 'Close harmony', affects: 'concord', factor: 1.25,
    description: 'A concord takes a quarter more entropy off a draw.' },
  { id: 'stolen-minutes', name: 'Stolen minutes', affects: 'workmanship', factor: 1.05,
    description: 'Every machine in every land works 5% faster.' },
]);

export const STUDY_COST = { item: 'paradox', first: 10, growth: 1.25 };
