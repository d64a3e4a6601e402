import type { Band } from '../../../sim/parts/band';

export type PotId = 'butter' | 'jam' | 'peanut' | 'mitey' | 'brie';

interface Spread {
  name: string;
  pot: PotId;
  /** The pressure that it takes to make it flow, on cold toast. */
  yield: number;
  /** The share of that yield which fresh toast melts away. */
  softening: number;
  /** Spreading can't make it thinner than this. */
  cling: number;
  /** How readily it leaves the blade and moves about, where butter is 1. */
  flow?: number;
  /** Dragged faster than this, in units a second, it takes the crumb with it. */
  fastest?: number;
}

// prettier-ignore
export const SPREADS: Record<SpreadId, Spread> = {
  'soft-butter': { name: 'soft butter', pot: 'butter', yield: 0.32, softening: 0.5, cling: 0.1 },
  'bench-butter': { name: 'bench butter', pot: 'butter', yield: 0.54, softening: 0.5, cling: 0.1 },
  'fridge-butter': { name: 'fridge butter', pot: 'butter', yield: 0.72, softening: 0.5, cling: 0.1 },
  jam: { name: 'strawberry jam', pot: 'jam', yield: 0.14, softening: 0.2, cling: 0.1 },
  peanut: { name: 'peanut butter', pot: 'peanut', yield: 0.42, softening: 0.35, cling: 0.12, fastest: 4.2 },
  mitey: { name: 'MITEY', pot: 'mitey', yield: 0.3, softening: 0.2, cling: 0.24 },
  brie: { name: 'brie', pot: 'brie', yield: 0.3, softening: 0.3, cling: 0.12, flow: 0.3 },
};

export type SpreadId =
  `${'soft' | 'bench' | 'fridge'}-butter` | 'jam' | 'peanut' | 'mitey' | 'brie';

/** Brie's yield straight from the fridge. It falls to the table's figure as the cheese warms. */
export const CHILLED_BRIE_YIELD = 0.98;

/** By mean thickness. One, two and three butter knives land in the hearts. */
export const AMOUNTS = {
  scrape: { name: 'a bare scrape', band: { low: 0.04, high: 0.12, slack: 0.16 } },
  thin: {
    name: 'thin',
    band: { low: 0.14, high: 0.3, slack: 0.25, heart: { low: 0.19, high: 0.26 } },
  },
  regular: {
    name: 'regular',
    band: { low: 0.3, high: 0.58, slack: 0.3, heart: { low: 0.4, high: 0.51 } },
  },
  thick: {
    name: 'thick',
    band: { low: 0.57, high: 0.87, slack: 0.4, heart: { low: 0.63, high: 0.76 } },
  },
} satisfies Record<string, { name: string; band: Band }>;

export type AmountId = keyof typeof AMOUNTS;
