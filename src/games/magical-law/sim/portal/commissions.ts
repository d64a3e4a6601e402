import { createRandom, shuffled } from '../../../../core/random';
import { COMMISSIONS, PORTAL, SCENARIO } from '../../content/tuning';
import { ticksIn } from '../time/ticks';

/** What the Crown asks for during one stretch of the trial. */
export interface Commission {
  wants: string[];
  /** Points for each wanted item, until the quota of them is filled. */
  price: number;
  quota: number;
  /** A common good that costs as much as residue does. */
  refuses: string | null;
  startTick: number;
  endTick: number;
}

const COMMISSION_TICKS = ticksIn(SCENARIO.seconds / COMMISSIONS.plan.length);

/** They follow from the seed alone, so a reload has nothing to reroll. */
export function commissionsFor(seed: string): Commission[] {
  const random = createRandom(seed, 'commissions');
  const dealt = {
    rare: [SCENARIO.target, ...shuffled(random, COMMISSIONS.laterRarities)],
    common: shuffled(random, PORTAL.strays),
  };
  return COMMISSIONS.plan.map(({ kind, wants, price, quota, refuses }, index) => ({
    wants: wants.map((place) => dealt[kind][place]!),
    price,
    quota,
    refuses: refuses === null ? null : dealt.common[refuses]!,
    startTick: index * COMMISSION_TICKS,
    endTick: (index + 1) * COMMISSION_TICKS,
  }));
}

/** The last commission stays on show after the bell. */
export function commissionIndexAt(tick: number): number {
  return Math.min(Math.floor(tick / COMMISSION_TICKS), COMMISSIONS.plan.length - 1);
}

/** Points for an item that does not count toward the quota. */
export function unaskedPointsFor(item: string, { refuses }: Commission): number {
  if (item === refuses || item === 'residue') {
    return -SCENARIO.penalty;
  }
  return PORTAL.targets.includes(item) ? SCENARIO.unaskedPoints : 0;
}
