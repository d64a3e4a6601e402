import type { CustomerProfile } from '../../content/people/customers';
import type { DistrictId } from '../../content/town/shapes';
import { DEMAND, LOYALTY, REACH, XP } from '../../content/tuning';
import { addHeat, addTally, earn, gainXp } from '../career/accounts';
import { takeEffect } from '../effects/tasting';
import { isCarrying } from '../effects/traits';
import type { Handlers } from '../handlers';
import { valueOf } from '../mixing/products';
import { hasBylaw, profileOf } from '../new-town/tables';
import type { Rejection } from '../rejections';
import type { Emit } from '../state/events';
import type { Batch, Customer, ReadonlyState, State } from '../state/state';
import { findBatch, takeFrom } from '../stock/batches';
import { distance } from '../town/places';
import { noticeDeal } from '../trouble/pursuit';
import { contestTurf } from '../trouble/turf';
import { addLoyalty, customerIsOut, findCustomer } from './customers';
import { chooseRemark, noteGreeting } from './lines';
import { flood, marketOf } from './markets';
import { appetiteOf, belowStandard, offerFor } from './offers';

export interface Meeting {
  customer: Customer;
  profile: CustomerProfile;
  batch: Batch;
}

export interface Terms {
  units: number;
  total: number;
  heat: number;
}

/** The customer within reach and the goods in the bag, or what is missing. */
export function meet(
  state: ReadonlyState,
  customerId: string,
  batchId: number,
  metres = REACH.personMetres,
): Meeting | Rejection {
  const customer = findCustomer(state, customerId);
  const batch = findBatch(state, batchId, 'bag');
  if (!customer) {
    return { code: 'noSuchCustomer' };
  }
  const profile = profileOf(state, customerId);
  if (!batch) {
    return { code: 'notInBag' };
  }
  if (!customerIsOut(state, customer)) {
    return { code: 'asleep', customerId };
  }
  if (state.player.hidingPlaceId) {
    return { code: 'hiding' };
  }
  if (isCarrying(state)) {
    return { code: 'handsFull' };
  }
  if (distance(state.player, customer.walker) > metres) {
    return { code: 'customerTooFar', customerId };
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
  for (const id of batch.effects) {
    state.soldEffects[id] = (state.soldEffects[id] ?? 0) + units;
  }
  addTally(state, 'unitsSold', units);
  addTally(state, 'earned', total);
}

function loyaltyFrom({ likes, hates }: CustomerProfile, effects: readonly string[]): number {
  const liked = effects.filter((id) => likes.includes(id)).length;
  const hated = effects.includes(hates) ? LOYALTY.hatedEffect : 0;
  return LOYALTY.perDeal + liked * LOYALTY.perLikedEffect + hated;
}

/** Fills a customer up, and returns how many helpings it was. */
export function feed(
  state: ReadonlyState,
  customer: Customer,
  { effects }: Batch,
  units: number,
): number {
  const helpings = units / appetiteOf(state, profileOf(state, customer.id));
  customer.fullness = Math.min(1, customer.fullness + helpings * DEMAND.fullnessPerDeal);
  customer.lastBought = effects;
  return helpings;
}

export function handOver(
  state: State,
  { customer, profile, batch }: Meeting,
  { units, total, heat }: Terms,
  line: 'sales' | 'orders',
  emit: Emit,
): void {
  takeFrom(state, batch, units);
  earn(state, total, line, emit);
  addHeat(state, heat);
  gainXp(state, xpOfSale(units, total));
  recordSale(state, profile.district, batch, units, total);
  addTally(state, 'sales');
  customer.deals++;
  const { effects } = batch;
  const remark = chooseRemark(state, profile, effects);
  noteGreeting(state, customer);
  const helpings = feed(state, customer, batch, units);
  emit({ type: 'sold', customerId: customer.id, units, total, effects, remark });
  addLoyalty(state, customer, loyaltyFrom(profile, effects) * Math.min(1, helpings), emit);
  if (hasBylaw(state, 'quality-control')) {
    takeEffect(state, effects, emit);
  }
  noticeDeal(state, emit);
}

/** Why a sample would fail to win somebody over. */
export function sampleComplaint(profile: CustomerProfile, batch: Batch): Rejection | null {
  if (batch.effects.includes(profile.hates)) {
    return { code: 'hatesSample', customerId: profile.id };
  }
  const worth = Math.round(profile.budget * LOYALTY.impressiveBudgetShare);
  const pleases = batch.effects.some((id) => profile.likes.includes(id)) || valueOf(batch) >= worth;

  return (
    belowStandard(profile, batch) ??
    (pleases ? null : { code: 'unimpressed', customerId: profile.id, worth })
  );
}

export const sellingHandlers: Handlers<'sell' | 'sample'> = {
  sell(state, { customerId, batchId }) {
    const meeting = meet(state, customerId, batchId);
    if ('code' in meeting) {
      return meeting;
    }
    const offer = offerFor(state, customerId, meeting.batch);
    return offer.refusal ?? ((emit) => handOver(state, meeting, offer, 'sales', emit));
  },

  sample(state, { customerId, batchId }) {
    const meeting = meet(state, customerId, batchId);
    if ('code' in meeting) {
      return meeting;
    }
    const { customer, profile, batch } = meeting;
    if (customer.standing === 'stranger') {
      return { code: 'stranger', customerId };
    }
    if (customer.standing === 'regular') {
      return { code: 'canPay', customerId };
    }
    return (
      sampleComplaint(profile, batch) ??
      ((emit) => {
        takeFrom(state, batch, 1);
        customer.standing = 'regular';
        // One who is won back from a rival is no new customer.
        gainXp(state, customer.deals === 0 ? XP.perCustomer : 0);
        noteGreeting(state, customer);
        addTally(state, 'samplesWon');
        const { effects } = batch;
        emit({
          type: 'sampled',
          customerId,
          effects,
          remark: chooseRemark(state, profile, effects),
        });
        addLoyalty(state, customer, LOYALTY.afterSample, emit);
      })
    );
  },
};
