import type { UpgradeId } from '../../content/career/estate';
import { LUXURIES, type Perks } from '../../content/career/luxuries';
import type { ReadonlyState } from '../state/state';

export function hasLuxury(state: ReadonlyState, luxuryId: string): boolean {
  return state.luxuries.includes(luxuryId);
}

export function perk(state: ReadonlyState, name: keyof Perks): number {
  return state.luxuries.reduce((sum, id) => sum + (LUXURIES.get(id)[name] ?? 0), 0);
}

export function hasUpgrade(
  state: ReadonlyState,
  propertyId: string,
  upgradeId: UpgradeId,
): boolean {
  return state.properties.some(
    (property) => property.id === propertyId && property.upgrades.includes(upgradeId),
  );
}
