import type { Order, TicketOrder } from '../../sim/shift/ticket';
import type { PieceId } from '../jobs/drawer/drawer';
import type { DonenessId } from '../jobs/steak/steak';
import type { CutId } from '../jobs/toast/bakery';
import type { BreadId } from '../jobs/toast/breads';
import type { AmountId, SpreadId } from '../jobs/toast/spreads';
import type { DarknessId } from '../jobs/toast/toaster';

export interface Toast {
  bread: BreadId;
  darkness: DarknessId;
  /** Without one, the toast never goes to the bench. */
  spread?: SpreadId;
  amount?: AmountId;
  /** What stands on the bench, if not the spread alone. */
  pots?: SpreadId[];
  /** Without one, the butter knife is already out. */
  utensil?: PieceId;
  hatesChar?: boolean;
  cut?: CutId;
}

/** Everything that one slice of toast takes. */
export function toastOrders(toast: Toast): Order[] {
  const { bread, darkness, spread, amount = 'regular', utensil, hatesChar = false } = toast;
  const topping = spread ? { spread, amount, pots: toast.pots ?? [spread] } : null;
  const orders: (Order | false)[] = [
    spread === 'brie' && { kind: 'fridge', item: 'brie' },
    { kind: 'toast', bread, darkness, hatesChar, topping, cut: toast.cut ?? null },
    utensil !== undefined && { kind: 'drawer', wanted: utensil },
  ];
  return orders.filter((order) => order !== false);
}

export const JUICE: Order = { kind: 'juice', halves: 2 };

export const CHEESE: Order = { kind: 'cheese' };

/** How a customer might ask for each jar without knowing its name. */
export const MUSTARD_CLUES = {
  english: 'the hot one',
  dijon: 'the smooth French one',
  wholegrain: 'the one with the bits',
  american: 'like on a hot dog',
};

type Mustard = keyof typeof MUSTARD_CLUES;

export const SEASONED: Order = { kind: 'salt', seasoned: true, flakes: false };

export const MUSHROOMS = { kind: 'fry', food: 'mushrooms' } as const;

interface Trimmings {
  flakes?: boolean;
  /** The ticket only hints at the mustard. */
  implied?: boolean;
  coached?: boolean;
}

export function steakOrders(
  doneness: DonenessId,
  mustard: Mustard,
  trimmings: Trimmings = {},
): Order[] {
  const { flakes = false, implied = false, coached = false } = trimmings;
  return [
    { kind: 'fridge', item: 'steak' },
    { kind: 'salt', seasoned: true, flakes },
    { kind: 'steak', doneness, coached },
    { kind: 'drawer', wanted: mustard, ...(implied && { clue: MUSTARD_CLUES[mustard] }) },
  ];
}

export const BUTTERED_TOAST = toastOrders({
  bread: 'white',
  darkness: 'golden',
  spread: 'soft-butter',
});

export const ONION: TicketOrder = {
  title: 'Diced onion',
  note: 'One onion, love, in nice even bits. Have a cry if you need one. We all do.',
  orders: [{ kind: 'chop', item: 'onion' }],
};

export const BRUSCHETTA: TicketOrder = {
  title: 'Bruschetta',
  note: 'It’s tomatoes on toast, love, but he’s been to Italy. Do the toast last or it goes cold.',
  orders: [
    { kind: 'roast' },
    { kind: 'chop', item: 'tomato' },
    { kind: 'chop', item: 'onion' },
    ...toastOrders({ bread: 'sourdough', darkness: 'golden' }),
    { kind: 'topping', bread: 'sourdough' },
  ],
};

export const SALTED_TOAST: TicketOrder = {
  title: 'Buttered toast',
  note: 'Just toast, love. There’s posh salt at the pass if you fancy. Three pinches, and not four.',
  orders: [...BUTTERED_TOAST, { kind: 'salt', seasoned: false, flakes: false }],
};

export const FRIED_MUSHROOMS: TicketOrder = {
  title: 'Mushrooms in butter',
  note: 'Salt them first, love, and wait for the foam. They’ve got two sides, same as everyone.',
  orders: [SEASONED, { ...MUSHROOMS, coached: true }],
};

export const FRIED_PEPPER: TicketOrder = {
  title: 'Fried bell pepper',
  note: 'They’re all water, love, and they spit. No higher than 6, I’ve just done that wall.',
  orders: [SEASONED, { kind: 'fry', food: 'pepper', coached: true }],
};

export const PLAIN_STEAK: TicketOrder = {
  title: 'Rib eye',
  note: 'Get it out of the fridge and let it come round, love. And no cutting till it’s had a sit.',
  orders: steakOrders('medium', 'dijon', { coached: true }),
};

export const STEAK_AND_TOAST: TicketOrder = {
  title: 'The rib eye, with toast',
  note: 'Steak out first, love, it’s perishing in there. And he wants it all hot, and he wants it now.',
  orders: [...steakOrders('medium', 'english', { flakes: true, implied: true }), ...BUTTERED_TOAST],
};
