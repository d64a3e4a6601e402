import { FREQUENCIES, type Frequency } from '../../content/runes';
import { cached, centredArt } from './art';
import type { IconName } from './icons';
import { FREQUENCY_COLOURS, paintFrequency } from './mana';
import { darker, faded, GOLD, INK, LAPIS, LEAF, lighter, TIMBER, VELLUM, WHITE } from './palette';
import { box, circle, star, type Pen } from './pen';

type Figure = (pen: Pen, colour: string) => void;

// The commonest goods have plain figures of their own, which read well when small.
const lump: Figure = (pen, colour) => {
  pen.shape('M-26 8L-18-16L4-25L23-12L27 12L10 24L-14 22Z', colour);
  pen.wash('M2 2L23-12L27 12L10 24L-4 23Z', darker(colour, 0.25));
  pen.line('M-16-12L2 2', lighter(colour, 0.6), 0.9);
};
const nugget: Figure = (pen, colour) => {
  pen.shape(star(0, 0, 29, 6, 0.62), colour);
  pen.wash(star(-2, -2, 15), WHITE);
};
const heap: Figure = (pen, colour) => {
  pen.solid('M-28 18Q-12-2 0-22Q12-2 28 18Q0 28-28 18Z', colour);
  pen.stroke('M-8 8h0M4 0h0M8 14h0M-2-6h0', darker(colour, 0.4), 4);
};
const log: Figure = (pen, colour) => {
  pen.solid('M-22 0L10-24q20 0 16 22L-4 22Z', colour);
  pen.shape(circle(-13, 11, 14), '#f0d6a0');
  pen.line(circle(-13, 11, 6), darker(colour), 0.6);
};
const block: Figure = (pen, colour) => {
  pen.shape('M-27-6L-15-19H27V7L15 20H-27Z', darker(colour, 0.22));
  pen.wash('M-25-6L-14-17H24L14-6Z', lighter(colour));
  pen.shape(box(-27, -6, 42, 26), colour, 0.8);
};
const bar: Figure = (pen, colour) => {
  pen.shape('M-28 16L-18-14H18L28 16Z', colour);
  pen.wash('M-16-12H16L19-2H-19Z', lighter(colour, 0.55));
};
const boards: Figure = (pen, colour) => {
  pen.shape('M-28 4L18-26L26-14L-20 16Z', darker(colour, 0.15));
  pen.shape('M-25 15L21-13L28 0L-17 27Z', colour);
};
const pane: Figure = (pen, colour) => {
  pen.shape('M0-28L24 0L0 28L-24 0Z', colour);
  pen.line('M-11 0L1-14M-3 7L8-6', WHITE, 1.1);
};
const tablet: Figure = (pen, colour) => {
  pen.shape('M-19 25V-10q0-16 19-16t19 16V25Z', colour);
  pen.line('M-9-8H9M-9 3H9M-9 14H3', faded(INK, 0.55), 0.9);
};
const drop: Figure = (pen, colour) => {
  pen.solid('M0-28Q22 0 20 11q-3 16-20 16t-20-16Q-22 0 0-28Z', colour);
  pen.line('M-10 8q0 8 6 11', WHITE);
};
const fruit: Figure = (pen, colour) => {
  pen.solid('M0-13Q24-26 24 3Q20 30 0 24Q-20 30-24 3Q-24-26 0-13Z', colour);
  pen.shape('M0-14Q0-30 17-28Q16-14 0-14Z', LEAF, 0.7);
};
const shoot: Figure = (pen, colour) => {
  pen.rod('M0 25V0', colour, 4);
  pen.shape('M0 8Q-28 8-26-18Q-2-18 0 8Q0-26 26-26Q30 2 0 8Z', colour);
};
const pip: Figure = (pen, colour) =>
  pen.solid('M14-24Q26 12 2 22Q-20 26-19 6Q-16-12 14-24Z', colour);
const wheel: Figure = (pen, colour) => {
  pen.around(4, () => pen.shape(box(-6, -27, 12, 54, 2), colour));
  pen.around(4, () => pen.shape('M13-22l9 9L-13 22l-9-9Z', colour));
  pen.wash(circle(0, 0, 19), colour);
  pen.wash(circle(0, 0, 8), INK);
};

const inkpot: Figure = (pen, colour) => {
  pen.shape('M4-8Q8-30 27-29Q24-12 4-8Z', VELLUM, 0.8);
  pen.solid('M-9-12H9v8q15 4 15 28H-24q0-24 15-28Z', colour);
  pen.wash(box(-13, 8, 26, 10, 3), INK);
};
const leystone: Figure = (pen, colour) => {
  pen.solid('M-18 26L-21-10L0-29L21-10L18 26Z', colour);
  FREQUENCIES.forEach((frequency, row) =>
    pen.shape(circle(0, 13 * row - 11, 5.5), FREQUENCY_COLOURS[frequency], 0.5),
  );
};
const blossom: Figure = (pen, colour) => {
  pen.rod('M0 27Q4 10 0-4', LEAF, 4);
  pen.at(0, -7, 1, () => {
    pen.around(5, () => pen.shape(circle(0, -12, 8, 10), colour, 0.7));
    pen.shape(circle(0, 0, 5), GOLD, 0.5);
  });
};
const ear: Figure = (pen, colour) => {
  pen.rod('M0 28V-26', colour, 3);
  for (const y of [18, 5, -8]) {
    pen.shape(`M0 ${y}q-18-2-17-19q17 2 17 19q18-2 17-19q-17 2-17 19Z`, colour, 0.7);
  }
};
const pod: Figure = (pen, colour) => {
  pen.shape('M-27 22Q-24-22 27-24Q26 24-27 22Z', darker(colour, 0.3));
  for (const along of [-11, 0, 11]) {
    pen.shape(circle(along, -along, 7.5), colour, 0.6);
  }
};
const cloth: Figure = (pen, colour) => {
  pen.shape(box(-25, 2, 50, 19, 8), darker(colour, 0.12));
  pen.shape(box(-25, -19, 50, 22, 8), colour);
  pen.line('M-13-18V20M13-18V20', LAPIS, 1.1);
};
const scion: Figure = (pen, colour) => {
  pen.rod('M-19 23L12-14', TIMBER, 6);
  pen.shape('M2-2Q-2-30 26-27Q30 0 2-2Z', colour);
  pen.rod('M-17 9l12 10', VELLUM, 6);
};
const winding: Figure = (pen, colour) => {
  pen.shape('M0-29q10 0 9 13q9 6 6 18L7 28H-7L-15 2q-3-12 6-18q-1-13 9-13Z', colour);
  pen.line('M-9-15H9M-15-3L14 5M-12 11L10 18', LAPIS, 1.1);
};
const pennant: Figure = (pen, colour) => {
  pen.shape('M-18-22H18V28L0 15L-18 28Z', colour);
  pen.rod('M-25-22H25', TIMBER, 5);
  pen.shape(star(0, -3, 10), GOLD, 0.5);
};
const blade: Figure = (pen, colour) => {
  pen.shape('M-24 14L10-22L27-27L22-10L-14 24Z', colour);
  pen.line('M-15 15L18-18', lighter(colour, 0.7), 0.9);
};
const twoFaces: Figure = (pen, colour) => {
  pen.shape(circle(0, 0, 26), '#d5efff');
  pen.shape('M-26 0a26 26 0 0 0 52 0Z', colour, 0.7);
  pen.stroke('M-9-9h0M9-9h0M-9 9h0M9 9h0', INK, 6);
  pen.line('M-7-17q7-5 14 0M-7 17q7 5 14 0', INK, 0.7);
};

function seal(frequency: Frequency): Figure {
  return (pen, colour) => {
    pen.shape(circle(0, 0, 26), colour);
    paintFrequency(pen, frequency, 18, VELLUM);
  };
}

function offering(emblem: IconName): Figure {
  return (pen, colour) => {
    pen.icon(emblem, 0, -9, 36, colour);
    pen.shape('M-26 6H26Q22 26 0 26T-26 6Z', GOLD);
  };
}

const LOOKS: Record<string, [Figure | IconName, string]> = {
  stone: [lump, '#cfcbc2'],
  timber: [log, '#b57a3c'],
  ore: [lump, '#6f93c4'],
  sand: [heap, '#f7d977'],
  brick: [block, '#dd6a45'],
  plank: [boards, '#ecbd78'],
  ingot: [bar, '#9fb6d4'],
  gear: [wheel, '#e9bb4a'],
  glass: [pane, '#9fe8e4'],
  tablet: [tablet, '#f0d9b5'],
  'sun-sigil': [seal('sun'), FREQUENCY_COLOURS.sun],
  'moon-sigil': [seal('moon'), FREQUENCY_COLOURS.moon],
  'star-sigil': [seal('star'), FREQUENCY_COLOURS.star],
  ward: ['rosa-shield', '#8fc2ff'],
  lodestone: ['magnet', '#ff8a7a'],
  keystone: ['rune-stone', '#ffe08a'],
  'walker-limb': ['leg-armor', '#e5b76a'],
  'walker-heart': ['crowned-heart', '#ff7d8f'],
  residue: [heap, '#9a8f6a'],
  catalyst: ['round-potion', '#6df0c2'],
  paradox: ['moebius-triangle', '#d9a2ff'],
  starfall: ['falling-star', '#fff2a8'],
  'void-salt': ['crystal-cluster', '#8f7bff'],
  'null-pearl': ['oyster-pearl', '#f5e6ff'],
  concord: ['lyre', '#ffd45e'],
  starglass: ['crystal-shine', '#9fd8ff'],
  'winter-rose': ['rose', '#e6f6ff'],
  'death-mask': ['skull-mask', '#e8c96a'],
  'cold-flame': ['frostfire', '#7fe0ff'],
  'third-face': ['triple-yin', '#d8c8ff'],
  seed: [pip, '#d7b27a'],
  sprout: [shoot, '#9be05a'],
  fruit: [fruit, '#f0503c'],
  compost: [heap, '#8f6b40'],
  amber: [drop, '#ffab26'],
  'heirloom-seed': [pip, '#ffe36b'],
  'heirloom-sprout': [shoot, '#e2f06a'],
  'golden-fruit': [fruit, '#ffd22e'],
  sapling: ['pine-tree', '#6fd67a'],
  heartwood: [log, '#d9553f'],
  'living-frame': ['wood-frame', '#a9dd6b'],
  'grave-bud': [shoot, '#c9a5f5'],
  'grave-bloom': ['lotus-flower', '#e79bf5'],
  'verdant-offering': [offering('oak-leaf'), '#8fe05a'],
  remains: ['coffin', '#d79a86'],
  husk: ['mummy-head', '#c5cf9a'],
  bones: ['crossed-bones', '#fffaf0'],
  dust: [heap, '#b6aec2'],
  'bone-meal': ['powder-bag', '#f3ead2'],
  candle: ['candle-light', '#a5fbe0'],
  relic: ['skull-in-jar', '#ffd97a'],
  effigy: ['voodoo-doll', '#d5b8f7'],
  pomace: [fruit, '#a08a72'],
  'ghost-bloom': ['lotus-flower', '#b3fff0'],
  anima: ['ghost', '#8ff5ff'],
  'grave-offering': [offering('death-skull'), '#e9ddff'],
  cinnabar: [lump, '#f0483f'],
  coal: [lump, '#666273'],
  melt: [drop, '#ff6a26'],
  fume: ['fluffy-cloud', '#ffb0b8'],
  quicksilver: [drop, '#e3ecf5'],
  'molten-glass': [drop, '#ffe36b'],
  slag: [heap, '#7d7470'],
  redsteel: [bar, '#f2594b'],
  quickmetal: [bar, '#eef4fb'],
  lens: ['magnifying-glass', '#ffc772'],
  engine: ['steam-locomotive', '#f59a52'],
  phial: ['fire-bottle', '#ff9fb0'],
  'ember-offering': [offering('flame'), '#ff8a33'],
  silver: [nugget, '#d9f0ff'],
  echo: [pane, '#c3b5ff80'],
  shard: ['shattered-glass', '#b4cde0'],
  'mirror-plate': ['mirror-mirror', '#d5efff'],
  'true-echo': [pane, '#a58cff'],
  'twin-lens': ['spectacle-lenses', '#9fe0ff'],
  likeness: ['duality-mask', '#eadfff'],
  'fold-key': ['star-key', '#bfe4ff'],
  'mirror-offering': [offering('mirror-mirror'), '#d5efff'],
  lime: [lump, '#f6f4e6'],
  mortar: ['trowel', '#d9d2bd'],
  ashlar: ['stone-block', '#e8dcc0'],
  wire: ['wire-coil', '#b9c8dc'],
  astrolabe: ['astrolabe', '#f2c75c'],
  ash: [heap, '#d8d5d0'],
  resin: [drop, '#c9702a'],
  varnish: ['paint-bucket', '#e0a04a'],
  mead: ['beer-horn', '#ffd75e'],
  wreath: ['laurel-crown', '#8fd65a'],
  tallow: [block, '#f3ecc4'],
  ink: [inkpot, '#b4a8ff'],
  grimoire: ['spell-book', '#c59af0'],
  'soul-jar': ['magic-potion', '#9ff5e0'],
  coke: [nugget, '#8a8794'],
  spring: ['spring', '#f58a72'],
  clockwork: ['clockwork', '#f0b45a'],
  'looking-glass': ['crystal-ball', '#cfe8ff'],
  kaleidoscope: ['spyglass', '#f0b5ff'],
  leystone: [leystone, '#59607e'],
  flax: [blossom, '#8fb8ff'],
  barley: [ear, '#f0cf6a'],
  beans: [pod, '#a5e06a'],
  linen: [cloth, '#f6f0dc'],
  graft: [scion, '#7fe06a'],
  'blued-steel': [blade, '#4f7fe0'],
  'janus-glass': [twoFaces, '#a58cff'],
  pottage: ['cooking-pot', '#d9a85a'],
  banner: [pennant, '#f0402e'],
  shroud: [winding, '#ece6f7'],
  tincture: [drop, '#e0245e'],
  vermilion: ['powder', '#ff4a2e'],
  bell: ['ringing-bell', '#f0b04a'],
  orrery: ['solar-system', '#ffe08a'],
};

export const ITEMS_WITH_ART = Object.keys(LOOKS);

function lookOf(item: string): [Figure | IconName, string] {
  return LOOKS[item]!;
}

export function itemColour(item: string): string {
  return lookOf(item)[1].slice(0, '#rrggbb'.length);
}

export const itemArt = cached((item: string) =>
  centredArt(33, (pen) => {
    const [figure, colour] = lookOf(item);
    if (typeof figure === 'string') {
      pen.icon(figure, 0, 0, 54, colour, 1.7);
    } else {
      figure(pen, colour);
    }
  }),
);
