import type { Order } from '../../sim/shift/ticket';
import type { PieceId } from '../jobs/drawer/drawer';
import type { GarnishId } from '../jobs/salt/salt';
import type { BreadId } from '../jobs/toast/breads';
import type { SpreadId } from '../jobs/toast/spreads';
import type { DishId, FixedDishId } from './dishes';
import { BUTTERED_TOAST, CHEESE, JUICE, MUSHROOMS, PEPPER, SEASONED } from './orders';

/** One kind of ticket that can be drawn. The draw fills in its toast or its steak. */
export type Special =
  | { dish: DishId; main: 'toast' | 'steak'; sides: readonly Order[]; sawn?: boolean }
  | { dish: FixedDishId; main?: undefined };

export const PLAIN_TOAST: Special = { dish: 'toast', main: 'toast', sides: [] };
const SAWN_TOAST: Special = { dish: 'sawn-toast', main: 'toast', sides: [], sawn: true };
const STEAK: Special = { dish: 'steak', main: 'steak', sides: [] };
const STEAK_AND_MUSHROOMS: Special = {
  dish: 'steak-and-mushrooms',
  main: 'steak',
  sides: [MUSHROOMS],
};

/** What he may fancy on one of his usual days. */
export const SPECIALS: readonly (readonly [weight: number, special: Special])[] = [
  [2, PLAIN_TOAST],
  [2, SAWN_TOAST],
  [1, { dish: 'toast-and-juice', main: 'toast', sides: [JUICE] }],
  [1, { dish: 'toast-and-cheese', main: 'toast', sides: [CHEESE] }],
  [0.5, { dish: 'onion' }],
  [1, { dish: 'bruschetta' }],
  [0.5, { dish: 'salted-toast' }],
  [0.5, { dish: 'mushrooms' }],
  [0.5, { dish: 'pepper' }],
  [0.8, STEAK],
  [0.8, STEAK_AND_MUSHROOMS],
  [0.8, { dish: 'steak-and-toast', main: 'steak', sides: BUTTERED_TOAST }],
];

/** The daily order takes one from each course. */
export const COURSES: readonly (readonly Special[])[] = [
  [
    { dish: 'juice' },
    { dish: 'cheese' },
    { dish: 'onion' },
    { dish: 'mushrooms' },
    { dish: 'pepper' },
  ],
  [PLAIN_TOAST, SAWN_TOAST],
  [STEAK, STEAK, STEAK_AND_MUSHROOMS, { dish: 'bruschetta' }],
];

export const CHANCES = {
  secondTicket: 0.35,
  hatesChar: 0.3,
  flakes: 0.5,
  impliedMustard: 0.5,
  garnish: 0.2,
  drawer: 0.6,
};

export const MUSTARDS: readonly PieceId[] = ['english', 'dijon', 'wholegrain', 'american'];

/** A ticket picks one of this many notes, and the text has as many to offer as it likes. */
export const NOTE_CHOICES = 24;

/** The level from which each thing is on the menu. The campaign's services climb through them. */
export const MENU_LEVELS = {
  breads: { white: 1, multigrain: 1, sourdough: 1, raisin: 3 } satisfies Record<BreadId, number>,
  spreads: {
    'soft-butter': 1,
    jam: 2,
    peanut: 2,
    'bench-butter': 2,
    'fridge-butter': 2,
    mitey: 3,
    brie: 4,
  } satisfies Record<SpreadId, number>,
  families: { knife: 1, spoon: 2, fork: 8 } as Record<string, number>,
  garnishes: { capers: 9, wasabi: 12 } satisfies Record<GarnishId, number>,
  amounts: 2,
  hatesChar: 3,
  all: 12,
};

/** What a stranger may have with toast, or in place of it. */
export const WALK_INS: readonly (readonly [level: number, weight: number, special: Special])[] = [
  [1, 10, PLAIN_TOAST],
  [5, 1.5, SAWN_TOAST],
  [5, 1.5, { ...PLAIN_TOAST, sides: [JUICE] }],
  [6, 1, { ...PLAIN_TOAST, sides: [CHEESE] }],
  [7, 2, { ...PLAIN_TOAST, sides: [SEASONED, MUSHROOMS] }],
  [10, 1, { ...PLAIN_TOAST, sides: [SEASONED, PEPPER] }],
  [11, 0.6, STEAK],
];
