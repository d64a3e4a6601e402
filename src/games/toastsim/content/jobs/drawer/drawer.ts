export interface Piece {
  name: string;
  set: 'cutlery' | 'mustard';
  /** Pieces of one family are easily mistaken for each other, and forgiven a little. */
  family: string;
  /** How to tell it from its neighbours. */
  tell: string;
}

function cutlery(name: string, family: string, tell: string): Piece {
  return { name, set: 'cutlery', family, tell };
}

function mustard(name: string, tell: string): Piece {
  return { name, set: 'mustard', family: 'mustard', tell };
}

export const PIECES = {
  'butter-knife': cutlery('butter knife', 'knife', 'short, with a fat round blade'),
  'dinner-knife': cutlery('dinner knife', 'knife', 'long and straight, with a round tip'),
  'steak-knife': cutlery('steak knife', 'knife', 'pointed and toothed, with a dark handle'),
  'fish-knife': cutlery('fish knife', 'knife', 'a wide blade with a notch in its back'),
  'cheese-knife': cutlery('cheese knife', 'knife', 'holes in the blade and a forked tip'),
  'palette-knife': cutlery('palette knife', 'knife', 'a long blunt strip on a red handle'),
  'dinner-fork': cutlery('dinner fork', 'fork', 'long, with four tines'),
  'dessert-fork': cutlery('dessert fork', 'fork', 'short, with three tines'),
  'pickle-fork': cutlery('pickle fork', 'fork', 'thin, with two barbed tines'),
  teaspoon: cutlery('teaspoon', 'spoon', 'the smallest spoon, with an oval bowl'),
  'soup-spoon': cutlery('soup spoon', 'spoon', 'a big, perfectly round bowl'),
  'dessert-spoon': cutlery('dessert spoon', 'spoon', 'a big oval bowl'),
  'jam-spoon': cutlery('jam spoon', 'spoon', 'a square bowl, like a little spade'),
  'sundae-spoon': cutlery('sundae spoon', 'spoon', 'a tiny bowl on a very long stem'),
  english: mustard('hot English mustard', 'small and fiercely yellow'),
  dijon: mustard('Dijon mustard', 'pale and smooth, under a black lid'),
  wholegrain: mustard('wholegrain mustard', 'squat and speckled with seeds'),
  american: mustard('American mustard', 'tall and bright, with a nozzle'),
} satisfies Record<string, Piece>;

export type PieceId = keyof typeof PIECES;

/** Nobody gets a piece out of the tangle faster than this. */
export const RUMMAGE_SECONDS = 0.5;

/** After this long, the hint points at the piece. */
export const MERCY_SECONDS = 14;
