import type { Order, TicketOrder } from '../../sim/shift/ticket';
import {
  BRUSCHETTA,
  CHEESE,
  FRIED_MUSHROOMS,
  JUICE,
  ONION,
  PLAIN_STEAK,
  SALTED_TOAST,
  STEAK_AND_TOAST,
  toastOrders,
  type Toast,
} from './orders';

export function ticket(title: string, note: string, toast: Toast, ...sides: Order[]): TicketOrder {
  return { title, note, orders: [...sides, ...toastOrders(toast)] };
}

/** The campaign, in order. */
export const DAYS: readonly Day[] = [
  {
    id: '1',
    title: 'Toast',
    brief: 'The man at table one has scored toast for thirty-one years. Make him some.',
    tickets: [
      ticket(
        'Buttered toast',
        'White, golden, butter. Nobody has ever pleased him, love, so just enjoy it.',
        {
          bread: 'white',
          darkness: 'golden',
          spread: 'soft-butter',
        },
      ),
    ],
  },
  {
    id: '2',
    title: 'The drawer',
    brief: 'Somebody has put the butter knife away. The toast cools while you look.',
    tickets: [
      ticket(
        'Buttered toast',
        'Same again, but he wants the proper knife. He can tell, love. Don’t ask me how.',
        {
          bread: 'white',
          darkness: 'golden',
          spread: 'soft-butter',
          utensil: 'butter-knife',
        },
      ),
    ],
  },
  {
    id: '3',
    title: 'Other breads',
    brief: 'Sourdough is wet. It does nothing for ages, and then it does it all at once.',
    tickets: [
      ticket('Sourdough', 'Sourdough, dark, and he’s got a bus to catch, love.', {
        bread: 'sourdough',
        darkness: 'dark',
        spread: 'soft-butter',
        utensil: 'dinner-knife',
      }),
    ],
  },
  {
    id: '4',
    title: 'How much',
    brief: 'One full knife is thin, two are regular, three are thick. Mind which jar.',
    tickets: [
      ticket(
        'Jam on multigrain',
        'Jam, and be generous. It would have been their anniversary, love.',
        {
          bread: 'multigrain',
          darkness: 'golden',
          spread: 'jam',
          amount: 'thick',
          pots: ['peanut', 'jam', 'soft-butter'],
          utensil: 'jam-spoon',
        },
      ),
    ],
  },
  {
    id: '5',
    title: 'Fridge butter',
    brief: 'Cold butter needs hot toast and a steeper knife. Dawdle, and no angle will do.',
    tickets: [
      ticket(
        'Cold butter',
        'I left the butter in the fridge. You could lay a patio with it. Sorry, love.',
        {
          bread: 'white',
          darkness: 'golden',
          spread: 'fridge-butter',
          utensil: 'butter-knife',
        },
      ),
    ],
  },
  {
    id: '6',
    title: 'No burnt bits',
    brief: 'Sugar makes raisin bread early. Turn the dial down, or be ready to scrape.',
    tickets: [
      ticket(
        'Raisin toast',
        'Dark, but not one speck of black. He’s brought the magnifying glass, love.',
        {
          bread: 'raisin',
          darkness: 'dark',
          hatesChar: true,
          spread: 'bench-butter',
          amount: 'thin',
          utensil: 'palette-knife',
        },
      ),
    ],
  },
  {
    id: '7',
    title: 'MITEY',
    brief: 'Lay it on, then take nearly all of it off again. The toast must show through.',
    tickets: [
      ticket(
        'MITEY on white',
        'Just a scrape. The last lad did it like jam, and we had to open a window, love.',
        {
          bread: 'white',
          darkness: 'golden',
          spread: 'mitey',
          amount: 'scrape',
          pots: ['jam', 'mitey', 'peanut'],
          utensil: 'dinner-knife',
        },
      ),
    ],
  },
  {
    id: '8',
    title: 'Two tickets',
    brief: 'Both plates must go out within half a minute of each other. The toaster has two slots.',
    tickets: [
      ticket('Peanut butter', 'One for him, love, and don’t let it sit.', {
        bread: 'multigrain',
        darkness: 'dark',
        spread: 'peanut',
        pots: ['peanut', 'jam', 'mitey'],
        utensil: 'palette-knife',
      }),
      ticket(
        'Jam, pale',
        'And one for the empty chair. He eats that too. We don’t mention it, love.',
        {
          bread: 'white',
          darkness: 'pale',
          spread: 'jam',
          amount: 'thin',
          pots: ['peanut', 'jam', 'mitey'],
          utensil: 'teaspoon',
        },
      ),
    ],
  },
  {
    id: '9',
    title: 'Brie',
    brief: 'Brie will not be hurried. Get it out of the fridge before you do anything else.',
    tickets: [
      ticket(
        'Brie on sourdough',
        'He’s been to Calais and come back with ideas. Cheese out first, love.',
        {
          bread: 'sourdough',
          darkness: 'golden',
          spread: 'brie',
          amount: 'thick',
          pots: ['jam', 'brie', 'soft-butter'],
          utensil: 'cheese-knife',
        },
      ),
    ],
  },
  {
    id: '10',
    title: 'The bakery',
    brief: 'The bread comes whole now. Saw it straight: a wedge burns at its thin end.',
    tickets: [
      ticket('A doorstop', 'The slicer’s packed in. He wants it thick enough to stand on, love.', {
        bread: 'white',
        cut: 'doorstop',
        darkness: 'golden',
        spread: 'bench-butter',
        utensil: 'butter-knife',
      }),
    ],
  },
  {
    id: '11',
    title: 'The juicer',
    brief: 'Press and twist. Too gentle leaves juice behind, and too hard sends pips after it.',
    tickets: [
      ticket(
        'Toast and juice',
        'Doctor says vitamins. Juice first, love: it doesn’t go cold.',
        {
          bread: 'multigrain',
          darkness: 'golden',
          spread: 'peanut',
          amount: 'thin',
          pots: ['mitey', 'peanut', 'jam'],
          utensil: 'dessert-spoon',
        },
        JUICE,
      ),
    ],
  },
  {
    id: '12',
    title: 'The grater',
    brief: 'As the cheese gets shorter, your knuckles get nearer. Slow down in time.',
    tickets: [
      ticket(
        'Toast with cheddar',
        'Right down to the stub, and we’re out of plasters, love.',
        {
          bread: 'sourdough',
          darkness: 'golden',
          spread: 'soft-butter',
          amount: 'thin',
          utensil: 'fish-knife',
        },
        CHEESE,
      ),
    ],
  },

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

export interface Day {
  /** Saves keep best grades under it. A numbered day's id is its number; any other is a lesson. */
  id: string;
  title: string;
  /** The day's one new pressure, in a sentence or two. */
  brief: string;
  tickets: readonly TicketOrder[];
}
