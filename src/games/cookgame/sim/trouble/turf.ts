import { clamp } from '../../../../core/maths';
import type { DistrictId } from '../../content/town/shapes';
import { TURF } from '../../content/tuning';
import { perk } from '../career/perks';
import type { ReadonlyState, Rival, State } from '../state/state';

function hostileRivals(state: ReadonlyState): Rival[] {
  return state.rivals.filter((rival) => !rival.boughtOut && rival.truceSeconds === 0);
}

export function turfOf(rival: Rival, district: DistrictId): number {
  return rival.turf[district] ?? 0;
}

/** From 0 to 1: the share of a district that is held against the player. */
export function rivalHold(state: ReadonlyState, district: DistrictId): number {
  const held = hostileRivals(state).reduce((sum, rival) => sum + turfOf(rival, district), 0);
  return Math.min(1, held / 100);
}

export function addGrudge(rival: Rival, amount: number): void {
  rival.grudge = clamp(rival.grudge + amount, 0, 100);
}

export function erodeTurf(rival: Rival, district: DistrictId, amount: number): void {
  rival.turf[district] = Math.max(0, turfOf(rival, district) - amount);
}

/** Every sale takes a little turf, and is resented in proportion to how much of it was theirs. */
export function contestTurf(state: State, district: DistrictId, units: number): void {
  const resentment = TURF.grudgePerUnit * (1 - perk(state, 'grudgeRelief'));
  for (const rival of hostileRivals(state)) {
    addGrudge(rival, (units * resentment * turfOf(rival, district)) / 100);
    erodeTurf(rival, district, units * TURF.erodedPerUnit);
  }
}
