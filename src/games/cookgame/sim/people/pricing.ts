import { clamp } from '../../../../core/maths';
import type { DistrictId } from '../../content/town/shapes';
import { DISTRICTS } from '../../content/town/town';
import { HEAT, PRICING, STOCK } from '../../content/tuning';
import { perk } from '../career/perks';
import { valueOf } from '../mixing/products';
import type { Batch, ReadonlyState } from '../state/state';
import { rivalHold } from '../trouble/turf';
import { marketOf, stalenessOf } from './markets';

export type Goods = Pick<Batch, 'baseId' | 'effects' | 'quality'>;

/** One reason why a price differs from the product's value. */
export interface Factor {
  code:
    | 'budget'
    | 'quality'
    | 'loves'
    | 'hates'
    | 'loyalty'
    | 'fullness'
    | 'mood'
    | 'craze'
    | 'reputation'
    | 'glut'
    | 'staleness'
    | 'turf'
    | 'heat';
  effectId?: string;
  factor: number;
}

export function applyFactors(price: number, factors: readonly Factor[]): number {
  return factors.reduce((total, { factor }) => total * factor, price);
}

export function heatPenalty(heat: number): number {
  const share = clamp((heat - HEAT.nervousAt) / (HEAT.refusesAt - HEAT.nervousAt), 0, 1);
  return 1 - HEAT.worstPenalty * share;
}

export function qualityFactor(quality: number): Factor {
  const factor = 1 + (quality - STOCK.shopQuality) * PRICING.perQualityPoint;
  return { code: 'quality', factor };
}

export function budgetFactor(price: number, budget: number): Factor {
  const paid = budget + (price - budget) * PRICING.overBudgetShare;
  return { code: 'budget', factor: price > budget ? paid / price : 1 };
}

/** What the state of a district does to a price, for a customer and for a dealer alike. */
export function districtFactors(
  state: ReadonlyState,
  district: DistrictId,
  goods: Goods,
): Factor[] {
  const market = marketOf(state, district);
  const craze = goods.effects.find((id) => id === market.crazeEffectId);
  return [
    ...(craze ? [{ code: 'craze' as const, effectId: craze, factor: 1 + PRICING.craze }] : []),
    { code: 'reputation', factor: 1 + perk(state, 'prices') },
    { code: 'glut', factor: 1 - PRICING.glut * market.glut },
    { code: 'staleness', factor: 1 - PRICING.staleness * stalenessOf(market, goods) },
    { code: 'turf', factor: 1 - PRICING.rivalTurf * rivalHold(state, district) },
    { code: 'heat', factor: heatPenalty(state.heat) },
  ];
}

/** What goods fetch about town today, with its crazes and whatever it has tired of. */
export function goingRate(state: ReadonlyState, goods: Goods): number {
  const value = valueOf(goods);
  const sum = DISTRICTS.reduce(
    (total, { id }) => total + applyFactors(value, districtFactors(state, id, goods)),
    0,
  );
  return sum / DISTRICTS.length;
}
