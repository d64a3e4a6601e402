import { createTable } from '../../../core/table';
import { type Goods, type Item, ITEMS } from './items';
import type { Frequency } from './runes';
import { SOIL, SOULS } from './tuning';

interface Portion {
  item: Item;
  count: number;
}

export interface Recipe {
  id: string;
  name: string;
  building: string;
  /** The main ingredient comes first. */
  inputs: Goods;
  outputs: Goods;
  /** The same two as lists, which are quicker to read. */
  ingredients: readonly Portion[];
  products: readonly Portion[];
  seconds: number;
  /** The frequencies that it draws, one after another, each for an equal part of its time. */
  frequencies: readonly Frequency[];
  /** It takes mass from the soil, so its outputs outweigh its inputs. */
  grows: boolean;
  /** The Mirror makes no echo of it. */
  steady: boolean;
  /** Its mana must come from ley springs. */
  ley: boolean;
  /** What a batch takes from its plot in the Forest, or below 0 gives back. */
  soil: number;
  /** A plot bears it only in its turn. */
  crop: boolean;
  /** The heat that a batch takes from the machines beside it, in place of making any. */
  heat: number;
  /** The northern twin takes its first ingredient, and the southern twin its second. */
  parted: boolean;
  /** What a batch costs in the Barrows. */
  souls: number;
  /** A machine never takes it up by itself: the player must choose it. */
  byChoice: boolean;
}

type Row = Omit<Recipe, 'ingredients' | 'products'>;

function portionsOf(goods: Goods): Portion[] {
  return Object.entries(goods).map(([id, count]) => ({ item: ITEMS.get(id), count }));
}

/** A recipe makes one of the item that it is named after, unless it says otherwise. */
function recipe(
  id: string,
  building: string,
  inputs: Goods,
  seconds: number,
  more: Partial<Row> = {},
): Row {
  const plain = {
    outputs: { [id]: 1 },
    frequencies: [],
    grows: false,
    steady: false,
    ley: false,
    soil: seconds * SOIL.drawPerWorkSecond,
    crop: false,
    heat: 0,
    parted: false,
    souls: SOULS.perBatch,
    byChoice: false,
  };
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

function crop(id: string, soil: number): Row {
  return recipe(id, 'planter', { seed: 1 }, 4, {
    outputs: { [id]: 2 },
    grows: true,
    crop: true,
    soil,
  });
}

const CHORD: Frequency[] = ['sun', 'moon', 'star'];

// prettier-ignore
const PLAIN_RECIPES = [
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
  recipe('true-seed', 'thresher', { 'golden-fruit': 1 }, 1.5, { name: 'True-bred seed', outputs: { 'heirloom-seed': 2 }, grows: true }),
  recipe('sapling', 'planter', { 'heirloom-seed': 1, compost: 1 }, 2, { grows: true }),
  recipe('heartwood-plank', 'workshop', { heartwood: 1 }, 1, { name: 'Heartwood planks', outputs: { plank: 3 } }),
  recipe('living-frame', 'arbour', { heartwood: 1, gear: 1 }, 2),

  recipe('bone-meal', 'bone-mill', { bones: 1 }, 2),
  recipe('reconstitution', 'bone-mill', { dust: 1 }, 2, { name: 'Reconstituted remains', outputs: { remains: 1 } }),
  recipe('candle', 'chandlery', { husk: 1 }, 2),
  recipe('bone-china', 'kiln', { 'bone-meal': 2 }, 1, { name: 'Bone china', outputs: { tablet: 1 } }),
  recipe('relic', 'reliquary', { bones: 1, 'moon-sigil': 1 }, 1.5),
  recipe('effigy', 'reliquary', { relic: 1, candle: 1 }, 2),

  recipe('grave-bud', 'planter', { 'heirloom-seed': 1, 'bone-meal': 1 }, 1.5),
  recipe('anima', 'reliquary', { 'ghost-bloom': 1, candle: 1 }, 2),

  recipe('melt', 'crucible', { cinnabar: 1, coal: 1 }, 2, { outputs: { melt: 2 } }),
  recipe('redsteel', 'mould', { melt: 2 }, 2),
  recipe('fume', 'alembic', { melt: 2 }, 2, { outputs: { fume: 2 } }),
  recipe('quicksilver', 'condenser', { fume: 2 }, 2, { outputs: { quicksilver: 2 } }),
  recipe('quickmetal', 'mould', { quicksilver: 2 }, 2),
  recipe('vermilion', 'mould', { tincture: 2 }, 2.5, { outputs: { vermilion: 2 } }),
  recipe('remelt', 'crucible', { slag: 2 }, 1.5, { name: 'Remelted slag', outputs: { melt: 2 } }),
  recipe('molten-glass', 'crucible', { sand: 1, coal: 1 }, 2, { outputs: { 'molten-glass': 2 } }),
  recipe('lens', 'mould', { 'molten-glass': 2 }, 2),
  recipe('phial', 'mould', { fume: 2, lens: 1 }, 1.5),
  recipe('blued-steel', 'oven', { redsteel: 1, coal: 1 }, 5, { heat: 30 }),
  recipe('cast-gear', 'forge', { redsteel: 3 }, 1.5, { name: 'Cast gears', outputs: { gear: 2 } }),
  recipe('engine', 'forge', { redsteel: 1, quickmetal: 1, gear: 1 }, 3),

  recipe('mirror-plate', 'silverer', { silver: 2 }, 2),
  recipe('true-echo', 'identity-anchor', { echo: 1 }, 1, { steady: true }),
  recipe('resilvering', 'identity-anchor', { shard: 1 }, 1, { name: 'Resilvered shard', outputs: { silver: 1 }, steady: true }),
  recipe('echo-glass', 'kiln', { 'true-echo': 2 }, 1, { name: 'Echo glass', outputs: { glass: 1 } }),
  recipe('twin-lens', 'folding-table', { 'mirror-plate': 1, lens: 1 }, 2),
  recipe('likeness', 'folding-table', { 'mirror-plate': 1, 'true-echo': 1 }, 2),
  recipe('fold-key', 'folding-table', { likeness: 1, 'star-sigil': 1 }, 2),

  recipe('keystone', 'focus', { ward: 1, brick: 1 }, 3, { frequencies: CHORD }),
  recipe('verdant-offering', 'arbour', { amber: 1, 'golden-fruit': 1, 'sun-sigil': 1 }, 1.5),
  recipe('grave-offering', 'reliquary', { candle: 1, 'bone-meal': 1, 'moon-sigil': 1 }, 1.5),
  recipe('ember-offering', 'forge', { quickmetal: 1, coal: 2, 'star-sigil': 1 }, 1.5),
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
];

/** The goods that standing orders ask for, and other ways to the plain ones. */
// prettier-ignore
const CHOSEN_RECIPES = [
  recipe('lime', 'kiln', { stone: 3 }, 3, { outputs: { lime: 2, sand: 1 } }),
  recipe('mortar', 'workshop', { lime: 2, sand: 1 }, 1.5, { outputs: { mortar: 3 } }),
  recipe('ashlar', 'workshop', { brick: 2, mortar: 1 }, 4),
  recipe('wire', 'workshop', { ingot: 1 }, 0.5, { outputs: { wire: 2 } }),
  recipe('astrolabe', 'focus', { glass: 1, wire: 3, gear: 1 }, 6, { frequencies: ['sun', 'star'] }),
  recipe('leystone', 'focus', { brick: 1, glass: 1 }, 6, { frequencies: CHORD, ley: true }),
  recipe('banner', 'workshop', { linen: 1, vermilion: 1 }, 7.5, { outputs: { banner: 2 } }),
  recipe('crushed-stone', 'workshop', { stone: 1 }, 0.5, { name: 'Crushed stone', outputs: { sand: 1 } }),
  recipe('charcoal', 'kiln', { timber: 3 }, 5, { name: 'Charcoal', outputs: { coal: 2, ash: 1 } }),
  recipe('fluxed-ingot', 'kiln', { ore: 5, lime: 1 }, 3, { name: 'Fluxed ingots', outputs: { ingot: 3 } }),
  recipe('lime-glass', 'kiln', { sand: 5, lime: 1 }, 4, { name: 'Lime glass', outputs: { glass: 3 }, frequencies: ['sun'] }),
  recipe('mortared-brick', 'kiln', { stone: 5, mortar: 1 }, 3, { name: 'Mortared bricks', outputs: { brick: 3 } }),
  recipe('lantern-gear', 'workshop', { wire: 2, plank: 1 }, 1, { name: 'Wire pinion', outputs: { gear: 1 } }),
  recipe('cast-tablet', 'workshop', { mortar: 3, sand: 1 }, 1.5, { name: 'Cast tablets', outputs: { tablet: 2 } }),

  recipe('resin', 'press', { heartwood: 1 }, 3, { outputs: { resin: 2, plank: 1 } }),
  recipe('varnish', 'press', { amber: 2, resin: 1 }, 2.5, { outputs: { varnish: 3 } }),
  recipe('mead', 'press', { 'golden-fruit': 3 }, 5, { outputs: { mead: 1, 'heirloom-seed': 1 } }),
  recipe('wreath', 'arbour', { amber: 2, wire: 1, resin: 1 }, 5, { frequencies: ['sun'] }),
  crop('flax', 8),
  crop('barley', 4),
  crop('beans', -12),
  recipe('linen', 'press', { flax: 3 }, 3),
  recipe('pottage', 'press', { barley: 3, beans: 2, 'bone-meal': 1 }, 3),
  recipe('seed-barley', 'thresher', { barley: 1 }, 1, { name: 'Seed barley', outputs: { seed: 2 }, grows: true }),
  recipe('bean-mulch', 'press', { beans: 1 }, 0.5, { name: 'Bean mulch', outputs: { compost: 2 }, grows: true }),
  recipe('graft', 'planter', { heartwood: 1 }, 3, { outputs: { graft: 3 } }),
  recipe('broadcast', 'planter', { seed: 3, compost: 1 }, 4, { name: 'Broadcast sowing', outputs: { sprout: 4 } }),
  recipe('wild-seed', 'thresher', { fruit: 2 }, 2.5, { name: 'Gleaned seed', outputs: { seed: 3 }, grows: true }),
  recipe('ash-compost', 'press', { fruit: 2, ash: 1 }, 1, { name: 'Ash compost', outputs: { compost: 5 }, grows: true }),
  recipe('golden-amber', 'press', { 'golden-fruit': 2 }, 2.5, { name: 'Golden amber', outputs: { amber: 3 }, grows: true }),
  recipe('nursery', 'planter', { 'heirloom-seed': 2, ash: 1 }, 3, { name: 'Ash nursery', outputs: { sapling: 2 }, grows: true }),
  recipe('dust-sowing', 'planter', { seed: 3, dust: 3 }, 4.5, { name: 'Sown in dust', outputs: { 'grave-bud': 3 } }),
  recipe('coppice', 'arbour', { heartwood: 1, compost: 2 }, 10, { name: 'Coppice', outputs: { timber: 15 }, grows: true }),

  recipe('ink', 'bone-mill', { 'bone-meal': 1, ore: 1 }, 1.5, { outputs: { ink: 2 } }),
  recipe('grimoire', 'reliquary', { tablet: 1, ink: 2, candle: 1 }, 6, { souls: 3 }),
  recipe('soul-jar', 'reliquary', { glass: 1, candle: 1 }, 4, { souls: 4 }),
  recipe('shroud', 'reliquary', { linen: 1, candle: 1 }, 3, { outputs: { shroud: 2 }, souls: 3 }),
  recipe('tallow', 'chandlery', { husk: 3 }, 4, { outputs: { tallow: 2, dust: 1 } }),
  recipe('dipped-candle', 'chandlery', { tallow: 2, amber: 3 }, 2.5, { name: 'Dipped candles', outputs: { candle: 5 } }),
  recipe('pyre', 'bone-mill', { bones: 3 }, 3, { name: 'Pyre', outputs: { 'bone-meal': 2, ash: 1 } }),
  recipe('mass-raising', 'bone-mill', { dust: 5 }, 5, { name: 'Mass raising', outputs: { remains: 5 }, souls: 2 }),
  recipe('wired-relic', 'reliquary', { bones: 2, wire: 1 }, 5, { name: 'Wired relic', outputs: { relic: 1 }, souls: 2 }),
  recipe('wake', 'reliquary', { 'ghost-bloom': 3, 'soul-jar': 1 }, 4, { name: 'The wake', outputs: { anima: 3 }, souls: 2 }),

  recipe('spring', 'forge', { redsteel: 1, wire: 1 }, 1.5, { outputs: { spring: 3 } }),
  recipe('clockwork', 'forge', { spring: 2, gear: 1, quickmetal: 1 }, 5),
  recipe('bell', 'mould', { melt: 3, ingot: 1 }, 6, { frequencies: ['sun', 'moon'] }),
  recipe('coke', 'forge', { coal: 3 }, 3, { outputs: { coke: 2, ash: 1 } }),
  recipe('coke-melt', 'crucible', { cinnabar: 3, coke: 1 }, 2.5, { name: 'Coke melt', outputs: { melt: 4 } }),
  recipe('fluxed-melt', 'crucible', { cinnabar: 3, coal: 2, lime: 1 }, 2.5, { name: 'Fluxed melt', outputs: { melt: 5, slag: 1 } }),
  recipe('tincture', 'condenser', { fume: 5 }, 1.5, { name: 'Reflux', outputs: { tincture: 2, melt: 3 } }),
  recipe('amalgam', 'mould', { quicksilver: 2, silver: 2 }, 2.5, { name: 'Amalgam', outputs: { quickmetal: 2 } }),
  recipe('slag-brick', 'forge', { slag: 2 }, 0.5, { name: 'Slag brick', outputs: { brick: 1 } }),
  recipe('blown-glass', 'mould', { 'molten-glass': 2 }, 1, { name: 'Blown glass', outputs: { glass: 1 } }),
  recipe('ground-lens', 'mould', { 'molten-glass': 5, lime: 1 }, 4, { name: 'Crown lenses', outputs: { lens: 3 } }),

  recipe('looking-glass', 'folding-table', { 'mirror-plate': 1, varnish: 1 }, 3),
  recipe('grafted-frame', 'folding-table', { 'mirror-plate': 1, graft: 1 }, 1, { name: 'Grafted frame', outputs: { 'looking-glass': 1 }, frequencies: ['moon'] }),
  recipe('janus-glass', 'folding-table', { 'mirror-plate': 1, echo: 1 }, 4, { parted: true, steady: true }),
  recipe('kaleidoscope', 'folding-table', { 'true-echo': 3, glass: 1 }, 8),
  recipe('stained-kaleidoscope', 'folding-table', { 'true-echo': 1, glass: 1, vermilion: 2 }, 5, { name: 'Stained kaleidoscope', outputs: { kaleidoscope: 1 } }),
  recipe('orrery', 'folding-table', { astrolabe: 1, clockwork: 1 }, 20),
  recipe('backed-plate', 'silverer', { silver: 2, glass: 2 }, 2.5, { name: 'Glass-backed plates', outputs: { 'mirror-plate': 3 } }),
  recipe('soul-anchoring', 'identity-anchor', { echo: 5, 'soul-jar': 1 }, 2.5, { name: 'Soul anchoring', outputs: { 'true-echo': 8, glass: 1 }, steady: true, grows: true }),
  recipe('silver-wire', 'identity-anchor', { silver: 3 }, 1, { name: 'Silver wire', outputs: { wire: 3 }, steady: true }),
];

export const RECIPES = createTable<Recipe>(
  [...PLAIN_RECIPES, ...CHOSEN_RECIPES.map((each) => ({ ...each, byChoice: true }))].map((row) => ({
    ingredients: portionsOf(row.inputs),
    products: portionsOf(row.outputs),
    ...row,
  })),
);

/** The fluid that a recipe sends back to be distilled again, beside its product. */
export function refluxOf(recipe: Recipe | null): Item | undefined {
  const second = recipe?.products[1]?.item;
  return second?.fluid ? second : undefined;
}

/** In the order in which a plot bears them. */
export const CROPS = RECIPES.all.filter((each) => each.crop);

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
