import type { DeepReadonly } from '../../../../core/deep-readonly';
import { clamp, exp, lerp } from '../../../../core/maths';
import { type Random, shuffled } from '../../../../core/random';
import { type Bias, PORTAL } from '../../content/tuning';
import { secondsIn } from '../time/ticks';

/** The other side's books. Every way to it shares them. */
export interface Exchange {
  random: Random;
  /** The ranks still in the bag, in the order of their drawing. It is never left empty. */
  bag: number[];
  entropy: number;
  entropyTick: number;
  totals: { massIn: number; usable: number; exact: number; residue: number };
}

/** All that steers one draw. */
export interface Terms {
  bias: Bias;
  catalysed: boolean;
  entropy: number;
  targetMass: number;
  /** What paradox research multiplies the exact share and the usable share by. */
  aim: number;
  yield: number;
  /** Only when a rare good is asked for: its share of the batch, and what the draw does to entropy. */
  rare?: { share: number; tide: number; calm: number } | undefined;
}

/** Masses. The exact is part of the usable. */
export interface Outcome {
  usable: number;
  exact: number;
}

export const RANKS = Array.from({ length: PORTAL.bagSize }, (_, rank) => rank);

export function createExchange(random: Random): Exchange {
  const totals = { massIn: 0, usable: 0, exact: 0, residue: 0 };
  return { random, bag: shuffled(random, RANKS), entropy: 0, entropyTick: 0, totals };
}

export function entropyAt(
  exchange: DeepReadonly<Exchange>,
  tick: number,
  drainFactor: number,
): number {
  const seconds = secondsIn(tick - exchange.entropyTick);
  return exchange.entropy * exp(-seconds * PORTAL.entropyDecayPerSecond * drainFactor);
}

/** Entropy leaves the best draw as it is, and drags the worst one down. */
export function outcomeOf(rank: number, mass: number, terms: Terms): Outcome {
  const bias = PORTAL.biases[terms.bias];
  const spread = lerp(PORTAL.calmSpread, PORTAL.wildSpread, terms.entropy / PORTAL.entropyLimit);
  const luck = lerp(1 - spread, 1, rank / (PORTAL.bagSize - 1));
  const aimed = bias.exact + (terms.catalysed ? PORTAL.catalystExact : 0);
  const part = (share: number, cap: number): number =>
    Math.min(Math.round(mass * share * luck), Math.floor(mass * cap));
  const usable = part(bias.usable * terms.yield, PORTAL.usableCap * terms.yield);
  const wanted = terms.rare
    ? Math.round(mass * terms.rare.share)
    : part(aimed * terms.aim, PORTAL.exactCap * terms.aim);
  const exact = Math.min(usable, wanted);
  return { usable, exact: exact - (exact % terms.targetMass) };
}

/** Trades one batch: takes the next draw from the bag, and pays for it in entropy. */
export function trade(exchange: Exchange, mass: number, terms: Terms, tick: number): Outcome {
  const outcome = outcomeOf(exchange.bag.shift()!, mass, terms);
  if (exchange.bag.length === 0) {
    exchange.bag = shuffled(exchange.random, RANKS);
  }
  const rise =
    PORTAL.biases[terms.bias].entropy * (terms.catalysed ? PORTAL.catalystEntropyShare : 1);
  const { tide = 1, calm = 0 } = terms.rare ?? {};
  exchange.entropy = clamp(terms.entropy + rise * tide - calm, 0, PORTAL.entropyLimit);
  exchange.entropyTick = tick;
  exchange.totals.massIn += mass;
  exchange.totals.usable += outcome.usable;
  exchange.totals.exact += outcome.exact;
  exchange.totals.residue += mass - outcome.usable;
  return outcome;
}
