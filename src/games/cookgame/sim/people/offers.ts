import { createRandom, nextBetween } from '../../../../core/random';
import { CUSTOMERS, type CustomerProfile } from '../../content/people/customers';
import { DEMAND, HEAT, PRICING, RIDDLES } from '../../content/tuning';
import { perk } from '../career/perks';
import { sameEffects, valueOf } from '../mixing/products';
import { hasBylaw, profileOf } from '../new-town/tables';
import type { Rejection } from '../rejections';
import type { Batch, Customer, ReadonlyState } from '../state/state';
import { heatDrawn, isOnStrike } from '../trouble/custody';
import { findCustomer, isFriend } from './customers';
import {
  applyFactors,
  budgetFactor,
  districtFactors,
  qualityFactor,
  type Factor,
  type Goods,
} from './pricing';

export interface Offer {
  units: number;
  unitPrice: number;
  total: number;
  /** What accepting would add. */
  heat: number;
  /** Those that make a visible difference. */
  factors: Factor[];
  refusal: Rejection | null;
}

const NOTICEABLE = 0.005;

export function appetiteOf(state: ReadonlyState, profile: CustomerProfile): number {
  const customer = findCustomer(state, profile.id)!;
  const loyal = 1 + (DEMAND.fullLoyaltyAppetite * customer.loyalty) / 100;
  const friendly = isFriend(customer) ? RIDDLES.friendAppetite : 1;
  return Math.round(profile.appetite * loyal * friendly * (1 + perk(state, 'appetite')));
}

export function budgetOf(customer: Customer): number {
  const { budget } = CUSTOMERS.get(customer.id);
  return Math.round(budget * (1 + (PRICING.fullLoyaltyBudget * customer.loyalty) / 100));
}

/** Roughly what these customers would spend on a helping each, as hungry as they are now. */
export function customOf(state: ReadonlyState, customers: readonly Customer[]): number {
  return customers.reduce(
    (sum, each) =>
      sum + budgetOf(each) * appetiteOf(state, CUSTOMERS.get(each.id)) * (1 - each.fullness),
    0,
  );
}

export function heatOfSale(units: number): number {
  return HEAT.perSale + HEAT.perUnit * units;
}

function tasteFactors(profile: CustomerProfile, effects: readonly string[]): Factor[] {
  return effects.flatMap((id): Factor[] => {
    if (id === profile.hates) {
      return [{ code: 'hates', effectId: id, factor: PRICING.hatedEffect }];
    }
    const liked = profile.likes.includes(id);
    return liked ? [{ code: 'loves', effectId: id, factor: 1 + PRICING.perLikedEffect }] : [];
  });
}

/** Their mood follows from the deals done so far, so asking again or reloading can't change it. */
function moodFactor(state: ReadonlyState, customer: Customer): Factor {
  const random = createRandom(state.seed, 'offer', customer.id, customer.deals);
  const factor = 1 + nextBetween(random, -PRICING.variance, PRICING.variance);
  return { code: 'mood', factor };
}

/** The budget bites before tastes and quality do, so that pleasing somebody always pays. */
export function priceFactors(state: ReadonlyState, customer: Customer, goods: Goods): Factor[] {
  const profile = profileOf(state, customer.id);
  return [
    budgetFactor(valueOf(goods), budgetOf(customer)),
    qualityFactor(goods.quality),
    ...tasteFactors(profile, goods.effects),
    { code: 'loyalty', factor: 1 + (PRICING.fullLoyalty * customer.loyalty) / 100 },
    { code: 'fullness', factor: 1 - PRICING.fullness * customer.fullness },
    ...districtFactors(state, profile.district, goods),
    moodFactor(state, customer),
  ];
}

export function unitPriceFor(state: ReadonlyState, customer: Customer, goods: Goods): number {
  return Math.max(
    1,
    Math.round(applyFactors(valueOf(goods), priceFactors(state, customer, goods))),
  );
}

export function belowStandard({ id, standard }: CustomerProfile, goods: Goods): Rejection | null {
  return goods.quality < standard
    ? { code: 'belowStandard', customerId: id, quality: goods.quality }
    : null;
}

function refusalOf(state: ReadonlyState, customer: Customer, goods: Goods): Rejection | null {
  const profile = CUSTOMERS.get(customer.id);
  if (customer.standing === 'stranger') {
    return { code: 'stranger', customerId: customer.id };
  }
  if (customer.standing === 'referred') {
    return { code: 'wantsSample', customerId: customer.id };
  }
  if (state.police.wanted > 0) {
    return { code: 'beingChased' };
  }
  if (state.heat >= HEAT.refusesAt) {
    return { code: 'tooHot' };
  }
  if (isOnStrike(state, customer.id)) {
    return { code: 'onStrike', customerId: customer.id, placeId: state.prisoner!.placeId };
  }
  if (customer.fullness >= DEMAND.refusesAtFullness) {
    return { code: 'full', customerId: customer.id };
  }
  if (
    hasBylaw(state, 'novelty') &&
    customer.lastBought &&
    sameEffects(customer.lastBought, goods.effects)
  ) {
    return { code: 'bylaw' };
  }
  return belowStandard(profile, goods);
}

export function offerFor(state: ReadonlyState, customerId: string, batch: Batch): Offer {
  const customer = findCustomer(state, customerId);
  const refusal: Rejection | null = customer
    ? refusalOf(state, customer, batch)
    : { code: 'noSuchCustomer' };
  if (!customer || refusal) {
    return { units: 0, unitPrice: 0, total: 0, heat: 0, factors: [], refusal };
  }
  const factors = priceFactors(state, customer, batch);
  const unitPrice = unitPriceFor(state, customer, batch);
  const profile = CUSTOMERS.get(customerId);
  const units = Math.min(batch.amount, appetiteOf(state, profile));
  return {
    units,
    unitPrice,
    total: units * unitPrice,
    heat: heatDrawn(state, profile.district, heatOfSale(units)),
    factors: factors.filter(({ factor }) => Math.abs(factor - 1) >= NOTICEABLE),
    refusal: null,
  };
}
