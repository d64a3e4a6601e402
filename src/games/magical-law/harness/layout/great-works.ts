import { LEY_SPRINGS } from '../../content/lands';
import { CROPS, type Recipe } from '../../content/recipes';
import { TEMPLATES } from '../../content/runes';
import { sketch } from '../../content/sketch';
import type { Direction, Placement } from '../../sim/commands';
import { ahead, type Point } from '../../sim/map/geometry';
import type { Module } from './module';

/* The modules that each land's deeper law calls for. */

function firstOf(placements: readonly Placement[], type: string): Placement {
  return placements.find((each) => each.type === type)!;
}

function runOf(type: string, start: Point, direction: Direction, tiles: number): Placement[] {
  return Array.from({ length: tiles }, (_, at) => ({
    type,
    ...ahead(start, direction, at),
    direction,
  }));
}

/** Three planters on one plot. The two crops that are not wanted go to the stock. */
export function rotation(wanted: Recipe): Module {
  const [second, third] = CROPS.filter((crop) => crop !== wanted);
  // prettier-ignore
  const pieces = sketch([
    'p>p>v',
    'v.v.v',
    'A#B#C#',
    '######',
    '...vv.',
    '...O#.',
  ], {
    p: ['splitter'],
    A: ['planter', { recipe: wanted.id }],
    B: ['planter', { recipe: second!.id }],
    C: ['planter', { recipe: third!.id }],
  });
  const planter = firstOf(pieces, 'planter');
  return {
    placements: [planter, ...pieces.filter((each) => each !== planter)],
    inlets: { seed: pieces[0]! },
    measured: { perMinute: 30, inputs: { seed: 1.5 } },
  };
}

// prettier-ignore
const SLAG_FOUNDRY = sketch([
  '...""...',
  'C#*U#>O#',
  '##.##.##',
  '".......',
], {
  C: ['crucible', { recipe: 'fluxed-melt' }],
  U: ['mould', { recipe: 'redsteel' }],
});
const SLAG_CRUCIBLE = firstOf(SLAG_FOUNDRY, 'crucible');

/** A crucible that is worked for its slag, which must leave by belt while its melt leaves by duct. */
export const SLAG_WORKS: Module = {
  placements: [SLAG_CRUCIBLE, ...SLAG_FOUNDRY.filter((each) => each !== SLAG_CRUCIBLE)],
  measured: { perMinute: 12, inputs: { cinnabar: 3, coal: 2, lime: 1 } },
};

// prettier-ignore
const HEARTH = sketch([
  '.**...',
  'C#U#..',
  '####..',
  'kV#v..',
  '.##pO#',
  '....##',
], {
  C: ['crucible', { recipe: 'melt' }],
  U: ['mould', { recipe: 'redsteel' }],
  V: ['oven', { recipe: 'blued-steel' }],
  k: ['splitter'],
  p: ['splitter', { priority: 2 }],
});

/** An oven against a crucible and a mould with no vents. The redsteel that it can't use goes to the stock. */
export const OVEN: Module = {
  placements: HEARTH,
  inlets: { cinnabar: firstOf(HEARTH, 'crucible'), coal: firstOf(HEARTH, 'splitter') },
  outlet: firstOf(HEARTH, 'oven'),
  measured: { perMinute: 11.5, inputs: { cinnabar: 2.6, coal: 3.6 } },
};

/** Beneath a still, the duct that takes the condenser's melt back to the crucible's. */
export const REFLUX_LOOP: Module = {
  placements: [...runOf('duct', { x: 6, y: 2 }, 2, 4), ...runOf('duct', { x: 2, y: 2 }, 3, 2)],
  measured: { perMinute: 24, inputs: { cinnabar: 0.5, coal: 0.5 } },
};

/** Where the foci of the two rows of ley circles begin, and how far each trunk lies from them. */
export const LEY_ROWS: Point[] = [
  { x: 141, y: -9 },
  { x: 166, y: -9 },
];
export const LEY_ROW_CIRCLES = 3;
const TRUNKS = { star: -5, sun: -3, moon: 3 };
const [WEST_END, EAST_END] = [138, 183];

/** The three northern springs, tapped and led side by side along both rows. */
export function leyTrunks(): Placement[] {
  const [sun, star, moon] = [LEY_SPRINGS[0]!, LEY_SPRINGS[1]!, LEY_SPRINGS[2]!];
  const yOf = (trunk: keyof typeof TRUNKS): number => LEY_ROWS[0]!.y + TRUNKS[trunk];
  return [
    ...LEY_SPRINGS.slice(0, 3).map(({ x, y, frequency }): Placement => ({
      type: 'ley-tap',
      x,
      y,
      direction: 0,
      settings: { frequency },
    })),
    ...runOf('pipe', { x: sun.x + 2, y: yOf('sun') }, 0, EAST_END - sun.x - 1),
    ...runOf('pipe', { x: star.x, y: star.y + 2 }, 1, yOf('star') - star.y - 2),
    ...runOf('pipe', { x: WEST_END, y: yOf('star') }, 0, EAST_END - WEST_END + 1),
    ...runOf('pipe', { x: moon.x, y: moon.y - 1 }, 3, moon.y - 1 - yOf('moon')),
    ...runOf('pipe', { x: moon.x, y: yOf('moon') }, 2, moon.x - WEST_END + 1),
  ];
}

export function runesOf(recipe: Recipe): Placement[] {
  const { runes } = TEMPLATES.find((template) => template.recipe === recipe.id)!;
  return runes.map(({ x, y, rune }) => ({ type: 'rune', x, y, direction: 0, settings: { rune } }));
}

/** A circle between the sun and moon trunks, with an arch from the star trunk over the sun's. */
export function leyCircle(recipe: Recipe): Module {
  return {
    placements: [
      { type: 'focus', x: 0, y: 0, direction: 0 },
      ...runesOf(recipe),
      { type: 'pipe-arch', x: 1, y: TRUNKS.star + 1, direction: 1, settings: { span: 2 } },
    ],
    trunks: Object.values(TRUNKS),
  };
}
