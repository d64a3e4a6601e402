import type { Order, TicketOrder } from '../../sim/shift/ticket';
import type { BreadId } from '../jobs/toast/breads';
import type { SpreadId } from '../jobs/toast/spreads';
import type { DarknessId } from '../jobs/toast/toaster';
import {
  BUTTERED_TOAST,
  CHEESE,
  FLAKES,
  JUICE,
  MUSHROOMS,
  PEPPER,
  SEASONED,
  steakOrders,
  toastOrders,
  type Toast,
} from './orders';

const JARS: SpreadId[] = ['peanut', 'jam', 'mitey'];

function toast(
  bread: BreadId,
  darkness: DarknessId,
  spread: SpreadId,
  rest: Partial<Toast> = {},
): Order[] {
  return toastOrders({ bread, darkness, spread, ...rest });
}

/** A riddle must be solved at the bench too, so it stands between two jars that are not the answer. */
function riddle(...[bread, darkness, spread, rest]: Parameters<typeof toast>): Order[] {
  const [left, right] = JARS.filter((jar) => jar !== spread);
  return toast(bread, darkness, spread, { pots: [left!, spread, right!], ...rest });
}

/** Every ticket that is the same each time. */
// prettier-ignore
export const DISHES = {
  'first-toast': toast('white', 'golden', 'soft-butter'),
  'proper-knife': toast('white', 'golden', 'soft-butter', { utensil: 'butter-knife' }),
  sourdough: toast('sourdough', 'dark', 'soft-butter', { utensil: 'dinner-knife' }),
  'anniversary-jam': toast('multigrain', 'golden', 'jam', { amount: 'thick', pots: ['peanut', 'jam', 'soft-butter'], utensil: 'jam-spoon' }),
  'cold-butter': toast('white', 'golden', 'fridge-butter', { utensil: 'butter-knife' }),
  'raisin-toast': toast('raisin', 'dark', 'bench-butter', { hatesChar: true, amount: 'thin', utensil: 'palette-knife' }),
  mitey: toast('white', 'golden', 'mitey', { amount: 'scrape', pots: ['jam', 'mitey', 'peanut'], utensil: 'dinner-knife' }),
  'his-half': toast('multigrain', 'dark', 'peanut', { pots: JARS, utensil: 'palette-knife' }),
  'her-half': toast('white', 'pale', 'jam', { amount: 'thin', pots: JARS, utensil: 'teaspoon' }),
  brie: toast('sourdough', 'golden', 'brie', { amount: 'thick', pots: ['jam', 'brie', 'soft-butter'], utensil: 'cheese-knife' }),
  doorstop: toast('white', 'golden', 'bench-butter', { cut: 'doorstop', utensil: 'butter-knife' }),
  vitamins: [JUICE, ...toast('multigrain', 'golden', 'peanut', { amount: 'thin', pots: ['mitey', 'peanut', 'jam'], utensil: 'dessert-spoon' })],
  cheddar: [CHEESE, ...toast('sourdough', 'golden', 'soft-butter', { amount: 'thin', utensil: 'fish-knife' })],
  onion: [{ kind: 'chop', item: 'onion' }],
  bruschetta: [{ kind: 'roast' }, { kind: 'chop', item: 'tomato' }, { kind: 'chop', item: 'onion' }, ...toastOrders({ bread: 'sourdough', darkness: 'golden' }), { kind: 'topping', bread: 'sourdough' }],
  'salted-toast': [...BUTTERED_TOAST, FLAKES],
  mushrooms: [SEASONED, MUSHROOMS],
  pepper: [SEASONED, PEPPER],
  'plain-steak': steakOrders('medium', 'dijon'),
  'rib-eye': [...steakOrders('medium', 'english', { flakes: true, implied: true }), ...BUTTERED_TOAST],
  forked: toast('multigrain', 'golden', 'jam', { amount: 'thin', pots: JARS, utensil: 'pickle-fork' }),
  capers: toast('sourdough', 'golden', 'brie', { utensil: 'fish-knife', garnish: 'capers' }),
  'pepper-toast': [SEASONED, PEPPER, ...toast('multigrain', 'dark', 'bench-butter')],
  'well-done': steakOrders('well-done', 'american', { implied: true }),
  wasabi: toast('white', 'pale', 'soft-butter', { cut: 'thin', amount: 'thin', garnish: 'wasabi' }),
  'full-breakfast': [JUICE, SEASONED, MUSHROOMS, ...toast('white', 'dark', 'fridge-butter', { cut: 'medium' })],
  blank: toast('white', 'dark', 'soft-butter', { amount: 'thin', pots: ['jam', 'soft-butter', 'mitey'] }),

  'practice-drawer': toast('white', 'golden', 'jam', { utensil: 'pickle-fork' }),
  'practice-loaf': toast('sourdough', 'golden', 'soft-butter', { cut: 'medium' }),
  juice: [JUICE],
  cheese: [CHEESE],

  terminus: riddle('white', 'dark', 'soft-butter'),
  'top-deck': riddle('white', 'pale', 'jam', { amount: 'thick' }),
  'night-bus': riddle('multigrain', 'dark', 'mitey', { amount: 'scrape' }),
  anaemic: riddle('multigrain', 'pale', 'soft-butter'),
  'plaster-cast': riddle('white', 'golden', 'peanut', { amount: 'thick' }),
  transfusion: [JUICE, ...riddle('sourdough', 'golden', 'jam', { amount: 'thin' })],
  lent: riddle('sourdough', 'pale', 'bench-butter', { amount: 'thin' }),
  harvest: riddle('multigrain', 'golden', 'jam', { amount: 'thick' }),
  evensong: riddle('raisin', 'dark', 'soft-butter', { amount: 'thin', hatesChar: true }),
  'fair-moderate': riddle('sourdough', 'golden', 'soft-butter'),
  icing: riddle('multigrain', 'dark', 'fridge-butter', { amount: 'thin' }),
  biscay: riddle('white', 'golden', 'brie', { amount: 'thick' }),
  'one-nil': riddle('white', 'pale', 'jam', { amount: 'thin' }),
  'hat-trick': riddle('multigrain', 'golden', 'peanut', { amount: 'thick' }),
  'extra-time': riddle('raisin', 'dark', 'jam'),
  money: riddle('raisin', 'golden', 'soft-butter', { amount: 'thick' }),
  'dark-stranger': riddle('white', 'dark', 'peanut', { cut: 'doorstop', amount: 'thin' }),
  shadow: riddle('sourdough', 'pale', 'mitey', { amount: 'scrape' }),
} satisfies Record<string, Order[]>;

export type FixedDishId = keyof typeof DISHES;

/** Tickets whose orders are drawn, or chosen by the player. */
export const DRAWN_DISHES = [
  'toast',
  'sawn-toast',
  'toast-and-juice',
  'toast-and-cheese',
  'steak',
  'steak-and-mushrooms',
  'steak-and-toast',
  'walk-in',
  'practice-toast',
  'trial',
] as const;

export type DishId = FixedDishId | (typeof DRAWN_DISHES)[number];

/** The seconds within which he expects a dish, where the ticket says so. */
const DUE_SECONDS: Partial<Record<FixedDishId, number>> = {
  'rib-eye': 85,
  'pepper-toast': 70,
  'full-breakfast': 68,
};

export function ticketFor(dish: FixedDishId): TicketOrder {
  return { dish, orders: DISHES[dish], dueSeconds: DUE_SECONDS[dish] };
}
