import type { Placement } from '../sim/commands';
import { FOLD_Y, type LandId } from './lands';
import { sketch } from './sketch';

export interface Example {
  placements: readonly Placement[];
  /** What lies under each of its extractors, in reading order. */
  deposits: readonly string[];
  /** What it delivers. */
  product: string;
  /** Where it stands in the sandbox. */
  site: { x: number; y: number };
}

// prettier-ignore
export const EXAMPLES: Record<LandId, Example> = {
  kingdom: {
    placements: sketch([
      '...............S#.....',
      '...............##.....',
      'X#>>K#>>W##....r.r....',
      '##..##..###>>>>>F>>>O#',
      '........###....r.r..##',
    ], {
      K: ['kiln', { recipe: 'brick' }],
      W: ['workshop', { recipe: 'tablet' }],
      F: ['focus'],
      r: ['rune', { rune: 'sol' }],
    }),
    deposits: ['stone'],
    product: 'sun-sigil',
    site: { x: 150, y: 76 },
  },
  forest: {
    placements: sketch([
      'X#>>P#>>>>>v.....',
      '##..##.v<<<<.....',
      '....w..>>>>>R#>O#',
      '............##.##',
      '............w....',
    ], {
      P: ['planter', { recipe: 'sprout' }],
      R: ['press', { recipe: 'amber' }],
      w: ['warden'],
    }),
    deposits: ['seed'],
    product: 'amber',
    site: { x: 66, y: 61 },
  },
  barrows: {
    placements: sketch([
      'X#>>>>v.......',
      '##!<<<<.......',
      '..v......B#>O#',
      '..>>>>!>>##.##',
    ], { B: ['bone-mill', { recipe: 'bone-meal' }] }),
    deposits: ['remains'],
    product: 'bone-meal',
    site: { x: 68, y: 94 },
  },
  ember: {
    placements: sketch([
      'X#>>v"...""...""...""....',
      '##..C#~*~A#~*~D#~*~U#>>O#',
      'X#>>##...##...##...##..##',
      '##..""...................',
    ], {
      C: ['crucible', { recipe: 'melt' }],
      A: ['alembic', { recipe: 'fume' }],
      D: ['condenser', { recipe: 'quicksilver' }],
      U: ['mould', { recipe: 'quickmetal' }],
    }),
    deposits: ['cinnabar', 'coal'],
    product: 'quickmetal',
    site: { x: 234, y: 62 },
  },
  mirror: {
    placements: sketch([
      '.........>O#......',
      'X#>>V#...^##A#>>O#',
      '##..##>>>F>>##..##',
      '....V#>^....A#....',
      '....##......##....',
    ], {
      V: ['silverer', { recipe: 'mirror-plate' }],
      F: ['filter', { item: 'echo' }],
      A: ['identity-anchor', { recipe: 'true-echo' }],
    }),
    deposits: ['silver'],
    product: 'true-echo',
    site: { x: 236, y: FOLD_Y - 3 },
  },
};

/** A small working line that shows a land's law, with its top left corner at 0, 0. */
export function exampleLine(land: LandId): Placement[] {
  return structuredClone([...EXAMPLES[land].placements]);
}
