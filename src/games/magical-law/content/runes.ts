export const FREQUENCIES = ['sun', 'moon', 'star'] as const;
export type Frequency = (typeof FREQUENCIES)[number];

export const RUNES = ['sol', 'lun', 'ast', 'bind'] as const;
export type Rune = (typeof RUNES)[number];

export const RUNE_NAMES: Record<Rune, string> = {
  sol: 'Sol',
  lun: 'Lun',
  ast: 'Ast',
  bind: 'Bind',
};

export interface Template {
  /** The recipe that a focus inside it follows. */
  recipe: string;
  size: 3 | 5;
  /** Offsets from the focus. The four straight ways in stay clear for belts. */
  runes: readonly { x: number; y: number; rune: Rune }[];
}

/** Every ring is the same turned or mirrored, so a circle survives any blueprint. */
function ring(rune: Rune, ...offsets: [number, number][]): Template['runes'] {
  return offsets.flatMap(([x, y]) => [
    { x, y, rune },
    { x: -x, y, rune },
    { x, y: -y, rune },
    { x: -x, y: -y, rune },
  ]);
}

function small(recipe: string, rune: Rune): Template {
  return { recipe, size: 3, runes: ring(rune, [1, 1]) };
}

function great(recipe: string, inner: Rune, outer: Rune): Template {
  return { recipe, size: 5, runes: [...ring(inner, [1, 1]), ...ring(outer, [1, 2], [2, 1])] };
}

/** Great circles come first, because each may contain a small one. */
export const TEMPLATES: readonly Template[] = [
  great('ward', 'bind', 'lun'),
  great('lodestone', 'bind', 'ast'),
  great('keystone', 'bind', 'sol'),
  great('walker-heart', 'sol', 'bind'),
  great('paradox', 'ast', 'bind'),
  great('astrolabe', 'sol', 'ast'),
  great('leystone', 'lun', 'ast'),
  small('sun-sigil', 'sol'),
  small('moon-sigil', 'lun'),
  small('star-sigil', 'ast'),
];
