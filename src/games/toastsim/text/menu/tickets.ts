import type { DeepReadonly } from '../../../../core/deep-readonly';
import type { DishId } from '../../content/menu/dishes';
import { PRACTICE_DISHES } from '../../content/menu/practice';
import type { Ticket } from '../../sim/shift/ticket';
import type { State } from '../../sim/state';
import { customerOf, isRiddle, RIDDLES, type RiddleId } from '../customers';
import { inTurn } from '../format';
import type { TicketLine } from '../jobs/job';
import { textOf } from '../jobs/registry';

const TOAST_NOTES = [
  'He says the usual. He’s never had it before in his life, love.',
  'He’s in a good mood. You won’t be able to tell, love.',
  'He’s sharpened the pencil at both ends, love.',
  'It’s raining, and he’s come without a hat. Be kind, love.',
  'He asked if you were still here. I think he meant it nicely, love.',
  'Read it twice, love. I only wrote it once.',
  'He’s done the crossword, so you have his full attention, love.',
  'Quick as you like, love. Quicker, ideally.',
];

const STEAK_NOTES = [
  'Out of the fridge first, love. You know how he is about a cold middle.',
  'He’s tucked his napkin in already, love, so don’t let it sit all day.',
  'It’s somebody’s birthday, love. Not his, but he’s having the steak.',
  'That’s the last one till Friday, love. No pressure.',
];

const UNHURRIED = 'Take your time, love.';

/** Each dish's title, and the notes from the front of house that may come with it. */
// prettier-ignore
export const DISH_TEXTS: Record<Exclude<DishId, RiddleId | 'walk-in'>, readonly [title: string, ...notes: string[]]> = {
  'first-toast': ['Buttered toast', 'White, golden, butter. Nobody has ever pleased him, love, so just enjoy it.'],
  'proper-knife': ['Buttered toast', 'Same again, but he wants the proper knife. He can tell, love. Don’t ask me how.'],
  sourdough: ['Sourdough', 'Sourdough, dark, and he’s got a bus to catch, love.'],
  'anniversary-jam': ['Jam on multigrain', 'Jam, and be generous. It would have been their anniversary, love.'],
  'cold-butter': ['Cold butter', 'I left the butter in the fridge. You could lay a patio with it. Sorry, love.'],
  'raisin-toast': ['Raisin toast', 'Dark, but not one speck of black. He’s brought the magnifying glass, love.'],
  mitey: ['MITEY on white', 'Just a scrape. The last lad did it like jam, and we had to open a window, love.'],
  'his-half': ['Peanut butter', 'One for him, love, and don’t let it sit.'],
  'her-half': ['Jam, pale', 'And one for the empty chair. He eats that too. We don’t mention it, love.'],
  brie: ['Brie on sourdough', 'He’s been to Calais and come back with ideas. Cheese out first, love.'],
  doorstop: ['A doorstop', 'The slicer’s packed in. He wants it thick enough to stand on, love.'],
  vitamins: ['Toast and juice', 'Doctor says vitamins. Juice first, love: it doesn’t go cold.'],
  cheddar: ['Toast with cheddar', 'Right down to the stub, and we’re out of plasters, love.'],
  onion: ['Diced onion', 'One onion, love, in nice even bits. Have a cry if you need one. We all do.'],
  bruschetta: ['Bruschetta', 'It’s tomatoes on toast, love, but he’s been to Italy. Do the toast last or it goes cold.'],
  'salted-toast': ['Buttered toast', 'Just toast, love. There’s posh salt at the pass if you fancy. Three pinches, and not four.'],
  mushrooms: ['Mushrooms in butter', 'Salt them first, love, and wait for the foam. They’ve got two sides, same as everyone.'],
  pepper: ['Fried bell pepper', 'They’re all water, love, and they spit. No higher than 6, I’ve just done that wall.'],
  'plain-steak': ['Rib eye', 'Get it out of the fridge and let it come round, love. And no cutting till it’s had a sit.'],
  'rib-eye': ['The rib eye, with toast', 'Steak out first, love, it’s perishing in there. And he wants it all hot, and he wants it now.'],
  forked: ['Jam, by fork', 'They went camping once and forgot the knives. He’s been thinking about it, love.'],
  capers: ['Brie and capers', 'He found the jar at the back of her cupboard. They don’t go off, love. I asked.'],
  'pepper-toast': ['Pepper on toast', 'He’s got the solicitor at ten, love. It’s about the house.'],
  'well-done': ['Rib eye, well done', 'It’s how she had hers. He says he’d like to understand it, love.'],
  wasabi: ['Toast with wasabi', 'His nephew sent it from Osaka. He’s never tried a new thing in his life, love.'],
  'full-breakfast': ['The full breakfast', 'He says he’s hungry. Eleven months, love, and he’s never once said he’s hungry.'],
  blank: ['', ''],
  'practice-drawer': ['The drawer', UNHURRIED],
  'practice-loaf': ['The loaf', UNHURRIED],
  'practice-toast': ['Toast', UNHURRIED],
  juice: ['Orange juice', 'Mind your eyes, love.'],
  cheese: ['Grated cheddar', 'Mind your fingers, love.'],
  trial: ['A trial', 'For science, love.'],
  toast: ['Toast', ...TOAST_NOTES],
  'sawn-toast': ['Toast from the loaf', ...TOAST_NOTES],
  'toast-and-juice': ['Toast and juice', ...TOAST_NOTES],
  'toast-and-cheese': ['Toast with cheddar', ...TOAST_NOTES],
  steak: ['Rib eye', ...STEAK_NOTES],
  'steak-and-mushrooms': ['Rib eye and mushrooms', ...STEAK_NOTES],
  'steak-and-toast': ['Rib eye and toast', ...STEAK_NOTES],
};

export const PRACTICE_TEXTS: Record<
  (typeof PRACTICE_DISHES)[number],
  [title: string, blurb: string]
> = {
  'practice-drawer': ['The drawer', 'Find the pickle fork.'],
  'practice-loaf': ['The loaf', 'Saw your own slice.'],
  juice: ['The juicer', 'Press and twist.'],
  cheese: ['The grater', 'Keep your knuckles.'],
  onion: ['Onion', 'Straight strokes, even dice, and tears.'],
  bruschetta: ['Bruschetta', 'Roast, chop twice, toast and heap.'],
  'salted-toast': ['Salt', 'Flakes at the pass, on buttered toast.'],
  capers: ['Capers', 'Count them onto brie.'],
  wasabi: ['Wasabi', 'One squeeze too many.'],
  mushrooms: ['Mushrooms', 'Foaming butter, and the flip.'],
  pepper: ['Bell pepper', 'Wet, slow to brown, and spiteful.'],
  'plain-steak': ['Rib eye', 'Season, cook, rest, cut and pair.'],
  'well-done': ['Well done', 'Right through, and not burnt.'],
};

export interface TicketText {
  title: string;
  note: string;
  lines: TicketLine[];
  /** The note is the order itself. */
  riddle?: boolean;
}

const IN_THE_BOOK: TicketLine = { label: 'The rest', value: 'in the book' };

/** A riddle comes with its meaning the first time, and whenever the help is on. */
export function ticketText(
  { dish, note, works }: DeepReadonly<Ticket>,
  { heard, shift }: DeepReadonly<State>,
): TicketText {
  const lines = dish === 'blank' ? [] : works.flatMap((work) => textOf(work).describe(work));
  const { name } = customerOf({ dish, note });
  if (isRiddle(dish)) {
    const plain = shift.help || !heard.includes(dish);
    return {
      title: name,
      riddle: true,
      note: `“${RIDDLES[dish]}”`,
      lines: plain ? lines : [...lines.filter(({ secret }) => !secret), IN_THE_BOOK],
    };
  }
  const [title, ...notes] = dish === 'walk-in' ? [name, ''] : DISH_TEXTS[dish];
  return { title, note: inTurn(notes, note), lines };
}
