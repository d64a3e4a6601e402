import { DISTRICT_TERMS } from '../../content/career/estate';
import { FEATURE_RANKS, type Feature } from '../../content/career/ranks';
import type { DistrictId } from '../../content/town/shapes';
import type { Rejection } from '../rejections';
import type { ReadonlyState } from '../state/state';

export function lockedUntil(state: ReadonlyState, rank: number): Rejection | null {
  return state.rank < rank ? { code: 'locked', rank } : null;
}

export function hasFeature(state: ReadonlyState, feature: Feature): boolean {
  return state.rank >= FEATURE_RANKS[feature];
}

export function featureLock(state: ReadonlyState, feature: Feature): Rejection | null {
  return lockedUntil(state, FEATURE_RANKS[feature]);
}

export function districtOpen(state: ReadonlyState, district: DistrictId): boolean {
  return state.rank >= DISTRICT_TERMS[district].rank;
}

export function owns(state: ReadonlyState, propertyId: string): boolean {
  return state.properties.some((property) => property.id === propertyId);
}
