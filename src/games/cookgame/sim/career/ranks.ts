import { DISTRICT_TERMS } from '../../content/career/estate';
import { FEATURE_RANKS, RANKS, type Feature } from '../../content/career/ranks';
import type { DistrictId } from '../../content/town/shapes';
import type { State } from '../state/state';

export function rankName(rank: number): string {
  return RANKS[rank]?.name ?? '';
}

export function rankProgress(state: State): {
  name: string;
  nextName: string | null;
  xp: number;
  from: number;
  /** Null at the top. */
  to: number | null;
} {
  const next = RANKS[state.rank + 1];
  return {
    name: rankName(state.rank),
    nextName: next?.name ?? null,
    xp: state.xp,
    from: RANKS[state.rank]?.xp ?? 0,
    to: next?.xp ?? null,
  };
}

export function lockedUntil(state: State, rank: number): string | null {
  return state.rank < rank ? `Unlocks at the rank of ${rankName(rank)}.` : null;
}

export function hasFeature(state: State, feature: Feature): boolean {
  return state.rank >= FEATURE_RANKS[feature];
}

export function featureLock(state: State, feature: Feature): string | null {
  return lockedUntil(state, FEATURE_RANKS[feature]);
}

export function districtOpen(state: State, district: DistrictId): boolean {
  return state.rank >= DISTRICT_TERMS[district].rank;
}

export function owns(state: State, propertyId: string): boolean {
  return state.properties.some((property) => property.id === propertyId);
}
