import { createTable } from '../../../../core/table';
import type { StationKind } from './stations';
import type { Tally } from './tallies';

/** A tally, or something that is counted in the state as it stands. */
export type Measure =
  | Tally
  | `station:${StationKind}`
  | `luxury:${string}`
  | 'properties'
  | 'upgrades'
  | 'regulars'
  | 'employees'
  | 'dealers'
  | 'rulesKnown'
  | 'rivalsBoughtOut';

/** The panels that open from anywhere. */
export type PanelTab = 'journal' | 'phone' | 'people' | 'staff' | 'estate' | 'ledger' | 'trouble';

/** Where the marker points: a place by its id, the nearest of a kind, or a panel. */
export type Pointer =
  | `place:${string}`
  | `station:${StationKind}`
  | `tab:${PanelTab}`
  | 'buyer'
  | 'referral'
  | 'free-slot'
  | 'bed'
  | 'garden'
  | 'kitchen'
  | 'favour'
  | 'curio'
  | 'crate'
  | 'fete';

export interface Goal {
  id: string;
  rank: number;
  text: string;
  measure: Measure;
  atLeast: number;
  pointer: Pointer;
  cash: number;
  xp: number;
}

type Row = [text: string, measure: Measure, atLeast: number, pointer: Pointer];

/** The first goals pay nothing but experience, so that the first money is earned. */
const REWARDS = [
  { cash: 0, xp: 8 },
  { cash: 40, xp: 25 },
  { cash: 120, xp: 50 },
  { cash: 250, xp: 90 },
  { cash: 500, xp: 140 },
  { cash: 1200, xp: 220 },
  { cash: 2500, xp: 350 },
  { cash: 5000, xp: 500 },
  { cash: 10000, xp: 800 },
  { cash: 0, xp: 0 },
] as const;

function chapter(rank: 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9, rows: Record<string, Row>): Goal[] {
  return Object.entries(rows).map(([id, [text, measure, atLeast, pointer]]) => ({
    id,
    rank,
    text,
    measure,
    atLeast,
    pointer,
    ...REWARDS[rank],
  }));
}

/** The mixes through which the first goals lead, a press at a time. */
export const LESSONS: Record<string, readonly string[]> = {
  'buy-tub': ['canned-laughter'],
  'buy-additive': ['canned-laughter'],
  'first-mix': ['canned-laughter'],
  'first-rule': ['bubble-pips', 'spare-boing'],
};

/** Shown one at a time in this order, though each counts whenever it is met. */
// prettier-ignore
export const GOALS = createTable([
  ...chapter(0, {
    'buy-tub': ['Buy a tub of Mumblemoss', 'tubsBought', 1, 'place:corner-shop'],
    'buy-additive': ['Buy an additive. Doris likes Canned Laughter', 'additivesBought', 1, 'place:corner-shop'],
    'first-mix': ['Mix them in Nan’s garage', 'mixes', 1, 'station:mixer'],
    'first-pack': ['Pack the tub into party bags', 'packs', 1, 'station:packer'],
    'first-sale': ['Sell to a neighbour', 'sales', 1, 'buyer'],
    'first-rule': ['Transform an effect: mix in Bubble Pips, then Spare Boing', 'transformations', 1, 'station:mixer'],
    'value-16': ['Stack additives to reach $16 a unit', 'bestValue', 16, 'station:mixer'],
    'earn-400': ['Take $400 from the neighbours', 'earned', 400, 'buyer'],
  }),
  ...chapter(1, {
    'build-plot': ['Build a plot in the garage', 'station:plot', 1, 'free-slot'],
    'first-plant': ['Plant a Moss Button from the shop', 'plantings', 1, 'garden'],
    'first-sample': ['Win over a regular’s friend with a sample', 'samplesWon', 1, 'referral'],
    'first-favour': ['Solve a neighbour’s riddle, and do them a favour', 'favours', 1, 'favour'],
    'first-harvest': ['Keep selling, tend your plant when it asks, and harvest it', 'harvests', 1, 'garden'],
    'build-rack': ['Build a drying rack', 'station:rack', 1, 'free-slot'],
    'first-dry': ['Hang your crop on the rack', 'dryings', 1, 'station:rack'],
    bicycle: ['Buy a bicycle, under Estate', 'luxury:bicycle', 1, 'tab:estate'],
    'name-recipe': ['Name a recipe in your journal', 'recipesNamed', 1, 'tab:journal'],
    'regulars-6': ['Have six regulars', 'regulars', 6, 'referral'],
  }),
  ...chapter(2, {
    'build-cooker': ['Build a cooker', 'station:cooker', 1, 'free-slot'],
    'first-cook': ['Cook a Flat-pack Wobble from the wharf', 'cooks', 1, 'kitchen'],
    'first-plan': ['Find a recipe with the journal’s planner, and note it', 'recipesNoted', 1, 'tab:journal'],
    'first-curio': ['Taste the goods from your bag, to get at something hidden', 'curios', 1, 'curio'],
    'first-upgrade': ['Upgrade Nan’s Garage, under Estate', 'upgrades', 1, 'tab:estate'],
    'regulars-10': ['Have ten regulars', 'regulars', 10, 'referral'],
    'first-sleep': ['Sleep through a night', 'sleeps', 1, 'bed'],
  }),
  ...chapter(3, {
    'first-order': ['Take a phone order, and deliver it', 'ordersDelivered', 1, 'tab:phone'],
    'first-hire': ['Hire a grower', 'employees', 1, 'tab:staff'],
    'first-run': ['Carry a crate across town on a night run', 'nightRuns', 1, 'crate'],
    'first-counter': ['Talk a caller into paying more', 'countersWon', 1, 'tab:phone'],
    pigeon: ['Buy the delivery pigeon', 'luxury:pigeon', 1, 'tab:estate'],
    bungalow: ['Buy the Innocent Bungalow', 'properties', 2, 'place:bungalow'],
    'value-50': ['Mix something worth $50 a unit', 'bestValue', 50, 'tab:journal'],
  }),
  ...chapter(4, {
    'first-dealer': ['Sign up a dealer', 'dealers', 1, 'tab:staff'],
    'staff-4': ['Employ four people', 'employees', 4, 'tab:staff'],
    'first-showdown': ['Beat a rival at the fête', 'showdownsWon', 1, 'fete'],
    'dealer-sales': ['Keep the stash stocked for 20 dealer sales', 'dealerSales', 20, 'tab:staff'],
    'rules-40': ['Know 40 mixing rules', 'rulesKnown', 40, 'tab:journal'],
  }),
  ...chapter(5, {
    'regulars-18': ['Have eighteen regulars', 'regulars', 18, 'referral'],
    'first-contract': ['Fill a wholesale contract', 'contractsFilled', 1, 'tab:phone'],
    cannery: ['Buy the Uncannery', 'properties', 3, 'place:cannery'],
    'value-120': ['Mix something worth $120 a unit', 'bestValue', 120, 'tab:journal'],
  }),
  ...chapter(6, {
    'first-rival': ['Make a truce with a rival, or prank one', 'rivalDealings', 1, 'tab:trouble'],
    'dealers-3': ['Have three dealers', 'dealers', 3, 'tab:staff'],
    'orders-20': ['Deliver 20 phone orders', 'ordersDelivered', 20, 'tab:phone'],
  }),
  ...chapter(7, {
    'value-220': ['Mix something worth $220 a unit', 'bestValue', 220, 'tab:journal'],
    'favours-30': ['Do 30 favours', 'favours', 30, 'favour'],
    'regulars-24': ['Make a regular of everyone in town', 'regulars', 24, 'referral'],
    tower: ['Buy Legitimate Business Inc.', 'properties', 4, 'place:tower'],
  }),
  ...chapter(8, {
    'first-buy-out': ['Buy out a rival', 'rivalsBoughtOut', 1, 'tab:trouble'],
    statue: ['Put up a gold statue of yourself', 'luxury:statue', 1, 'tab:estate'],
  }),
  ...chapter(9, {
    'both-buy-outs': ['Buy out the other rival', 'rivalsBoughtOut', 2, 'tab:trouble'],
    moon: ['Win the Moon at the last fête, and go there', 'luxury:moon', 1, 'fete'],
  }),
]);
