import type { Goods } from './items';
import type { LandId } from './lands';

export const TICKS_PER_SECOND = 60;

export const STARTING_STOCK: Goods = { stone: 200 };
export const UNDO = {
  changes: 100,
  /** The history is saved, so older changes are dropped beyond this many buildings in all. */
  placements: 10_000,
};

export const SHORT_CAMPAIGN = {
  /** It asks for this share of each proof's rounds, and of the gate's and the walker's goods. */
  share: 0.15,
  /** The proofs that teach each law. All others of this world are granted as soon as they open. */
  // prettier-ignore
  proofs: [
    'K01', 'K02', 'K03', 'K04', 'K05', 'K06', 'K07', 'K09', 'K11', 'K14',
    'F01', 'F02', 'U01', 'U02', 'C01', 'E01', 'E04', 'E05', 'R01', 'R02', 'R03',
    'G01', 'G02', 'G03', 'G04', 'G05', 'G06', 'G07', 'G08',
  ],
  /** The gate, the anchors and the cradle take the plain goods of those proofs in place of fine ones. */
  standIns: {
    'living-frame': 'amber',
    'verdant-offering': 'amber',
    anima: 'bone-meal',
    effigy: 'bone-meal',
    'grave-offering': 'bone-meal',
    engine: 'quickmetal',
    phial: 'quickmetal',
    'ember-offering': 'quickmetal',
    'twin-lens': 'true-echo',
    'fold-key': 'true-echo',
    'mirror-offering': 'true-echo',
    'walker-limb': 'gear',
    'walker-heart': 'keystone',
  } as Record<string, string>,
};

/** A standing order looks at what was made in the last minute, this often. */
export const ORDER_GLANCE_SECONDS = 5;
/** An order's ingredient may be used this much faster than it is made: batches are uneven, and a haul that has backed up takes minutes to ebb. */
export const OVERDRAFT = {
  stored: { times: 1.1, plus: 5, minutes: 1 },
  onBelts: { times: 1.5, plus: 20, minutes: 3 },
};

export const MACHINES = {
  /** It takes in enough for this many batches. */
  batchesStored: 2,
  /** It starts no batch while this many items wait to leave. */
  trayLimit: 4,
  hatchSeconds: 1,
};

/** What touches hands on 20 items a second, which is more than three of the fastest belts bring. */
export const HANDOVER_TICKS = 3;

export const SENSOR = { reachTiles: 12, glanceSeconds: 0.5 };

/** The charts keep this many samples at each of these intervals. */
export const CHARTS = [
  { seconds: ORDER_GLANCE_SECONDS, samples: 121 },
  { seconds: 60, samples: 61 },
  { seconds: 600, samples: 61 },
];

export const MANA = {
  perWorkSecond: 2,
  /** An unused network saves up this much of its wells' output. */
  reserveSeconds: 5,
  clearTilesBetweenWells: 3,
};

export const SOIL = {
  plotTiles: 6,
  full: 100,
  /** More than rest gives back, even with every perk: the law never goes away. */
  drawPerWorkSecond: 1.8,
  restPerSecond: 1,
  /** What one item gives back when it is dug in. */
  fertilisers: { compost: 5, ash: 10, 'bone-meal': 20 } as Goods,
  wardenTiles: 4,
};

export const SOULS = {
  lingerSeconds: 4,
  lanternStore: 20,
  lanternTiles: 12,
  perBatch: 1,
};

export const HEAT = {
  limit: 100,
  /** An overheated machine waits until it has cooled to this. */
  resumeAt: 40,
  perWorkSecond: 4,
  airPerSecond: 1,
  ventPerSecond: 1.5,
  exchangerPerSecond: 3,
  recoveredSpeed: 1.25,
  ductCapacityPerTile: 4,
  /** A duct with nothing poured into it sets after this long, less a second for each tile. */
  ductWarmSeconds: 45,
  ductLeastWarmSeconds: 8,
};

/** Each bag sends this many originals to each side. */
export const FOLD_BAG_HALF = 4;

export const GATE = {
  segmentsPerTier: 3,
  tiers: [
    { id: 'root', name: 'Root', goods: { keystone: 8, amber: 12, 'living-frame': 10 } },
    { id: 'pillar', name: 'Pillars', goods: { keystone: 8, anima: 8, effigy: 12 } },
    { id: 'arch', name: 'Arch', goods: { keystone: 8, engine: 8, phial: 12 } },
    { id: 'crown', name: 'Crown', goods: { keystone: 8, 'twin-lens': 12, 'fold-key': 12 } },
  ] as { id: string; name: string; goods: Goods }[],
  offerings: {
    forest: 'verdant-offering',
    barrows: 'grave-offering',
    ember: 'ember-offering',
    mirror: 'mirror-offering',
  } as Partial<Record<LandId, string>>,
  burnSeconds: 6,
  beatSeconds: 4,
  /** The gate stands open after this many beats in a row. */
  beatsToOpen: 8,
  walkerGoods: { 'walker-limb': 8, 'walker-heart': 4 } as Goods,
  walkSeconds: 20,
};

export const BIASES = ['stable', 'balanced', 'throughput'] as const;
export type Bias = (typeof BIASES)[number];

export const PORTAL = {
  batchMass: 20,
  /** Each bag holds one draw of each rank, from the worst to the best. */
  bagSize: 8,
  /** Shares of a batch on the best draw at no entropy. */
  biases: {
    stable: { seconds: 9, usable: 0.8, exact: 0.6, entropy: 3 },
    balanced: { seconds: 6, usable: 0.85, exact: 0.38, entropy: 4 },
    throughput: { seconds: 4, usable: 0.9, exact: 0.18, entropy: 5 },
  } satisfies Record<Bias, object>,
  /** The worst draw falls this share below the best: at no entropy, and at full entropy. */
  calmSpread: 0.12,
  wildSpread: 0.75,
  entropyLimit: 100,
  /** The share of the present entropy that drains each second. */
  entropyDecayPerSecond: 0.015,
  catalystExact: 0.05,
  catalystEntropyShare: 0.4,
  catalystsStored: 4,
  usableCap: 0.9,
  exactCap: 0.65,
  targets: ['silver', 'cinnabar', 'coal', 'ore', 'sand', 'timber', 'seed'],
  fineTargets: ['glass', 'ingot', 'redsteel', 'mirror-plate'],
  /** What comes back usable but unasked for. */
  strays: ['ore', 'sand', 'timber', 'coal'],
};

export const SCENARIO = {
  seconds: 600,
  /** What the portal aims at until it is told otherwise, and what the first commission wants. */
  target: 'silver',
  /** For each of the other side's goods that reaches the Keep neither wanted nor refused. */
  unaskedPoints: 1,
  /** For each residue, and each refused good. */
  penalty: 3,
  medals: [
    { name: 'Bronze', score: 1500 },
    { name: 'Silver', score: 4000 },
    { name: 'Gold', score: 6500 },
  ],
  buildings: [
    'belt',
    'bridge',
    'swift-belt',
    'swift-bridge',
    'extractor',
    'splitter',
    'merger',
    'filter',
    'buffer',
    'sensor',
    'recycler',
  ],
  recipes: ['catalyst', 'reclaimed-stone'],
};

interface CommissionPlan {
  /** A rare good comes only when it is aimed at. The common ones are the portal's strays. */
  kind: 'rare' | 'common';
  /** Places among the goods of that kind, as the seed has dealt them. */
  wants: number[];
  price: number;
  /** Without it, the best play would be to hoard the dearest good from the first minute. */
  quota: number;
  /** A place among the common goods. */
  refuses: number | null;
}

export const COMMISSIONS = {
  warningSeconds: 15,
  laterRarities: ['cinnabar', 'seed'],
  /**
   * They share the trial's time equally. Every seed has this one shape, so that scores compare.
   * What the second and third refuse, the fourth wants: it pays to buffer ahead.
   */
  plan: [
    { kind: 'rare', wants: [0], price: 10, quota: 120, refuses: null },
    { kind: 'common', wants: [0, 1], price: 5, quota: 220, refuses: 2 },
    { kind: 'rare', wants: [1], price: 12, quota: 150, refuses: 3 },
    { kind: 'common', wants: [2, 3], price: 5, quota: 400, refuses: 0 },
    { kind: 'rare', wants: [2], price: 15, quota: 150, refuses: 1 },
  ] satisfies CommissionPlan[],
};
