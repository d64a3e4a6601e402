import { createTable } from '../../../core/table';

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
}

export const MAP_WIDTH = 322;
export const MAP_HEIGHT = 161;

/** A strip one tile wide lies between neighbours. Only waystones stand on it. */
export const LANDS = createTable<Land>([
  {
    id: 'kingdom',
    name: 'Old Kingdom',
    verb: 'inscribe',
    law: 'Mana has three frequencies, and runes set around a focus decide what a circle does.',
    area: { x: 97, y: 0, width: 128, height: 161 },
    deposits: ['stone', 'ore', 'sand', 'timber'],
  },
  {
    id: 'forest',
    name: 'Forest',
    verb: 'grow',
    law: 'Living things ripen as they travel, and every machine draws on the soil beneath it.',
    area: { x: 0, y: 0, width: 96, height: 80 },
    deposits: ['seed', 'seed', 'seed', 'seed', 'seed', 'stone'],
  },
  {
    id: 'barrows',
    name: 'Barrows',
    verb: 'decay',
    law: 'Mana does not flow. Things wither as they travel, and their souls are the only power.',
    area: { x: 0, y: 81, width: 96, height: 80 },
    deposits: ['remains', 'remains', 'remains', 'remains', 'remains', 'remains', 'stone'],
  },
  {
    id: 'ember',
    name: 'Ember',
    verb: 'transmute',
    law: 'Matter is solid, liquid or vapour. Machines heat up, and idle ducts set to slag.',
    area: { x: 226, y: 0, width: 96, height: 80 },
    deposits: ['cinnabar', 'coal', 'sand', 'cinnabar', 'coal', 'coal', 'stone'],
  },
  {
    id: 'mirror',
    name: 'Mirror',
    verb: 'fold',
    law: 'Machines work only in pairs across the fold: one gets the original, the other an echo.',
    area: { x: 226, y: 81, width: 96, height: 80 },
    deposits: ['silver', 'silver', 'silver', 'silver', 'stone'],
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

/** One patch lies somewhere in each square of this many tiles. */
export const DEPOSIT_SPACING = 16;
