import { createRandom, nextBetween } from '../../../../core/random';
import { CUSTOMERS, type CustomerProfile } from '../../content/people/customers';
import { EFFECTS } from '../../content/products/effects';
import { DEMAND, HEAT, PRICING } from '../../content/tuning';
import { perk } from '../career/perks';
import { valueOf } from '../mixing/products';
import type { Batch, Customer, State } from '../state/state';
import { gradeOf } from '../stock/batches';
import { findCustomer } from './customers';
import { applyFactors, budgetFactor, districtFactors, qualityFactor } from './pricing';
import type { Factor, Goods } from './pricing';

export interface Offer {
  units: number;
  unitPrice: number;
  total: number;
  /** What accepting would add. */
  heat: number;
  /** Those that make a visible difference. */
  factors: Factor[];
  refusal: string | null;
}

const NOTICEABLE = 0.005;

export function appetiteOf(state: State, profile: CustomerProfile): number {
  return Math.round(profile.appetite * (1 + perk(state, 'appetite')));
}

export function budgetOf(customer: Customer): number {
  const { budget } = CUSTOMERS.get(customer.id);
  return Math.round(budget * (1 + (PRICING.fullLoyaltyBudget * customer.loyalty) / 100));
}

export function heatOfSale(units: number): number {
  return HEAT.perSale + HEAT.perUnit * units;
}

function tasteFactors(profile: CustomerProfile, effects: readonly string[]): Factor[] {
  return effects.flatMap((id) => {
    const { name } = EFFECTS.get(id);
    if (id === profile.hates) {
      return [{ label: `Hates ${name}`, factor: PRICING.hatedEffect }];
    }
    const liked = profile.likes.includes(id);
    return liked ? [{ label: `Loves ${name}`, factor: 1 + PRICING.perLikedEffect }] : [];
  });
}

/** Their mood follows from the deals done so far, so asking again or reloading can't change it. */
function moodFactor(state: State, customer: Customer): Factor {
  const random = createRandom(state.seed, 'offer', customer.id, customer.deals);
  const factor = 1 + nextBetween(random, -PRICING.variance, PRICING.variance);
  return { label: factor < 1 ? 'In a mood' : 'In a good mood', factor };
}

/** The budget bites before tastes and quality do, so that pleasing somebody always pays. */
export function priceFactors(state: State, customer: Customer, goods: Goods): Factor[] {
  const profile = CUSTOMERS.get(customer.id);
  return [
    budgetFactor(valueOf(goods), budgetOf(customer)),
    qualityFactor(goods.quality),
    ...tasteFactors(profile, goods.effects),
    { label: 'Loyal', factor: 1 + (PRICING.fullLoyalty * customer.loyalty) / 100 },
    { label: 'Has some left', factor: 1 - PRICING.fullness * customer.fullness },
    ...districtFactors(state, profile.district, goods),
    moodFactor(state, customer),
  ];
}

export function unitPriceFor(state: State, customer: Customer, goods: Goods): number {
  return Math.max(
    1,
    Math.round(applyFactors(valueOf(goods), priceFactors(state, customer, goods))),
  );
}

export function belowStandard({ name, standard }: CustomerProfile, goods: Goods): string | null {
  return goods.quality < standard
    ? `${name} wants quality of ${standard} or more. This is ${Math.floor(goods.quality)}, ${gradeOf(goods.quality)}.`
    : null;
}

function refusalOf(state: State, customer: Customer, goods: Goods): string | null {
  const profile = CUSTOMERS.get(customer.id);
  if (customer.standing === 'stranger') {
    return `${profile.name} does not know you. You need an introduction.`;
  }
  if (customer.standing === 'referred') {
    return `${profile.name} wants a free sample first.`;
  }
  if (state.police.wanted > 0) {
    return 'Nobody buys from a person who is being chased.';
  }
  if (state.heat >= HEAT.refusesAt) {
    return `You are too hot to be seen with. Let the heat fall below ${HEAT.refusesAt}.`;
  }
  if (customer.fullness >= DEMAND.refusesAtFullness) {
    return `“${profile.lines.full}” Come back later.`;
  }
  return belowStandard(profile, goods);
}

export function offerFor(state: State, customerId: string, batch: Batch): Offer {
  const customer = findCustomer(state, customerId);
  const refusal = customer ? refusalOf(state, customer, batch) : 'There is no such customer.';
  if (!customer || refusal) {
    return { units: 0, unitPrice: 0, total: 0, heat: 0, factors: [], refusal };
  }
  const factors = priceFactors(state, customer, batch);
  const unitPrice = unitPriceFor(state, customer, batch);
  const units = Math.min(batch.amount, appetiteOf(state, CUSTOMERS.get(customerId)));
  return {
    units,
    unitPrice,
    total: units * unitPrice,
    heat: heatOfSale(units),
    factors: factors.filter(({ factor }) => Math.abs(factor - 1) >= NOTICEABLE),
    refusal: null,
  };
}
