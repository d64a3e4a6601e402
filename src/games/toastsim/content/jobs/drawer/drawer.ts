/** How a piece spreads, as multiples of the butter knife: its contact, its capacity and its pressure. */
export interface Blade {
  width: number;
  load: number;
  bite: number;
}

export interface Piece {
  name: string;
  set: 'cutlery' | 'mustard';
  /** Pieces of one family are easily mistaken for each other, and forgiven a little. */
  family: string;
  /** How to tell it from its neighbours. */
  tell: string;
  blade: Blade;
}

function cutlery(
  name: string,
  family: string,
  [width, load, bite]: [number, number, number],
  tell: string,
): Piece {
  return { name, set: 'cutlery', family, tell, blade: { width, load, bite } };
}

function mustard(name: string, tell: string): Piece {
  return { ...cutlery(name, 'mustard', [1, 1, 1], tell), set: 'mustard' };
}

export const PIECES = {
  'butter-knife': cutlery('butter knife', 'knife', [1, 1, 1], 'short, with a fat round blade'),
  'dinner-knife': cutlery(
    'dinner knife',
    'knife',
    [1.1, 0.9, 1.05],
    'long and straight, with a round tip',
  ),
  'steak-knife': cutlery(
    'steak knife',
    'knife',
    [0.8, 0.7, 1.35],
    'pointed and toothed, with a dark handle',
  ),
  'fish-knife': cutlery(
    'fish knife',
    'knife',
    [1.1, 1.1, 0.9],
    'a wide blade with a notch in its back',
  ),
  'cheese-knife': cutlery(
    'cheese knife',
    'knife',
    [0.85, 1.05, 1.15],
    'holes in the blade and a forked tip',
  ),
  'palette-knife': cutlery(
    'palette knife',
    'knife',
    [1.35, 0.85, 0.95],
    'a long blunt strip on a red handle',
  ),
  'dinner-fork': cutlery('dinner fork', 'fork', [0.7, 0.6, 1.2], 'long, with four tines'),
  'dessert-fork': cutlery('dessert fork', 'fork', [0.6, 0.5, 1.25], 'short, with three tines'),
  'pickle-fork': cutlery('pickle fork', 'fork', [0.45, 0.35, 1.4], 'thin, with two barbed tines'),
  teaspoon: cutlery('teaspoon', 'spoon', [0.7, 0.9, 0.85], 'the smallest spoon, with an oval bowl'),
  'soup-spoon': cutlery('soup spoon', 'spoon', [1, 1.7, 0.7], 'a big, perfectly round bowl'),
  'dessert-spoon': cutlery('dessert spoon', 'spoon', [0.9, 1.4, 0.8], 'a big oval bowl'),
  'jam-spoon': cutlery(
    'jam spoon',
    'spoon',
    [0.9, 1.35, 0.85],
    'a square bowl, like a little spade',
  ),
  'sundae-spoon': cutlery(
    'sundae spoon',
    'spoon',
    [0.6, 0.65, 0.9],
    'a tiny bowl on a very long stem',
  ),
  english: mustard('hot English mustard', 'small and fiercely yellow'),
  dijon: mustard('Dijon mustard', 'pale and smooth, under a black lid'),
  wholegrain: mustard('wholegrain mustard', 'squat and speckled with seeds'),
  american: mustard('American mustard', 'tall and bright, with a nozzle'),
} satisfies Record<string, Piece>;

export type PieceId = keyof typeof PIECES;

/** Nobody gets a piece out of the tangle faster than this. */
export const RUMMAGE_SECONDS = 0.5;

/** After this long, the help points at the piece. By then, cold butter is past spreading. */
export const MERCY_SECONDS = 25;
