import { createTable } from '../../../core/table';
import type { Goods } from './items';
import type { LandId } from './lands';
import { HEAT, MANA, SENSOR, SOIL, SOULS } from './tuning';

/** The mechanism that runs a building. Everything else about it is data. */
export type Role =
  | 'belt'
  | 'splitter'
  | 'merger'
  | 'filter'
  | 'buffer'
  | 'waystone'
  | 'lantern'
  | 'extractor'
  | 'machine'
  | 'store'
  | 'hatch'
  | 'pipe'
  | 'well'
  | 'fixture'
  | 'gate'
  | 'anchor'
  | 'cradle'
  | 'portal'
  | 'sensor'
  | 'source'
  | 'sink';

export type SettingKey =
  | 'recipe'
  | 'item'
  | 'frequency'
  | 'rune'
  | 'span'
  | 'bias'
  | 'off'
  | 'sealed'
  | 'priority'
  | 'overflow'
  | 'threshold'
  | 'when'
  | 'tie';

export interface BuildingType {
  id: string;
  /** Its place in the table, for arrays. Never saved. */
  index: number;
  name: string;
  description: string;
  role: Role;
  /** The land that it comes from. */
  land: LandId;
  /** It can stand in no other land. */
  native: boolean;
  /** Buildings are square. */
  size: number;
  cost: Goods;
  rotatable: boolean;
  /** It belongs to the map, and can be neither built nor removed. */
  fixed: boolean;
  /** The settings that it takes. */
  settings: readonly SettingKey[];
  /** Tiles a second, for belts. */
  speed: number;
  /** The farthest tile ahead that it can hand on to: more than 1 for bridges and arches. */
  reach: number;
  medium: 'mana' | 'fluid' | null;
  manaPerSecond: number;
  /** The items that it holds on their way through. */
  capacity: number;
  /** It takes goods from a belt. One that `passesOn` can stand in a line, and hands on whatever it is given. */
  takesGoods: boolean;
  givesGoods: boolean;
  passesOn: boolean;
  /** It may take the place of belts, or of the one type that it `replaces`. */
  fitsIntoBelts: boolean;
  replaces: string | null;
  /** The next tier, and what a dragged line of it uses to cross another. */
  upgradesTo: string | null;
  crossing: string | null;
  circlePart: 'focus' | 'rune' | null;
  /** How far around it its effect reaches. */
  auraTiles: number;
  /** A fixture does nothing with fewer machines than this to serve. */
  serves: number;
  /** The heat that it takes from each machine that it serves, in a second. */
  cooling: number;
  effect:
    | 'recovers-heat'
    | 'heats-duct'
    | 'filters-mana'
    | 'tends-soil'
    | 'holds-hatches'
    | 'taps-ley'
    | 'takes-heat'
    | null;
}

type Row = Pick<BuildingType, 'id' | 'name' | 'description' | 'role'> & Partial<BuildingType>;

// prettier-ignore
const PLAIN = {
  size: 1, cost: {}, rotatable: false, fixed: false, settings: [], speed: 0, reach: 1, medium: null,
  manaPerSecond: 0, capacity: 1, takesGoods: true, givesGoods: false, passesOn: false, fitsIntoBelts: false, replaces: null,
  upgradesTo: null, crossing: null, circlePart: null, auraTiles: 0, serves: 0, cooling: 0, effect: null,
};
const FITTING: Partial<BuildingType> = {
  givesGoods: true,
  passesOn: true,
  fitsIntoBelts: true,
  settings: ['sealed'],
};
const SUPPLIER = { takesGoods: false, givesGoods: true };

const BY_ROLE: Partial<Record<Role, Partial<BuildingType>>> = {
  belt: { rotatable: true, fitsIntoBelts: true, settings: ['sealed'] },
  splitter: { ...FITTING, settings: ['priority', 'overflow', 'sealed'] },
  merger: FITTING,
  filter: { ...FITTING, settings: ['item', 'sealed'] },
  buffer: { ...FITTING, settings: ['off', 'sealed'] },
  lantern: { ...FITTING, auraTiles: SOULS.lanternTiles },
  waystone: { ...FITTING, fitsIntoBelts: false },
  machine: { givesGoods: true, fitsIntoBelts: true, settings: ['recipe', 'off'] },
  store: { fitsIntoBelts: true },
  extractor: { ...SUPPLIER, settings: ['off'] },
  hatch: { ...SUPPLIER, settings: ['item', 'off'] },
  source: { ...SUPPLIER, settings: ['item', 'off'] },
  pipe: { takesGoods: false },
  well: { takesGoods: false, settings: ['frequency'], auraTiles: MANA.clearTilesBetweenWells },
  fixture: { takesGoods: false, serves: 1 },
  portal: { givesGoods: true, settings: ['item', 'bias', 'off'] },
  gate: { givesGoods: true, settings: ['item', 'bias', 'off'] },
  anchor: { settings: ['off'] },
  sensor: {
    takesGoods: false,
    rotatable: true,
    auraTiles: SENSOR.reachTiles,
    settings: ['when', 'threshold', 'tie'],
  },
};

function from(land: LandId, rows: Row[]): Omit<BuildingType, 'index'>[] {
  const local = { ...PLAIN, land, native: land !== 'kingdom' };
  return rows.map((row) => {
    const type = { ...local, ...BY_ROLE[row.role], ...row };
    return type.reach > 1
      ? { ...type, rotatable: true, settings: ['span', ...type.settings] }
      : type;
  });
}

// prettier-ignore
const TRANSPORT = from('kingdom', [
  { id: 'belt', name: 'Belt', role: 'belt', speed: 1, cost: { stone: 1 }, upgradesTo: 'swift-belt', crossing: 'bridge',
    description: 'Carries 2 items a second. Point it at a building to feed it, or away to empty it.' },
  { id: 'bridge', name: 'Bridge', role: 'belt', speed: 1, reach: 5, cost: { stone: 4 }, upgradesTo: 'swift-bridge',
    description: 'A belt that arches over up to four tiles and sets its load down beyond them.' },
  { id: 'swift-belt', name: 'Swift belt', role: 'belt', speed: 2, cost: { gear: 1 }, upgradesTo: 'paradox-belt', crossing: 'swift-bridge',
    description: 'Carries 4 items a second, and gives them half as long to ripen or wither.' },
  { id: 'swift-bridge', name: 'Swift bridge', role: 'belt', speed: 2, reach: 7, cost: { gear: 4 }, upgradesTo: 'paradox-bridge',
    description: 'A swift belt that arches over up to six tiles.' },
  { id: 'paradox-belt', name: 'Paradox belt', role: 'belt', speed: 3, cost: { gear: 1, catalyst: 1 }, crossing: 'paradox-bridge',
    description: 'Carries 6 items a second. They seem to arrive a little before they leave.' },
  { id: 'paradox-bridge', name: 'Paradox bridge', role: 'belt', speed: 3, reach: 10, cost: { gear: 4, paradox: 1 },
    description: 'A paradox belt that arches over up to nine tiles.' },
  { id: 'splitter', name: 'Splitter', role: 'splitter', cost: { brick: 2 },
    description: 'Deals items out in turn to every belt that leads away from it, and to whatever it touches.' },
  { id: 'merger', name: 'Merger', role: 'merger', rotatable: true, cost: { brick: 2, plank: 2 },
    description: 'Joins belts, and collects from machines that it touches. What comes from behind goes first, and the sides fill its gaps.' },
  { id: 'filter', name: 'Filter', role: 'filter', rotatable: true, cost: { brick: 2, gear: 1 },
    description: 'Sends the chosen item straight ahead, and everything else out of its other sides.' },
  { id: 'buffer', name: 'Buffer', role: 'buffer', capacity: 60, cost: { plank: 8 },
    description: 'Holds 60 items, first in and first out. Time does not stop inside it.' },
  { id: 'sensor', name: 'Sensor', role: 'sensor', cost: { gear: 1, glass: 1 },
    description: 'Reads the buffer, heat, soil, souls or entropy of what it faces, and switches the building that it is tied to.' },
  { id: 'waystone', name: 'Waystone', role: 'waystone', cost: { brick: 4, lodestone: 1 },
    description: 'Stands on a border and hands goods from one law to the next. Nothing else crosses.' },
  { id: 'outpost', name: 'Outpost', role: 'store', size: 2, cost: { brick: 10, plank: 6 },
    description: 'Whatever it is given joins the stock of the Keep.' },
  { id: 'hatch', name: 'Hatch', role: 'hatch', cost: { plank: 4, gear: 2 },
    description: 'Choose what it should feed from the Keep’s stock, one a second. Such goods prove nothing.' },
]);

// prettier-ignore
const KINGDOM = from('kingdom', [
  { id: 'extractor', name: 'Extractor', role: 'extractor', size: 2, cost: { stone: 6 },
    description: 'Gathers from the deposit beneath it, which never runs out.' },
  { id: 'kiln', name: 'Kiln', role: 'machine', size: 2, cost: { stone: 12 },
    description: 'Fires stone, ore and sand.' },
  { id: 'workshop', name: 'Workshop', role: 'machine', size: 3, cost: { stone: 6, brick: 6 },
    description: 'Cuts, carves and fits things together.' },
  { id: 'well', name: 'Mana well', role: 'well', size: 2, medium: 'mana', manaPerSecond: 4, cost: { brick: 6, gear: 2 }, upgradesTo: 'deep-well',
    description: 'Draws 4 mana a second of one frequency. Wells need three clear tiles between them.' },
  { id: 'deep-well', name: 'Deep well', role: 'well', size: 2, medium: 'mana', manaPerSecond: 12, cost: { brick: 12, ward: 2 }, replaces: 'well',
    description: 'Draws 12 mana a second: enough for a whole row of circles.' },
  { id: 'ley-tap', name: 'Ley tap', role: 'well', size: 2, medium: 'mana', manaPerSecond: 24, cost: { brick: 12, ward: 2 }, effect: 'taps-ley',
    description: 'Stands on a ley spring, in the Kingdom’s far north or south, and draws 24 mana a second. Some great circles will drink nothing else.' },
  { id: 'pipe', name: 'Mana pipe', role: 'pipe', medium: 'mana', cost: { stone: 1 }, crossing: 'pipe-arch',
    description: 'Carries mana to whatever it touches. Two frequencies in one pipe stop it.' },
  { id: 'pipe-arch', name: 'Pipe arch', role: 'pipe', medium: 'mana', reach: 5, cost: { glass: 2 },
    description: 'Joins the pipe behind it to one up to five tiles ahead, and touches nothing between.' },
  { id: 'prism', name: 'Prism', role: 'pipe', medium: 'mana', settings: ['frequency'], cost: { glass: 4 }, effect: 'filters-mana',
    description: 'A length of pipe that filters its whole network down to one frequency.' },
  { id: 'focus', name: 'Focus', role: 'machine', settings: ['off'], cost: { brick: 4, glass: 2 }, circlePart: 'focus',
    description: 'The heart of a circle. The runes around it decide what it inscribes.' },
  { id: 'rune', name: 'Rune stone', role: 'fixture', settings: ['rune'], cost: { stone: 2 }, circlePart: 'rune', serves: 0,
    description: 'One letter of a circle. It passes the mana that touches it on to the focus.' },
  { id: 'anchor', name: 'Gate anchor', role: 'anchor', size: 3, cost: { brick: 20, keystone: 4 },
    description: 'One stands in each outer land and burns that land’s offering. All four must burn in step.' },
  { id: 'cradle', name: 'Walker’s cradle', role: 'cradle', size: 3, cost: { plank: 20, keystone: 6 },
    description: 'Puts the walker together from its limbs and heart.' },
  { id: 'recycler', name: 'Recycler', role: 'machine', size: 2, cost: { brick: 8, gear: 4 },
    description: 'Turns what the other side sends back into catalyst, or into plain stone.' },
  { id: 'rift', name: 'Rift', role: 'portal', size: 3, cost: { keystone: 10, paradox: 10 },
    description: 'A second way to the other side. It shares the bag and the entropy of the gate.' },
]);

// prettier-ignore
const FOREST = from('forest', [
  { id: 'planter', name: 'Planter', role: 'machine', size: 2, cost: { plank: 8 },
    description: 'Wakes seeds. What it plants does its growing on the belt.' },
  { id: 'press', name: 'Press', role: 'machine', size: 2, cost: { plank: 6, gear: 2 },
    description: 'Presses ripe fruit for its amber, or pulps it for the soil.' },
  { id: 'thresher', name: 'Thresher', role: 'machine', size: 2, cost: { gear: 4, amber: 4 },
    description: 'Saves the seed of ripe fruit.' },
  { id: 'arbour', name: 'Arbour', role: 'machine', size: 3, cost: { plank: 10, heartwood: 4 },
    description: 'Trains living wood around whatever it is given.' },
  { id: 'warden', name: 'Warden', role: 'fixture', cost: { plank: 4 }, effect: 'tends-soil', auraTiles: SOIL.wardenTiles,
    description: 'Prunes machines within four tiles, and rests them before their soil is spent.' },
]);

// prettier-ignore
const BARROWS = from('barrows', [
  { id: 'lantern', name: 'Soul lantern', role: 'lantern', cost: { glass: 2 },
    description: 'Catches the soul of whatever passes within 4 seconds of withering. Powers machines within twelve tiles.' },
  { id: 'bone-mill', name: 'Bone mill', role: 'machine', size: 2, cost: { brick: 6, gear: 2 },
    description: 'Grinds bones, or kneads dust back into something that can die again.' },
  { id: 'chandlery', name: 'Chandlery', role: 'machine', size: 2, cost: { brick: 6, 'bone-meal': 6 },
    description: 'Renders a husk into a candle, if it arrives before it is bones.' },
  { id: 'reliquary', name: 'Reliquary', role: 'machine', size: 3, cost: { brick: 10, candle: 6 },
    description: 'Binds the dead to things that last.' },
]);

// prettier-ignore
const EMBER = from('ember', [
  { id: 'duct', name: 'Duct', role: 'pipe', medium: 'fluid', cost: { brick: 1 },
    description: 'Carries one liquid or vapour between the machines that it touches. The longer it is, the sooner it cools.' },
  { id: 'crucible', name: 'Crucible', role: 'machine', size: 2, cost: { brick: 12 },
    description: 'Melts a solid into the duct beside it.' },
  { id: 'mould', name: 'Mould', role: 'machine', size: 2, cost: { brick: 8, ingot: 2 },
    description: 'Casts what a duct brings into something that a belt can carry.' },
  { id: 'alembic', name: 'Alembic', role: 'machine', size: 2, cost: { glass: 6, redsteel: 4 },
    description: 'Boils a liquid into vapour.' },
  { id: 'condenser', name: 'Condenser', role: 'machine', size: 2, cost: { glass: 4, redsteel: 4 },
    description: 'Cools a vapour into a finer liquid than it came from.' },
  { id: 'forge', name: 'Forge', role: 'machine', size: 3, cost: { brick: 12, redsteel: 8 },
    description: 'Hammers Ember’s metals together. It runs very hot.' },
  { id: 'oven', name: 'Tempering oven', role: 'machine', size: 2, cost: { brick: 10, redsteel: 4 }, effect: 'takes-heat',
    description: 'It has no fire of its own, and takes its heat from the machines that it touches. Two busy ones with no vents will keep it going.' },
  { id: 'vent', name: 'Vent', role: 'fixture', cost: { brick: 2 }, cooling: HEAT.ventPerSecond,
    description: 'Sheds the heat of the machines that it touches. Drag over machines to give each as many as it needs.' },
  { id: 'exchanger', name: 'Heat exchanger', role: 'fixture', cost: { redsteel: 2 }, cooling: HEAT.exchangerPerSecond, serves: 2, effect: 'recovers-heat',
    description: 'Set between two machines, it cools both, and their recovered heat speeds them up.' },
  { id: 'brazier', name: 'Brazier', role: 'pipe', medium: 'fluid', cost: { brick: 2, redsteel: 1 }, effect: 'heats-duct', replaces: 'duct',
    description: 'A heated length of duct. It remelts its line, and keeps it from setting again. Drag over ducts to give each line one.' },
]);

// prettier-ignore
const MIRROR = from('mirror', [
  { id: 'silverer', name: 'Silverer', role: 'machine', size: 2, cost: { glass: 6, redsteel: 2 },
    description: 'Beats silver into plates. The bag decides which of the pair gets the real one.' },
  { id: 'identity-anchor', name: 'Identity anchor', role: 'machine', size: 2, cost: { ingot: 4, 'mirror-plate': 4 },
    description: 'Tells an echo who it is, so that it lasts. Nothing made here is doubled.' },
  { id: 'folding-table', name: 'Folding table', role: 'machine', size: 3, cost: { plank: 10, 'mirror-plate': 6 },
    description: 'Folds two things into one place.' },
]);

// prettier-ignore
const SITES = from('kingdom', [
  { id: 'keep', name: 'The Keep', role: 'store', size: 5, fixed: true, effect: 'holds-hatches',
    description: 'Everything delivered here is yours to build with.' },
  { id: 'gate', name: 'The Gate', role: 'gate', size: 9, fixed: true,
    description: 'The way to the other side: twelve segments, four anchors and one walker. After that, it trades.' },
  { id: 'portal', name: 'The Portal', role: 'portal', size: 5, fixed: true,
    description: 'Swallows a batch of mass, and answers with a draw from its bag.' },
  { id: 'source', name: 'Cornucopia', role: 'source',
    description: 'Pours out any item for ever. Sandbox only.' },
  { id: 'sink', name: 'Oubliette', role: 'sink',
    description: 'Swallows anything. Sandbox only.' },
]);

export const BUILDINGS = createTable<BuildingType>(
  [...TRANSPORT, ...KINGDOM, ...FOREST, ...BARROWS, ...EMBER, ...MIRROR, ...SITES].map(
    (type, index) => ({ index, ...type }),
  ),
);
