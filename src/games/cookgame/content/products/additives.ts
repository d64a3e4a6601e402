import type { Additive } from '../../sim/mixing/table';
import { createTable } from '../../../../core/table';

export interface GameAdditive extends Additive {
  rank: number;
  shopId: string;
  color: string;
  blurb: string;
}

/** The rank of an additive that no shop has. */
export const NEVER_ON_SALE = Infinity;

type Row = [name: string, cost: number, baseEffect: string, color: string, blurb: string];

function shelf(shopId: string, rank: number, rows: Record<string, Row>): GameAdditive[] {
  return Object.entries(rows).map(([id, [name, cost, baseEffect, color, blurb]]) => ({
    id,
    name,
    cost,
    baseEffect,
    rank,
    shopId,
    color,
    blurb,
  }));
}

/** One of an additive treats one tub. */
// prettier-ignore
export const ADDITIVES = createTable([
  ...shelf('corner-shop', 0, {
    'canned-laughter': ['Canned Laughter', 3, 'giggly', '#ffb84d', 'Recorded before a live audience of geese.'],
    'spare-boing': ['Spare Boing', 4, 'bouncy', '#ff8a7a', 'Fell off the back of a trampoline.'],
    'duck-essence': ['Rubber Duck Essence', 3, 'squeaky', '#ffe066', 'Given freely by retired ducks.'],
    'heirloom-fluff': ['Heirloom Fluff', 2, 'fuzzy', '#d9a679', 'Aged nine years in a good coat.'],
    'bottled-apology': ['Bottled Apology', 2, 'polite', '#9fd8cb', 'Sorry about the price.'],
    'bubble-pips': ['Bubble Pips', 4, 'bubbly', '#8fd3ff', 'From the middles of ripe bubbles.'],
    'leftover-tuesday': ['Leftover Tuesday', 2, 'soggy', '#8aa6c1', 'Nobody wanted it the first time.'],
    'grated-mirrorball': ['Grated Mirrorball', 7, 'sparkly', '#ff9de2', 'Goes with everything, and stays there.'],
  }),
  ...shelf('hardware-shop', 2, {
    'last-word': ['The Last Word', 6, 'smug', '#c9a0dc', 'You may have it.'],
    'pickled-echo': ['Pickled Echo', 7, 'hiccupy', '#b5d97a', 'Repeats on you. Repeats on you.'],
  }),
  ...shelf('hardware-shop', 3, {
    'roundabout-jam': ['Roundabout Jam', 8, 'dizzy', '#f7a8d0', 'Give way to jam from the right.'],
  }),
  ...shelf('hardware-shop', 4, {
    'dragon-sigh': ['Dragon Sigh', 10, 'toasty', '#f2994a', 'Not angry, just disappointed.'],
  }),
  ...shelf('boutique', 5, {
    'hold-music': ['Hold Music', 12, 'beige', '#d6c7a8', 'Your tub is important to us.'],
    'cloud-trimmings': ['Cloud Trimmings', 16, 'floaty', '#a5b4fc', 'Swept up after the sky has its hair done.'],
  }),
  ...shelf('boutique', 6, {
    'butler-dust': ['Butler Dust', 20, 'dapper', '#d4a24c', 'What he was removing all those years.'],
  }),
  ...shelf('boutique', 7, {
    'moon-crumbs': ['Moon Crumbs', 26, 'glowing', '#b8f55a', 'Where the rest of it goes each month.'],
  }),
  ...shelf('', NEVER_ON_SALE, {
    'standing-ovation': ['Standing Ovation', 60, 'legendary', '#ffab40', 'Keep upright.'],
    'unicorn-receipt': ['Unicorn’s Receipt', 60, 'rainbow', '#ff7eb6', 'Proof of purchase, if of nothing else.'],
    'next-week': ['A Slice of Next Week', 60, 'prophetic', '#4fd6b8', 'Best before it was made.'],
  }),
]);

/** What only a night run brings. */
export const CONTRABAND = ADDITIVES.all.filter(({ rank }) => rank === NEVER_ON_SALE);
