import { createTable } from '../../../../core/table';
import type { DistrictId } from '../town/shapes';

export interface Deed {
  id: string;
  price: number;
  rank: number;
  stashUnits: number;
  /** Upgrades cost more in a bigger place. */
  upgradePriceFactor: number;
  blurb: string;
}

// prettier-ignore
export const DEEDS = createTable<Deed>([
  { id: 'garage', price: 0, rank: 0, stashUnits: 120, upgradePriceFactor: 1, blurb: 'Nan thinks that you are in a band.' },
  { id: 'bungalow', price: 4500, rank: 3, stashUnits: 160, upgradePriceFactor: 2, blurb: 'Nothing has ever happened in a bungalow.' },
  { id: 'cannery', price: 24000, rank: 5, stashUnits: 300, upgradePriceFactor: 5, blurb: 'Looks almost exactly like a cannery, which is what is so unsettling.' },
  { id: 'tower', price: 110000, rank: 7, stashUnits: 500, upgradePriceFactor: 12, blurb: 'It says so over the door.' },
]);

export type UpgradeId = 'lamps' | 'fans' | 'wireless' | 'tubs' | 'shelves' | 'bookcase';

export interface Upgrade {
  id: UpgradeId;
  name: string;
  price: number;
  rank: number;
  effect: string;
}

// prettier-ignore
export const UPGRADES = createTable<Upgrade>([
  { id: 'lamps', name: 'Encouraging lamps', price: 300, rank: 1, effect: 'Plants here grow half as fast again.' },
  { id: 'fans', name: 'Adoring fans', price: 450, rank: 2, effect: 'Racks and cookers here work half as fast again.' },
  { id: 'wireless', name: 'Talk radio', price: 800, rank: 2, effect: 'Plants here never need tending.' },
  { id: 'tubs', name: 'Bigger on the inside', price: 1200, rank: 3, effect: 'Every harvest and cook here gives one more tub.' },
  { id: 'shelves', name: 'Ambitious shelving', price: 1500, rank: 4, effect: 'Doubles the stash room that this property adds.' },
  { id: 'bookcase', name: 'Revolving bookcase', price: 3200, rank: 5, effect: 'A raid here finds only half as much.' },
]);

export interface DistrictTerms {
  rank: number;
  shopId: string;
  /** The shop's opening and closing hours, or null if it never shuts. */
  shopHours: readonly [opens: number, closes: number] | null;
  shopkeeperLine: string;
  /** What the passers-by who buy from dealers can afford for a unit. */
  streetBudget: number;
}

// prettier-ignore
export const DISTRICT_TERMS: Record<DistrictId, DistrictTerms> = {
  suburb: { rank: 0, shopId: 'corner-shop', shopHours: null, shopkeeperLine: 'All for a school project again, is it?', streetBudget: 45 },
  wharf: { rank: 2, shopId: 'hardware-shop', shopHours: [6, 21], shopkeeperLine: 'If it is damp, that is how it comes.', streetBudget: 80 },
  downtown: { rank: 5, shopId: 'boutique', shopHours: [9, 23], shopkeeperLine: 'If you have to ask, it is on the label.', streetBudget: 200 },
};
