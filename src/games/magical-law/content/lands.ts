import { createTable } from '../../../core/table';
import type { Frequency } from './runes';

export const LAND_IDS = ['kingdom', 'forest', 'barrows', 'ember', 'mirror'] as const;
export type LandId = (typeof LAND_IDS)[number];
export type Verb = 'inscribe' | 'grow' | 'decay' | 'transmute' | 'fold';

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Land {
  id: LandId;
  name: string;
  verb: Verb;
  law: string;
  area: Area;
  /** The patches scattered over it, in turn. */
  deposits: readonly string[];
  /** What its pools are called. */
  pool: string;
}

/** It reaches past 0, 0, so that the places in stored games and commands stay what they were. */
export const MAP_AREA: Area = { x: -48, y: -48, width: 418, height: 257 };

/** A strip one tile wide lies between neighbours. Only waystones stand on it. */
export const LANDS = createTable<Land>([
  {
    id: 'kingdom',
    name: 'Old Kingdom',
    verb: 'inscribe',
    law: 'Mana has three frequencies, and runes set around a focus decide what a circle does.',
    area: { x: 97, y: -48, width: 128, height: 257 },
    deposits: ['stone', 'ore', 'sand', 'timber'],
    pool: 'Lake',
  },
  {
    id: 'forest',
    name: 'Forest',
    verb: 'grow',
    law: 'Living things ripen as they travel, and every machine draws on the soil beneath it.',
    area: { x: -48, y: -48, width: 144, height: 128 },
    deposits: ['seed', 'seed', 'seed', 'seed', 'seed', 'stone'],
    pool: 'Mere',
  },
  {
    id: 'barrows',
    name: 'Barrows',
    verb: 'decay',
    law: 'Mana does not flow. Things wither as they travel, and their souls are the only power.',
    area: { x: -48, y: 81, width: 144, height: 128 },
    deposits: ['remains', 'remains', 'remains', 'remains', 'remains', 'remains', 'stone'],
    pool: 'Black bog',
  },
  {
    id: 'ember',
    name: 'Ember',
    verb: 'transmute',
    law: 'Matter is solid, liquid or vapour. Machines heat up, and idle ducts set to slag.',
    area: { x: 226, y: -48, width: 144, height: 128 },
    deposits: ['cinnabar', 'coal', 'sand', 'cinnabar', 'coal', 'coal', 'stone'],
    pool: 'Lava',
  },
  {
    id: 'mirror',
    name: 'Mirror',
    verb: 'fold',
    law: 'Machines work only in pairs across the fold: one gets the original, the other an echo.',
    area: { x: 226, y: 81, width: 144, height: 128 },
    deposits: ['silver', 'silver', 'silver', 'silver', 'stone'],
    pool: 'Still water',
  },
]);

/** The fold runs east to west along the top edge of this row of the Mirror. */
export const FOLD_Y = 121;

export const KEEP_SITE = { x: 158, y: 86 };
export const GATE_SITE = { x: 156, y: 52 };
/** Where the portal stands in its scenario and in the sandbox. */
export const PORTAL_SITE = { x: 142, y: 86 };
/** The walker's road, from the gate's threshold south. */
export const CAUSEWAY: Area = { x: 160, y: 61, width: 1, height: 12 };

/** The same on every seed, so that the first minutes can be taught. */
export const HOME_DEPOSITS: readonly (Area & { item: string })[] = [
  { item: 'stone', x: 148, y: 86, width: 4, height: 5 },
  { item: 'timber', x: 170, y: 80, width: 4, height: 4 },
  { item: 'ore', x: 171, y: 94, width: 4, height: 4 },
  { item: 'sand', x: 152, y: 101, width: 4, height: 4 },
];

export const SCENARIO_DEPOSITS: readonly (Area & { item: string })[] = [
  { item: 'stone', x: 131, y: 80, width: 4, height: 17 },
];

/** Each land is cut into squares about `spacing` tiles across. Each holds one deposit, and most a pool. */
export const SCATTER = {
  spacing: 26,
  depositTiles: { least: 6, most: 9 },
  poolShare: 0.55,
  /** A plain bridge clears a creek, and only a paradox bridge the widest pond. */
  pools: [
    { width: 3, height: 15 },
    { width: 15, height: 3 },
    { width: 4, height: 11 },
    { width: 11, height: 4 },
    { width: 9, height: 6 },
    { width: 7, height: 8 },
  ],
};

export const SPRING_TILES = 2;

/** The same on every seed, at the two ends of the Kingdom. */
export const LEY_SPRINGS: readonly { x: number; y: number; frequency: Frequency }[] = [
  { x: 134, y: -12, frequency: 'sun' },
  { x: 160, y: -28, frequency: 'star' },
  { x: 186, y: -4, frequency: 'moon' },
  { x: 130, y: 170, frequency: 'star' },
  { x: 162, y: 190, frequency: 'moon' },
  { x: 192, y: 168, frequency: 'sun' },
];

/** Bare ground between the northern springs. The southern ones are harder to join. */
export const LEY_FIELD: Area = { x: 134, y: -28, width: 54, height: 27 };
