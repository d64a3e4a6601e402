import type { Order, TicketOrder } from '../../sim/shift/ticket';
import type { PieceId } from '../jobs/drawer/drawer';
import type { AmountId, SpreadId } from '../jobs/toast/spreads';
import type { DarknessId } from '../jobs/toast/toaster';
import {
  BRUSCHETTA,
  BUTTERED_TOAST,
  CHEESE,
  FRIED_MUSHROOMS,
  FRIED_PEPPER,
  JUICE,
  MUSHROOMS,
  ONION,
  SALTED_TOAST,
} from './orders';

/** One kind of ticket that endless and daily orders may draw. The draw fills in a toast or a steak. */
export type Special =
  | { dish: 'toast'; title: string; sides: readonly Order[]; sawn?: boolean }
  | { dish: 'steak'; title: string; sides: readonly Order[] }
  | { dish: 'set'; ticket: TicketOrder };

/** The only dish that is fair beside any other, so a second ticket is always this. */
export const PLAIN_TOAST: Special = { dish: 'toast', title: 'Toast', sides: [] };

export const SPECIALS: readonly (readonly [weight: number, special: Special])[] = [
  [4, PLAIN_TOAST],
  [2, { dish: 'toast', title: 'Toast from the loaf', sides: [], sawn: true }],
  [1, { dish: 'toast', title: 'Toast and juice', sides: [JUICE] }],
  [1, { dish: 'toast', title: 'Toast with cheddar', sides: [CHEESE] }],
  [0.5, { dish: 'set', ticket: ONION }],
  [1, { dish: 'set', ticket: BRUSCHETTA }],
  [0.5, { dish: 'set', ticket: SALTED_TOAST }],
  [0.5, { dish: 'set', ticket: FRIED_MUSHROOMS }],
  [0.5, { dish: 'set', ticket: FRIED_PEPPER }],
  [0.8, { dish: 'steak', title: 'Rib eye', sides: [] }],
  [0.8, { dish: 'steak', title: 'Rib eye and mushrooms', sides: [MUSHROOMS] }],
  [0.8, { dish: 'steak', title: 'Rib eye and toast', sides: BUTTERED_TOAST }],
];

export const CHANCES = { secondTicket: 0.35, hatesChar: 0.3, flakes: 0.5, impliedMustard: 0.5 };

/** A bench gets at most one of the butters. What is listed twice comes up twice as often. */
export const TOAST_CHOICES = {
  butters: ['soft-butter', 'bench-butter', 'fridge-butter'] satisfies SpreadId[],
  otherPots: ['jam', 'peanut', 'mitey', 'brie'] satisfies SpreadId[],
  darkness: ['pale', 'golden', 'golden', 'dark'] satisfies DarknessId[],
  amounts: ['thin', 'regular', 'thick'] satisfies AmountId[],
};

export const UTENSILS: readonly PieceId[] = [
  'butter-knife',
  'dinner-knife',
  'fish-knife',
  'cheese-knife',
  'palette-knife',
  'steak-knife',
  'dessert-fork',
  'dinner-fork',
  'teaspoon',
  'jam-spoon',
  'soup-spoon',
  'sundae-spoon',
];

export const TOAST_NOTES = [
  'He says the usual. He’s never had it before in his life, love.',
  'He’s in a good mood. You won’t be able to tell, love.',
  'He’s sharpened the pencil at both ends, love.',
  'It’s raining, and he’s come without a hat. Be kind, love.',
  'He asked if you were still here. I think he meant it nicely, love.',
  'Read it twice, love. I only wrote it once.',
  'He’s done the crossword, so you have his full attention, love.',
  'Quick as you like, love. Quicker, ideally.',
];

export const STEAK_NOTES = [
  'Out of the fridge first, love. You know how he is about a cold middle.',
  'He’s tucked his napkin in already, love, so don’t let it sit all day.',
  'It’s somebody’s birthday, love. Not his, but he’s having the steak.',
  'That’s the last one till Friday, love. No pressure.',
];
