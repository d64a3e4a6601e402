export type Hair = 'short' | 'bun' | 'long' | 'bald' | 'curls' | 'quiff';
export type Hat =
  'cap' | 'brim' | 'top' | 'helmet' | 'beanie' | 'peaked' | 'chef' | 'crown' | 'band';
export type Extra =
  'glasses' | 'shades' | 'moustache' | 'beard' | 'tie' | 'pearls' | 'apron' | 'beak';

/** One description feeds both the figure in the street and the portrait in a panel. */
export interface Look {
  skin: string;
  hair: Hair;
  hairColor: string;
  top: string;
  legs: string;
  hat: Hat | null;
  hatColor: string;
  extras: readonly Extra[];
  /** 1 is of middling build. */
  girth: number;
}

const SKINS = ['#ffdcc2', '#f7c39c', '#dfa271', '#b87a4e', '#8a5838', '#f6f4ff'];
const GREY = '#e3e0ee';
const BLACK = '#3a2c4f';
const BROWN = '#7d4e36';
const GINGER = '#ee8442';
const BLOND = '#ffd66b';
const WHITE = '#fffaf0';
const NAVY = '#3f56a0';
const RED = '#ef5560';
const TEAL = '#2fb8ae';
const PINK = '#ff8fc2';
const LILAC = '#b492f2';
const GOLD = '#ffc233';
const GREEN = '#58b872';
const TAN = '#d9b382';

function look(
  skin: number,
  hair: [Hair, string],
  clothes: [string, string],
  hat: [Hat, string] | null,
  extras: Extra[] = [],
  girth = 1,
): Look {
  return {
    skin: SKINS[skin]!,
    hair: hair[0],
    hairColor: hair[1],
    top: clothes[0],
    legs: clothes[1],
    hat: hat?.[0] ?? null,
    hatColor: hat?.[1] ?? WHITE,
    extras,
    girth,
  };
}

function constable(skin: number, hair: [Hair, string], extras: Extra[], girth: number): Look {
  return look(skin, hair, [NAVY, BLACK], ['helmet', NAVY], extras, girth);
}

// prettier-ignore
const LOOKS: Record<string, Look> = {
  player: look(1, ['short', BROWN], [GOLD, NAVY], ['beanie', RED]),

  doris: look(0, ['curls', '#d9c8f5'], [PINK, LILAC], null, ['glasses', 'pearls'], 1.05),
  kevin: look(2, ['quiff', BLACK], [TEAL, RED], ['band', RED], [], 1.2),
  vicar: look(0, ['bald', GREY], ['#5a4a7d', BLACK], null, ['glasses', 'pearls'], 0.9),
  marge: look(3, ['bun', BLACK], [GREEN, BROWN], ['brim', BLOND], ['apron']),
  postie: look(1, ['short', GINGER], [RED, NAVY], ['peaked', NAVY], ['moustache']),
  nigel: look(0, ['bald', BROWN], [TAN, BROWN], null, ['glasses', 'moustache', 'tie'], 0.9),
  tamsin: look(5, ['long', BLACK], [BLACK, '#6b3fc4'], null, ['pearls'], 0.85),
  gary: look(1, ['short', BLOND], [GINGER, TAN], ['cap', TEAL], ['apron', 'shades'], 1.3),
  captain: look(1, ['short', GREY], [NAVY, WHITE], ['peaked', WHITE], ['beard'], 1.2),
  shelly: look(2, ['curls', GINGER], ['#6cc3f0', NAVY], null, ['apron']),
  tiny: look(4, ['bald', BLACK], [GINGER, NAVY], ['beanie', TEAL], [], 1.5),
  beacon: look(0, ['bun', GREY], [GOLD, NAVY], ['brim', GOLD], ['glasses']),
  shanty: look(0, ['long', GINGER], [WHITE, NAVY], ['band', NAVY], ['beard'], 1.1),
  customs: look(3, ['short', BLACK], [GREEN, BLACK], ['peaked', GREEN], ['shades', 'tie']),
  gulls: look(5, ['bald', WHITE], [TAN, GOLD], ['brim', BROWN], ['beak', 'tie'], 1.15),
  rivet: look(3, ['bun', BROWN], [NAVY, NAVY], ['band', RED], ['shades', 'apron'], 1.1),
  brayden: look(0, ['quiff', BLOND], ['#93aef5', TAN], null, ['shades'], 0.9),
  saffron: look(2, ['long', PINK], [WHITE, PINK], ['brim', WHITE], ['shades'], 0.85),
  sterling: look(0, ['short', GREY], [BLACK, BLACK], ['top', BLACK], ['moustache', 'tie'], 1.35),
  dj: look(4, ['curls', LILAC], [TEAL, BLACK], ['band', GOLD], ['glasses']),
  loophole: look(3, ['curls', WHITE], [BLACK, BLACK], null, ['tie'], 0.95),
  critic: look(1, ['quiff', BLACK], ['#8c3a6b', BLACK], null, ['glasses', 'moustache'], 0.8),
  mayor: look(4, ['short', GREY], [RED, BLACK], ['top', RED], ['pearls'], 1.35),
  duchess: look(0, ['bun', BLOND], [LILAC, LILAC], ['crown', GOLD], ['pearls', 'shades']),

  fern: look(2, ['long', GREEN], [TAN, GREEN], ['brim', TAN], ['apron']),
  whisk: look(0, ['quiff', GINGER], [PINK, NAVY], null, ['apron', 'glasses'], 0.9),
  parcel: look(3, ['long', BLACK], [GOLD, BROWN], ['cap', BROWN], ['apron']),
  ladle: look(1, ['short', BLACK], [WHITE, BLACK], ['chef', WHITE], ['moustache'], 1.3),
  trowel: look(4, ['bun', GREY], [WHITE, GREEN], null, ['glasses', 'tie']),
  blender: look(0, ['curls', RED], [TEAL, LILAC], ['band', GOLD], ['apron'], 1.15),
  octavia: look(2, ['curls', LILAC], [LILAC, TEAL], null, ['apron', 'shades']),
  nan: look(1, ['bun', GREY], [LILAC, PINK], ['chef', WHITE], ['glasses', 'pearls'], 1.1),

  tina: look(1, ['curls', BLOND], [PINK, WHITE], null, ['shades', 'pearls']),
  neil: look(0, ['quiff', BLACK], [GREEN, BLACK], ['brim', BLACK], ['moustache'], 0.85),
  chad: look(2, ['quiff', BROWN], [NAVY, TAN], null, ['shades', 'tie'], 1.15),
  mime: look(5, ['short', BLACK], [WHITE, BLACK], ['beanie', BLACK], ['tie'], 0.85),
  concierge: look(4, ['short', BLACK], ['#8c3a6b', BLACK], ['peaked', '#8c3a6b'], ['tie']),

  amble: constable(0, ['short', GINGER], ['moustache'], 1.3),
  bollard: constable(3, ['short', BLACK], [], 1.4),
  whistle: constable(1, ['bun', BROWN], [], 1),
  notebook: constable(4, ['short', BLACK], ['glasses'], 0.9),
  hunch: constable(0, ['short', GREY], ['moustache', 'shades'], 1.1),
  keen: constable(2, ['long', BLOND], [], 0.85),

  'special-torch': constable(2, ['quiff', BROWN], ['glasses', 'tie'], 0.9),
  'special-flask': constable(1, ['curls', GREY], ['beard'], 1.25),
  'special-mittens': constable(3, ['long', BLACK], ['pearls'], 1),
  'special-owl': constable(0, ['bun', GINGER], ['shades'], 1.15),

  marrow: look(0, ['bun', GREY], [GREEN, TAN], ['brim', GREEN], ['pearls'], 1.25),
  canon: look(3, ['bald', GREY], ['#8c3a6b', BLACK], null, ['beard', 'glasses'], 1.3),
  tombola: look(2, ['curls', GINGER], [GOLD, PINK], ['band', TEAL], ['glasses'], 0.9),
  sponge: look(0, ['short', WHITE], [TAN, BROWN], ['peaked', TAN], ['moustache', 'tie'], 1.1),
  chutney: look(4, ['quiff', GREY], [WHITE, NAVY], null, ['glasses', 'apron']),

  'yacht-club': look(0, ['short', GREY], ['#3b6fd4', WHITE], ['peaked', WHITE], ['moustache', 'shades', 'tie'], 1.3),
  pyramid: look(1, ['long', BLOND], ['#d45fb8', WHITE], ['crown', '#8ff0e0'], ['pearls'], 0.9),
  'corner-shop': look(3, ['bald', BLACK], [TEAL, NAVY], null, ['moustache', 'apron'], 1.15),
  'hardware-shop': look(0, ['long', GINGER], [RED, NAVY], ['beanie', NAVY], ['apron'], 1.1),
  boutique: look(4, ['bun', PINK], [BLACK, BLACK], null, ['shades', 'pearls'], 0.85),
};

/** By the id of a customer, employee, dealer, officer, rival or shop, or `player`. */
export function lookOf(id: string): Look {
  const found = LOOKS[id];
  if (!found) {
    throw new Error(`Nobody has drawn "${id}".`);
  }
  return found;
}
