import { CUSTOMERS, type CustomerProfile } from '../../content/people/customers';
import { EFFECTS } from '../../content/products/effects';
import { REMARKS } from '../../content/products/remarks';
import type { DistrictId } from '../../content/town/shapes';
import { DEMAND, LOYALTY, REACH, XP } from '../../content/tuning';
import { addHeat, addTally, earn, gainXp } from '../career/accounts';
import { valueOf } from '../mixing/products';
import type { Emit } from '../state/events';
import type { Batch, Customer, State } from '../state/state';
import { findBatch, takeFrom } from '../stock/batches';
import { distance } from '../town/places';
import { noticeDeal } from '../trouble/pursuit';
import { contestTurf } from '../trouble/turf';
import type { Handlers } from '../handlers';
import { money } from '../words';
import { addLoyalty, customerIsOut, findCustomer } from './customers';
import { flood, marketOf } from './markets';
import { appetiteOf, belowStandard, offerFor } from './offers';

export interface Meeting {
  customer: Customer;
  profile: CustomerProfile;
  batch: Batch;
}

/** The customer within reach and the goods in the bag, or what is missing. */
export function meet(state: State, customerId: string, batchId: number): Meeting | string {
  const customer = findCustomer(state, customerId);
  const batch = findBatch(state, batchId, 'bag');
  if (!customer) {
    return 'There is no such customer.';
  }
  const profile = CUSTOMERS.get(customerId);
  if (!batch) {
    return 'That is not in your bag.';
  }
  if (!customerIsOut(state, customer)) {
    return `${profile.name} is at home, asleep.`;
  }
  if (state.player.hidingPlaceId) {
    return 'You are hiding. Climb out first.';
  }
  if (distance(state.player, customer.walker) > REACH.personMetres) {
    return `Go up to ${profile.name} first.`;
  }
  return { customer, profile, batch };
}

export function xpOfSale(units: number, total: number): number {
  return units * XP.perUnit + Math.sqrt(total) * XP.perRootOfTakings;
}

/** What any sale does to a district, whoever makes it. */
export function recordSale(
  state: State,
  district: DistrictId,
  batch: Batch,
  units: number,
  total: number,
): void {
  flood(marketOf(state, district), batch, units);
  contestTurf(state, district, units);
  addTally(state, 'unitsSold', units);
  addTally(state, 'earned', total);
}

function loyaltyFrom({ likes, hates }: CustomerProfile, effects: readonly string[]): number {
  const liked = effects.filter((id) => likes.includes(id)).length;
  const hated = effects.includes(hates) ? LOYALTY.hatedEffect : 0;
  return LOYALTY.perDeal + liked * LOYALTY.perLikedEffect + hated;
}

/** Their own line comes first, and then one about each effect in turn. */
function remarkOn(
  { hates, lines }: CustomerProfile,
  effects: readonly string[],
  deals: number,
): string {
  if (effects.includes(hates)) {
    return `Must it be so ${EFFECTS.get(hates).name}?`;
  }
  const remarks = [lines.pleased, ...effects.map((id) => REMARKS[id]!)];
  return remarks[(deals - 1) % remarks.length]!;
}

export function handOver(
  state: State,
  { customer, profile, batch }: Meeting,
  { units, total, heat }: { units: number; total: number; heat: number },
  line: 'sales' | 'orders',
  emit: Emit,
): void {
  const helpings = units / appetiteOf(state, profile);
  takeFrom(state, batch, units);
  earn(state, total, line, emit);
  addHeat(state, heat);
  gainXp(state, xpOfSale(units, total));
  recordSale(state, profile.district, batch, units, total);
  addTally(state, 'sales');
  customer.deals++;
  customer.fullness = Math.min(1, customer.fullness + helpings * DEMAND.fullnessPerDeal);
  const { effects } = batch;
  const said = remarkOn(profile, effects, customer.deals);
  emit({ type: 'sold', customerId: customer.id, units, total, effects, line: said });
  addLoyalty(state, customer, loyaltyFrom(profile, effects) * Math.min(1, helpings), emit);
  noticeDeal(state, emit);
}

/** Why a sample would fail to win somebody over, in words that say what to bring next time. */
export function sampleComplaint(profile: CustomerProfile, batch: Batch): string | null {
  if (batch.effects.includes(profile.hates)) {
    return `${profile.name} can’t abide anything ${EFFECTS.get(profile.hates).name}.`;
  }
  const worth = Math.round(profile.budget * LOYALTY.impressiveBudgetShare);
  const pleases = batch.effects.some((id) => profile.likes.includes(id)) || valueOf(batch) >= worth;
  const likes = profile.likes.map((id) => EFFECTS.get(id).name).join(', ');
  return (
    belowStandard(profile, batch) ??
    (pleases ? null : `${profile.name} wants ${likes}, or anything worth ${money(worth)}.`)
  );
}

export const sellingHandlers: Handlers<'sell' | 'sample'> = {
  sell(state, { customerId, batchId }) {
    const meeting = meet(state, customerId, batchId);
    if (typeof meeting === 'string') {
      return meeting;
    }
    const offer = offerFor(state, customerId, meeting.batch);
    return offer.refusal ?? ((emit) => handOver(state, meeting, offer, 'sales', emit));
  },

  sample(state, { customerId, batchId }) {
    const meeting = meet(state, customerId, batchId);
    if (typeof meeting === 'string') {
      return meeting;
    }
    const { customer, profile, batch } = meeting;
    if (customer.standing === 'stranger') {
      return `${profile.name} does not take things from strangers.`;
    }
    if (customer.standing === 'regular') {
      return `${profile.name} is a regular, and can pay.`;
    }
    return (
      sampleComplaint(profile, batch) ??
      ((emit) => {
        takeFrom(state, batch, 1);
        customer.standing = 'regular';
        gainXp(state, XP.perCustomer);
        addTally(state, 'samplesWon');
        const { effects } = batch;
        emit({ type: 'sampled', customerId, effects, line: profile.lines.pleased });
        addLoyalty(state, customer, LOYALTY.afterSample, emit);
      })
    );
  },
};
