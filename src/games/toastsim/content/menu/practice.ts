import type { TicketOrder } from '../../sim/shift/ticket';
import { ticket } from './days';
import {
  BRUSCHETTA,
  CHEESE,
  FRIED_MUSHROOMS,
  FRIED_PEPPER,
  JUICE,
  ONION,
  PLAIN_STEAK,
  SALTED_TOAST,
  type Toast,
} from './orders';

function practice(title: string, blurb: string, toast: Toast): PracticeDish {
  return { title, blurb, tickets: [ticket(title, 'Take your time, love.', toast)] };
}

export const PRACTICE_DISHES: readonly PracticeDish[] = [
  practice('The drawer', 'Find the pickle fork.', {
    bread: 'white',
    darkness: 'golden',
    spread: 'jam',
    utensil: 'pickle-fork',
  }),
  practice('The loaf', 'Saw your own slice.', {
    bread: 'sourdough',
    cut: 'medium',
    darkness: 'golden',
    spread: 'soft-butter',
  }),
  {
    title: 'The juicer',
    blurb: 'Press and twist.',
    tickets: [{ title: 'Orange juice', note: 'Mind your eyes, love.', orders: [JUICE] }],
  },
  {
    title: 'The grater',
    blurb: 'Keep your knuckles.',
    tickets: [{ title: 'Grated cheddar', note: 'Mind your fingers, love.', orders: [CHEESE] }],
  },

  { title: 'Onion', blurb: 'Straight strokes, even dice, and tears.', tickets: [ONION] },
  { title: 'Bruschetta', blurb: 'Roast, chop twice, toast and heap.', tickets: [BRUSCHETTA] },
  { title: 'Salt', blurb: 'Flakes at the pass, on buttered toast.', tickets: [SALTED_TOAST] },
  { title: 'Mushrooms', blurb: 'Foaming butter, and the flip.', tickets: [FRIED_MUSHROOMS] },
  { title: 'Bell pepper', blurb: 'Wet, slow to brown, and spiteful.', tickets: [FRIED_PEPPER] },
  { title: 'Rib eye', blurb: 'Season, cook, rest, cut and pair.', tickets: [PLAIN_STEAK] },
];

export interface PracticeDish {
  title: string;
  blurb: string;
  tickets: readonly TicketOrder[];
}
