import { createTable } from '../../../core/table';
import type { LandId } from './lands';
import type { Failure } from './research/node';

/** Tags are all that one law knows of another's goods. */
export type ItemTag = 'raw' | 'living' | 'soul' | 'waste' | 'liquid' | 'vapour' | 'echo';

/** Counts by item id. */
export type Goods = Record<string, number>;

export interface Item {
  id: string;
  /** Its place in the table, for typed arrays. Never saved. */
  index: number;
  /** What has happened to this one, as bits of `MARKS`, and the number that a belt knows it by. */
  marks: number;
  code: number;
  name: string;
  land: LandId;
  mass: number;
  tags: readonly ItemTag[];
  /** It travels by duct, never by belt. */
  fluid: boolean;
}

type Row = [id: string, name: string, mass: number, ...tags: ItemTag[]];

const ROWS: Record<LandId, Row[]> = {
  kingdom: [
    ['stone', 'Stone', 1, 'raw'],
    ['timber', 'Timber', 1, 'raw'],
    ['ore', 'Iron ore', 1, 'raw'],
    ['sand', 'Sand', 1, 'raw'],
    ['brick', 'Brick', 2],
    ['plank', 'Plank', 1],
    ['ingot', 'Iron ingot', 2],
    ['gear', 'Gear', 3],
    ['glass', 'Glass', 2],
    ['tablet', 'Tablet', 2],
    ['sun-sigil', 'Sun sigil', 2],
    ['moon-sigil', 'Moon sigil', 2],
    ['star-sigil', 'Star sigil', 2],
    ['ward', 'Ward', 5],
    ['lodestone', 'Lodestone', 4],
    ['keystone', 'Keystone', 7],
    ['walker-limb', 'Walker limb', 13],
    ['walker-heart', 'Walker heart', 7],
    ['residue', 'Residue', 1, 'waste'],
    ['catalyst', 'Catalyst', 4],
    ['paradox', 'Paradox', 6],
    ['starfall', 'Starfall', 1],
    ['void-salt', 'Void salt', 1],
    ['null-pearl', 'Null pearl', 1],
    ['concord', 'Concord', 4],
    ['starglass', 'Starglass', 6],
    ['lime', 'Quicklime', 1],
    ['mortar', 'Mortar', 1],
    ['ashlar', 'Ashlar', 5],
    ['wire', 'Wire', 1],
    ['astrolabe', 'Astrolabe', 8],
    ['ash', 'Ash', 1, 'waste'],
    ['leystone', 'Leystone', 4],
    ['banner', 'Red banner', 2],
  ],
  forest: [
    ['seed', 'Wild seed', 1, 'raw'],
    ['sprout', 'Sprout', 1, 'living'],
    ['fruit', 'Ripe fruit', 1, 'living'],
    ['compost', 'Compost', 1, 'waste'],
    ['amber', 'Amber', 1],
    ['heirloom-seed', 'Heirloom seed', 1],
    ['heirloom-sprout', 'Heirloom sprout', 1, 'living'],
    ['golden-fruit', 'Golden fruit', 1, 'living'],
    ['sapling', 'Sapling', 3, 'living'],
    ['heartwood', 'Heartwood', 3],
    ['living-frame', 'Living frame', 6],
    ['grave-bud', 'Grave bud', 2, 'living'],
    ['grave-bloom', 'Grave bloom', 2, 'living'],
    ['verdant-offering', 'Verdant offering', 4],
    ['winter-rose', 'Winter rose', 4],
    ['resin', 'Resin', 1],
    ['varnish', 'Varnish', 1],
    ['mead', 'Golden mead', 2],
    ['wreath', 'Wreath', 4],
    ['flax', 'Flax', 1],
    ['barley', 'Barley', 1],
    ['beans', 'Beans', 1],
    ['linen', 'Linen', 3],
    ['graft', 'Green graft', 1, 'living'],
    ['pottage', 'Pottage', 6],
  ],
  barrows: [
    ['remains', 'Remains', 1, 'raw'],
    ['husk', 'Husk', 1, 'soul'],
    ['bones', 'Bones', 1, 'soul'],
    ['dust', 'Dust', 1, 'waste'],
    ['bone-meal', 'Bone meal', 1],
    ['candle', 'Soul candle', 1],
    ['relic', 'Relic', 3],
    ['effigy', 'Effigy', 4],
    ['pomace', 'Withered fruit', 1, 'soul'],
    ['ghost-bloom', 'Ghost bloom', 2, 'soul'],
    ['anima', 'Anima', 3],
    ['grave-offering', 'Grave offering', 4],
    ['death-mask', 'Death mask', 4],
    ['tallow', 'Tallow', 1],
    ['ink', 'Bone ink', 1],
    ['grimoire', 'Grimoire', 5],
    ['soul-jar', 'Soul jar', 3],
    ['shroud', 'Shroud', 2],
  ],
  ember: [
    ['cinnabar', 'Cinnabar', 1, 'raw'],
    ['coal', 'Coal', 1, 'raw'],
    ['melt', 'Red melt', 1, 'liquid'],
    ['fume', 'Red fume', 1, 'vapour'],
    ['quicksilver', 'Quicksilver', 1, 'liquid'],
    ['molten-glass', 'Molten glass', 1, 'liquid'],
    ['slag', 'Slag', 1, 'waste'],
    ['redsteel', 'Redsteel', 2],
    ['quickmetal', 'Quickmetal', 2],
    ['lens', 'Fire lens', 2],
    ['engine', 'Ember engine', 7],
    ['phial', 'Bottled fume', 4],
    ['ember-offering', 'Burning offering', 6],
    ['cold-flame', 'Cold flame', 6],
    ['coke', 'Coke', 1],
    ['spring', 'Spring', 1],
    ['clockwork', 'Clockwork', 7],
    ['blued-steel', 'Blued steel', 3],
    ['tincture', 'Red tincture', 1, 'liquid'],
    ['vermilion', 'Vermilion', 1],
    ['bell', 'Bell', 5],
  ],
  mirror: [
    ['silver', 'Silver', 1, 'raw'],
    ['echo', 'Echo', 1, 'echo'],
    ['shard', 'Shard', 1, 'waste'],
    ['mirror-plate', 'Mirror plate', 2],
    ['true-echo', 'Anchored echo', 1],
    ['twin-lens', 'Twin lens', 4],
    ['likeness', 'Likeness', 3],
    ['fold-key', 'Fold key', 5],
    ['mirror-offering', 'Silver offering', 6],
    ['third-face', 'Third face', 5],
    ['looking-glass', 'Looking glass', 3],
    ['kaleidoscope', 'Kaleidoscope', 5],
    ['orrery', 'Orrery', 15],
    ['janus-glass', 'Janus glass', 3],
  ],
};

export const ITEMS = createTable<Item>(
  Object.entries(ROWS)
    .flatMap(([land, rows]) => rows.map((row) => ({ land: land as LandId, row })))
    .map(({ land, row: [id, name, mass, ...tags] }, index) => {
      const fluid = tags.includes('liquid') || tags.includes('vapour');
      return { id, index, marks: 0, code: index, name, land, mass, tags, fluid };
    }),
);

export const MARKS = {
  /** It came out of a hatch, and proves nothing. */
  stocked: 1,
  /** It crossed a border after it withered, and has no soul to give until it withers again. */
  soulless: 2,
};
export const ALL_MARKS = MARKS.stocked | MARKS.soulless;

/** Every item, with every set of marks. */
export const ITEM_BY_CODE: readonly Item[] = Array.from({ length: ALL_MARKS + 1 }, (_, marks) =>
  ITEMS.all.map((item) =>
    marks === 0 ? item : { ...item, marks, code: item.index + marks * ITEMS.all.length },
  ),
).flat();

export function withMarks({ index }: Item, marks: number): Item {
  return ITEM_BY_CODE[index + marks * ITEMS.all.length]!;
}

export function isStocked({ marks }: Item): boolean {
  return (marks & MARKS.stocked) !== 0;
}

export interface Change {
  seconds: number;
  becomes: string;
}

/** What time does to an item in each land. Anything not listed keeps. */
export const CHANGES: Record<LandId, Record<string, Change>> = {
  kingdom: {
    graft: { seconds: 80, becomes: 'compost' },
  },
  forest: {
    sprout: { seconds: 12, becomes: 'fruit' },
    fruit: { seconds: 45, becomes: 'compost' },
    'heirloom-sprout': { seconds: 20, becomes: 'golden-fruit' },
    'golden-fruit': { seconds: 30, becomes: 'compost' },
    sapling: { seconds: 40, becomes: 'heartwood' },
    'grave-bud': { seconds: 15, becomes: 'grave-bloom' },
  },
  barrows: {
    remains: { seconds: 8, becomes: 'husk' },
    husk: { seconds: 8, becomes: 'bones' },
    bones: { seconds: 30, becomes: 'dust' },
    sprout: { seconds: 4, becomes: 'dust' },
    fruit: { seconds: 8, becomes: 'pomace' },
    pomace: { seconds: 20, becomes: 'dust' },
    'grave-bloom': { seconds: 10, becomes: 'ghost-bloom' },
  },
  ember: {},
  mirror: {
    echo: { seconds: 30, becomes: 'shard' },
  },
};

/** The failure that it counts as when time turns something into this waste. */
export const SPOILAGE: Record<string, Failure> = {
  compost: 'rotted',
  dust: 'crumbled',
  shard: 'shattered',
};
