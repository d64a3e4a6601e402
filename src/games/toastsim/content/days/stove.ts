import type { Order, TicketOrder } from '../../sim/orders/ticket';
import type { DonenessId } from '../stove/steak';
import type { Day, PracticeDish } from './day';
import { toastOrders } from './toast';

/** How a customer might ask for each jar without knowing its name. */
export const MUSTARD_CLUES = {
  english: 'the hot one',
  dijon: 'the smooth French one',
  wholegrain: 'the one with the bits',
  american: 'like on a hot dog',
};

type Mustard = keyof typeof MUSTARD_CLUES;

const SEASONED: Order = { kind: 'salt', seasoned: true, flakes: false };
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

const PLAIN_STEAK: TicketOrder = {
  title: 'Rib eye',
  note: 'Get it out of the fridge and let it come round, love. And no cutting till it’s had a sit.',
  orders: steakOrders('medium', 'dijon', { coached: true }),
};

const STEAK_AND_TOAST: TicketOrder = {
  title: 'The rib eye, with toast',
  note: 'Steak out first, love, it’s perishing in there. And he wants it all hot, and he wants it now.',
  orders: [...steakOrders('medium', 'english', { flakes: true, implied: true }), ...BUTTERED_TOAST],
};

export const STOVE_DAYS: readonly Day[] = [
  {
    id: '13',
    title: 'The prep bench',
    brief: 'Dice an onion with straight, even strokes. The longer you take, the less you will see.',
    tickets: [ONION],
  },
  {
    id: '14',
    title: 'Bruschetta',
    brief: 'The oven is hotter at the back. And he judges all your chopping by the worst of it.',
    tickets: [BRUSCHETTA],
  },
  {
    id: 'salt',
    title: 'A pinch of salt',
    brief: 'Table salt is for cooking, and flakes are for finishing. A dose is three pinches.',
    tickets: [SALTED_TOAST],
  },
  {
    id: 'mushrooms',
    title: 'The pan',
    brief: 'Iron is slow, and butter has no meter. Watch it, listen to it, and go in on the foam.',
    tickets: [FRIED_MUSHROOMS],
  },
  {
    id: 'steak',
    title: 'One steak, in peace',
    brief: 'Season, cook, rest, cut, pair. Five acts, and nothing else on the rail.',
    tickets: [PLAIN_STEAK],
  },
  {
    id: '15',
    title: 'The rib eye',
    brief:
      'Nothing here is new but the order you do it in. Search the drawer while the steak warms, and make the toast while it rests.',
    tickets: [STEAK_AND_TOAST],
  },
];

export const STOVE_PRACTICE: readonly PracticeDish[] = [
  { title: 'Onion', blurb: 'Straight strokes, even dice, and tears.', tickets: [ONION] },
  { title: 'Bruschetta', blurb: 'Roast, chop twice, toast and heap.', tickets: [BRUSCHETTA] },
  { title: 'Salt', blurb: 'Flakes at the pass, on buttered toast.', tickets: [SALTED_TOAST] },
  { title: 'Mushrooms', blurb: 'Foaming butter, and the flip.', tickets: [FRIED_MUSHROOMS] },
  { title: 'Bell pepper', blurb: 'Wet, slow to brown, and spiteful.', tickets: [FRIED_PEPPER] },
  { title: 'Rib eye', blurb: 'Season, cook, rest, cut and pair.', tickets: [PLAIN_STEAK] },
];
