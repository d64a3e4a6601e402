import { createTable } from '../../../core/table';
import { type Goods, ITEMS } from './items';
import type { Frequency } from './runes';

export interface Recipe {
  id: string;
  name: string;
  building: string;
  /** The main ingredient comes first. */
  inputs: Goods;
  outputs: Goods;
  seconds: number;
  /** The frequencies that it draws, one after another, each for an equal part of its time. */
  frequencies: readonly Frequency[];
  /** It takes mass from the soil, so its outputs outweigh its inputs. */
  grows: boolean;
  /** The Mirror makes no echo of it. */
  steady: boolean;
}

/** A recipe makes one of the item that it is named after, unless it says otherwise. */
function recipe(
  id: string,
  building: string,
  inputs: Goods,
  seconds: number,
  more: Partial<Recipe> = {},
): Recipe {
  const plain = { outputs: { [id]: 1 }, frequencies: [], grows: false, steady: false };
  return {
    id,
    name: more.name ?? ITEMS.get(id).name,
    building,
    inputs,
    seconds,
    ...plain,
    ...more,
  };
}

const CHORD: Frequency[] = ['sun', 'moon', 'star'];

// prettier-ignore
export const RECIPES = createTable<Recipe>([
  recipe('brick', 'kiln', { stone: 2 }, 2),
  recipe('ingot', 'kiln', { ore: 2 }, 2),
  recipe('glass', 'kiln', { sand: 2 }, 2, { frequencies: ['sun'] }),
  recipe('plank', 'workshop', { timber: 1 }, 1),
  recipe('gear', 'workshop', { ingot: 1, plank: 1 }, 2),
  recipe('tablet', 'workshop', { brick: 1 }, 2),
  recipe('sun-sigil', 'focus', { tablet: 1 }, 2, { frequencies: ['sun'] }),
  recipe('moon-sigil', 'focus', { glass: 1 }, 2, { frequencies: ['moon'] }),
  recipe('star-sigil', 'focus', { ingot: 1 }, 2, { frequencies: ['star'] }),
  recipe('ward', 'focus', { gear: 1, 'moon-sigil': 1 }, 3, { frequencies: ['sun', 'moon'] }),
  recipe('lodestone', 'focus', { 'sun-sigil': 1, 'star-sigil': 1 }, 3, { frequencies: CHORD }),

  recipe('sprout', 'planter', { seed: 1 }, 2),
  recipe('amber', 'press', { fruit: 1 }, 2),
  recipe('compost', 'press', { seed: 1 }, 1),
  recipe('heirloom-seed', 'thresher', { fruit: 1 }, 2),
  recipe('heirloom-sprout', 'planter', { 'heirloom-seed': 1 }, 2),
  recipe('true-seed', 'thresher', { 'golden-fruit': 1 }, 2, { name: 'True-bred seed', outputs: { 'heirloom-seed': 2 }, grows: true }),
  recipe('sapling', 'planter', { 'heirloom-seed': 1, compost: 1 }, 2, { grows: true }),
  recipe('heartwood-plank', 'workshop', { heartwood: 1 }, 1, { name: 'Heartwood planks', outputs: { plank: 3 } }),
  recipe('living-frame', 'arbour', { heartwood: 1, gear: 1 }, 2),

  recipe('bone-meal', 'bone-mill', { bones: 1 }, 2),
  recipe('reconstitution', 'bone-mill', { dust: 1 }, 2, { name: 'Reconstituted remains', outputs: { remains: 1 } }),
  recipe('candle', 'chandlery', { husk: 1 }, 2),
  recipe('bone-china', 'kiln', { 'bone-meal': 2 }, 1, { name: 'Bone china', outputs: { tablet: 1 } }),
  recipe('relic', 'reliquary', { bones: 1, 'moon-sigil': 1 }, 2),
  recipe('effigy', 'reliquary', { relic: 1, candle: 1 }, 2),

  recipe('grave-bud', 'planter', { 'heirloom-seed': 1, 'bone-meal': 1 }, 2),
  recipe('anima', 'reliquary', { 'ghost-bloom': 1, candle: 1 }, 2),

  recipe('melt', 'crucible', { cinnabar: 1, coal: 1 }, 2, { outputs: { melt: 2 } }),
  recipe('redsteel', 'mould', { melt: 2 }, 2),
  recipe('fume', 'alembic', { melt: 2 }, 2, { outputs: { fume: 2 } }),
  recipe('quicksilver', 'condenser', { fume: 2 }, 2, { outputs: { quicksilver: 2 } }),
  recipe('quickmetal', 'mould', { quicksilver: 2 }, 2),
  recipe('remelt', 'crucible', { slag: 2 }, 2, { name: 'Remelted slag', outputs: { melt: 2 } }),
  recipe('molten-glass', 'crucible', { sand: 1, coal: 1 }, 2, { outputs: { 'molten-glass': 2 } }),
  recipe('lens', 'mould', { 'molten-glass': 2 }, 2),
  recipe('phial', 'mould', { fume: 2, lens: 1 }, 2),
  recipe('cast-gear', 'forge', { redsteel: 3 }, 2, { name: 'Cast gears', outputs: { gear: 2 } }),
  recipe('engine', 'forge', { redsteel: 1, quickmetal: 1, gear: 1 }, 3),

  recipe('mirror-plate', 'silverer', { silver: 2 }, 2),
  recipe('true-echo', 'identity-anchor', { echo: 1 }, 1, { steady: true }),
  recipe('resilvering', 'identity-anchor', { shard: 1 }, 1, { name: 'Resilvered shard', outputs: { silver: 1 }, steady: true }),
  recipe('echo-glass', 'kiln', { 'true-echo': 2 }, 1, { name: 'Echo glass', outputs: { glass: 1 } }),
  recipe('twin-lens', 'folding-table', { 'mirror-plate': 1, lens: 1 }, 2),
  recipe('likeness', 'folding-table', { 'mirror-plate': 1, 'true-echo': 1 }, 2),
  recipe('fold-key', 'folding-table', { likeness: 1, 'star-sigil': 1 }, 2),

  recipe('keystone', 'focus', { ward: 1, brick: 1 }, 3, { frequencies: CHORD }),
  recipe('verdant-offering', 'arbour', { amber: 1, 'golden-fruit': 1, 'sun-sigil': 1 }, 2),
  recipe('grave-offering', 'reliquary', { candle: 1, 'bone-meal': 1, 'moon-sigil': 1 }, 2),
  recipe('ember-offering', 'forge', { quickmetal: 1, coal: 2, 'star-sigil': 1 }, 2),
  recipe('mirror-offering', 'identity-anchor', { 'true-echo': 1, silver: 1, lodestone: 1 }, 2, { steady: true }),
  recipe('walker-limb', 'workshop', { 'living-frame': 1, engine: 1 }, 4),
  recipe('walker-heart', 'focus', { anima: 1, 'twin-lens': 1 }, 3, { frequencies: CHORD }),

  recipe('catalyst', 'recycler', { residue: 4 }, 2),
  recipe('reclaimed-stone', 'recycler', { residue: 2 }, 1, { name: 'Reclaimed stone', outputs: { stone: 2 } }),
  recipe('paradox', 'focus', { catalyst: 1, 'star-sigil': 1 }, 3, { frequencies: ['star', 'moon', 'sun'] }),
  recipe('concord', 'workshop', { 'sun-sigil': 1, amber: 1, 'bone-meal': 1, redsteel: 1, 'mirror-plate': 1 }, 10, { outputs: { concord: 2 } }),
  recipe('starglass', 'kiln', { starfall: 2, glass: 1, 'star-sigil': 1 }, 9, { frequencies: ['star'] }),
  recipe('winter-rose', 'arbour', { 'void-salt': 2, 'golden-fruit': 1, amber: 1 }, 6),
  recipe('death-mask', 'reliquary', { 'null-pearl': 2, husk: 1, candle: 1 }, 7.5),
  recipe('cold-flame', 'forge', { starfall: 2, quickmetal: 1, coal: 2 }, 12),
  recipe('third-face', 'folding-table', { 'void-salt': 2, 'true-echo': 1, 'mirror-plate': 1 }, 8),
]);

/** How long an extractor takes over one item of each deposit. */
export const EXTRACTION_SECONDS: Record<string, number> = {
  stone: 1,
  timber: 1,
  ore: 1,
  sand: 1,
  seed: 2,
  remains: 2,
  cinnabar: 2,
  coal: 1,
  silver: 1,
};
