import type { Verb } from '../lands';

/** What can be seen to happen in a factory. Proofs are written in these terms alone. */
export type Signal =
  /** A recipe was finished, or a deposit gave an item. */
  | 'made'
  /** An item reached the Keep or an outpost. */
  | 'delivered'
  /** An item went through a building of this type. */
  | 'passed'
  /** A filter picked this item out. */
  | 'sorted'
  /** This item went through a waystone. */
  | 'crossed'
  /** A machine finished a spell of work on this frequency. */
  | 'tuned'
  /** This item reached a building, having become what it is on the way. */
  | 'became'
  /** This item was dug into the soil. */
  | 'composted'
  /** A lantern caught this item's soul. */
  | 'caught'
  /** A machine finished its work with a fixture of this type cooling it. */
  | 'cooled'
  /** The fold sent an echo to this side. */
  | 'echoed'
  /** A gate segment rose. */
  | 'raised'
  /** This land's anchor burned an offering. */
  | 'offered'
  /** All four anchors were alight on a beat of the ritual. */
  | 'synchronised'
  /** A batch came back from the other side, under this bias. */
  | 'exchanged';

export const FAILURES = [
  'mixed',
  'overgrown',
  'rotted',
  'missed',
  'crumbled',
  'overheated',
  'set',
  'shattered',
  'out-of-step',
] as const;
export type Failure = (typeof FAILURES)[number];

export interface Stage {
  signal: Signal;
  subject: string;
  count: number;
  /** The round starts again unless the stage is met this soon after the one before it. */
  withinSeconds?: number;
  /** It must happen at the building that met the stage before it. */
  samePlace?: boolean;
  /** The short campaign leaves it out. Such stages come last. */
  wholeOnly?: boolean;
}

export interface Proof {
  stages: readonly Stage[];
  /** How many times the whole sequence must be seen. */
  rounds: number;
  /** This failure, anywhere, starts the round again. */
  brokenBy?: Failure;
  order?: Order;
}

/** A standing order: goods that must all be made at these rates, without a lapse, for this long. */
export interface Order {
  perMinute: Record<string, number>;
  seconds: number;
}

export function order(perMinute: Order['perMinute'], seconds = 180): Order {
  return { perMinute, seconds };
}

export interface Unlocks {
  buildings?: readonly string[];
  recipes?: readonly string[];
  lands?: readonly string[];
  frequencies?: readonly string[];
  perks?: readonly string[];
}

export type Branch =
  'kingdom' | 'forest' | 'barrows' | 'cycle' | 'ember' | 'mirror' | 'gate' | 'paradox';

export interface AuthoredNode {
  id: string;
  name: string;
  requires: readonly string[];
  /** How to go about it, in a sentence or two. */
  hint: string;
  proof: Proof;
  unlocks: Unlocks;
}

export interface ResearchNode extends AuthoredNode {
  branch: Branch;
  verb: Verb | null;
  /** The last research before victory can't be reached without it. */
  mainline: boolean;
}

export function see(signal: Signal, subject: string, count = 1, more: Partial<Stage> = {}): Stage {
  return { signal, subject, count, ...more };
}

/** The next thing that the same building does. */
export function thenThere(signal: Signal, subject: string, withinSeconds = 10): Stage {
  return see(signal, subject, 1, { samePlace: true, withinSeconds });
}

/** Another way to a good, which the whole campaign asks to see at the end of a proof that the short one plays too. */
export function otherWay(recipe: string): Stage {
  return see('made', recipe, 1, { wholeOnly: true });
}

/** A rate: one observation starts the clock, and the rest must follow in time. */
export function rush(signal: Signal, subject: string, count: number, seconds: number): Stage[] {
  return [see(signal, subject), see(signal, subject, count, { withinSeconds: seconds })];
}
