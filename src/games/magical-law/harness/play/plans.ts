import type { LandId } from '../../content/lands';
import { type Bias, GATE } from '../../content/tuning';
import type { Order } from './supply';

/** Have this many lines bringing an item somewhere, or as many as its rate takes. */
export interface Delivery extends Order {
  lines?: number;
  to?: 'store' | 'gate' | 'anchor' | 'cradle';
  /** The land that it should end in, if not its own. */
  land?: LandId;
  /** A building to pass through on the way. */
  via?: 'splitter' | 'filter' | 'buffer' | 'lantern';
}

export type Goal =
  | Delivery
  | { lanternLines: number }
  /** Set the gate's terms, with this many belts out of it to the stock. */
  | { bias: Bias; target?: string; drains?: number };

/** The farthest goods first, so that they are on their way while the rest is built. */
export function segmentsOf(tier: string): Delivery[] {
  const { goods } = GATE.tiers.find(({ id }) => id === tier)!;
  return Object.keys(goods)
    .toReversed()
    .map((item) => ({ item, to: 'gate' }));
}

/** What the bots build for each proof’s sequence. How to make an item follows from the recipes. */
export const PLANS: Record<string, Goal[]> = {
  K01: [{ item: 'stone' }],
  K02: [{ item: 'brick' }],
  K03: [{ item: 'plank', via: 'splitter' }],
  K04: [{ item: 'gear' }],
  K05: [{ item: 'glass' }],
  K06: [{ item: 'sun-sigil' }],
  K07: [{ item: 'moon-sigil' }],
  K08: [{ item: 'brick', via: 'filter' }],
  K09: [{ item: 'star-sigil' }],
  K10: [{ item: 'stone' }],
  K11: [{ item: 'ward' }],
  K12: [{ item: 'gear' }],
  K13: [{ item: 'moon-sigil' }],
  K14: [{ item: 'lodestone' }],

  F01: [{ item: 'fruit' }],
  F02: [{ item: 'amber' }],
  F03: [{ item: 'fruit', dressing: 'compost' }],
  F04: [{ item: 'amber' }, { item: 'fruit', dressing: 'ash' }],
  F05: [{ item: 'heirloom-seed' }],
  F06: [{ item: 'heirloom-seed', recipe: 'true-seed' }],
  F07: [{ item: 'heartwood' }],
  F08: [
    { item: 'plank', recipe: 'heartwood-plank' },
    { item: 'fruit', dressing: 'compost', lines: 2 },
  ],
  F09: [{ item: 'heartwood', land: 'kingdom' }],
  F10: [{ item: 'living-frame' }],

  U01: [{ lanternLines: 1 }],
  U02: [{ item: 'bone-meal' }],
  U03: [{ item: 'remains', recipe: 'reconstitution' }],
  U04: [{ lanternLines: 4 }],
  U05: [{ item: 'candle' }],
  U06: [{ item: 'relic' }],
  U07: [{ item: 'candle' }, { item: 'bone-meal', recipe: 'pyre' }],
  U08: [{ item: 'bone-meal', land: 'kingdom' }],
  U09: [
    { item: 'tablet', recipe: 'bone-china' },
    { item: 'bone-meal', lines: 3 },
  ],
  U10: [{ item: 'effigy' }, { item: 'remains', recipe: 'mass-raising' }],

  C01: [{ item: 'pomace', via: 'lantern' }],
  C02: [{ item: 'fruit', dressing: 'bone-meal' }],
  C03: [{ item: 'grave-bloom' }],
  C04: [{ item: 'anima' }, { item: 'relic', recipe: 'wired-relic' }],

  E01: [{ item: 'redsteel' }],
  E02: [{ item: 'redsteel' }],
  E03: [{ item: 'redsteel' }, { item: 'slag' }],
  E04: [{ item: 'quickmetal' }],
  E05: [{ item: 'quickmetal' }],
  E06: [{ item: 'lens' }],
  E07: [{ item: 'quickmetal' }],
  E08: [{ item: 'phial' }],
  E09: [{ item: 'redsteel', land: 'kingdom' }],
  E10: [
    { item: 'gear', recipe: 'cast-gear', land: 'ember' },
    { item: 'lens', lines: 2 },
  ],
  E11: [{ item: 'engine' }],

  R01: [{ item: 'mirror-plate' }],
  R02: [{ item: 'echo' }],
  R03: [{ item: 'true-echo' }],
  R04: [{ item: 'silver', recipe: 'resilvering' }],
  R05: [{ item: 'mirror-plate' }, { item: 'mirror-plate', recipe: 'backed-plate' }],
  R06: [{ item: 'twin-lens' }],
  R07: [{ item: 'true-echo', land: 'kingdom' }],
  R08: [{ item: 'likeness' }],
  R09: [{ item: 'true-echo' }, { item: 'true-echo', recipe: 'soul-anchoring' }],
  R10: [
    { item: 'glass', recipe: 'echo-glass' },
    { item: 'likeness', lines: 2 },
    { item: 'kaleidoscope' },
  ],
  R11: [{ item: 'fold-key' }, { item: 'looking-glass', recipe: 'grafted-frame' }],

  G01: [{ item: 'keystone' }, { item: 'tablet', recipe: 'cast-tablet' }],
  G02: [...segmentsOf('root'), { item: 'timber', recipe: 'coppice', land: 'forest' }],
  G03: [...segmentsOf('pillar'), { item: 'compost', recipe: 'ash-compost' }],
  G04: [...segmentsOf('arch'), { item: 'redsteel', recipe: 'coke-melt' }],
  G05: segmentsOf('crown'),
  G06: [
    { item: 'grave-offering', to: 'anchor' },
    { item: 'verdant-offering', to: 'anchor' },
  ],
  G07: [
    { item: 'ember-offering', to: 'anchor' },
    { item: 'mirror-offering', to: 'anchor' },
  ],
  G08: [],
  G09: [{ item: 'walker-limb' }, { item: 'walker-heart' }],

  P01: [
    { item: 'stone', to: 'gate', lines: 3 },
    { bias: 'balanced', drains: 2 },
  ],
  P02: [{ item: 'catalyst' }],
  P03: [{ bias: 'stable' }],
  P04: [
    { item: 'stone', to: 'gate', lines: 4 },
    { bias: 'throughput', drains: 3 },
  ],
  P05: [{ item: 'paradox' }],
  P06: [{ item: 'paradox', via: 'buffer' }],
  P07: [
    { bias: 'stable', target: 'silver' },
    { item: 'silver', traded: true, land: 'kingdom' },
  ],
  P08: [{ item: 'stone', recipe: 'reclaimed-stone' }],
  P09: [{ item: 'lodestone', lines: 2 }],
  P10: [
    { bias: 'stable', target: 'glass' },
    { item: 'glass', traded: true },
  ],
  P11: [
    { item: 'paradox' },
    { item: 'fruit' },
    { item: 'quickmetal' },
    { item: 'mirror-plate' },
    { lanternLines: 1 },
  ],
};

/** What is left to build after the last research. */
export const WARP: Goal[] = [
  { item: 'walker-limb', to: 'cradle' },
  { item: 'walker-heart', to: 'cradle' },
];

/** Nearly everything is built of these, so their lines to the stock are never taken away. */
export const STAPLES = ['stone', 'brick', 'plank', 'gear', 'glass', 'lodestone', 'redsteel'];
