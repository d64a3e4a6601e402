import type { Placement } from '../sim/commands';
import type { LandId } from './lands';
import { type Legend, sketch } from './sketch';

function fed(items: Record<string, string>): Legend {
  return Object.fromEntries(
    Object.entries(items).map(([mark, item]) => [mark, ['source', { item }]]),
  );
}

/** The heart of each land's deeper law, for its lesson. Cornucopias stand in for the lines that feed it. */
// prettier-ignore
export const GREAT_WORKS: Record<LandId, readonly Placement[]> = {
  kingdom: sketch([
    '.......b.......b...',
    '1#.....B.......B...',
    '##=================',
    '........a.......a..',
    '2#=================',
    '##....tvt.....tvt..',
    '.....tlvlt...tlvlt.',
    '...g>>>F...g>>>F...',
    '.....tlvlt...tlvlt.',
    '......tDt.....tDt..',
    '3#=================',
    '##.....O#......O#..',
  ], {
    ...fed({ b: 'brick', g: 'glass' }),
    1: ['ley-tap', { frequency: 'star' }],
    2: ['ley-tap', { frequency: 'sun' }],
    3: ['ley-tap', { frequency: 'moon' }],
    a: ['pipe-arch', { span: 2 }, 1],
    B: ['bridge', { span: 4 }, 1],
    D: ['bridge', { span: 2 }, 1],
    F: ['focus'],
    l: ['rune', { rune: 'lun' }],
    t: ['rune', { rune: 'ast' }],
  }),
  forest: sketch([
    's>p>A#>>R#>O#',
    '..v.##..##.##',
    '..p>B#>>O#...',
    '..v.##..##...',
    '..>>C#>>>^...',
    '....##.......',
  ], {
    ...fed({ s: 'seed' }),
    p: ['splitter'],
    A: ['planter', { recipe: 'flax' }],
    B: ['planter', { recipe: 'barley' }],
    C: ['planter', { recipe: 'beans' }],
    R: ['press', { recipe: 'linen' }],
  }),
  barrows: sketch([
    'r>>>>>>>>>!>>>>>!>O#',
    '..................##',
    '......g>>J##>>O#....',
    '......c>>###..##....',
    '.........###........',
  ], {
    ...fed({ r: 'remains', g: 'glass', c: 'candle' }),
    J: ['reliquary', { recipe: 'soul-jar' }],
  }),
  ember: sketch([
    '...~*...........',
    'c>C#U#>p>O#.....',
    'k>####.v.##.....',
    'k>>V#<<<........',
    '...##>>>>O#.....',
    '.........##.....',
    '.."".""."".""...',
    'c>C#*A#*D#*W#>O#',
    'k>##~##.##.##.##',
    '....~~~~~.......',
  ], {
    ...fed({ c: 'cinnabar', k: 'coal' }),
    C: ['crucible', { recipe: 'melt' }],
    U: ['mould', { recipe: 'redsteel' }],
    V: ['oven', { recipe: 'blued-steel' }],
    A: ['alembic', { recipe: 'fume' }],
    D: ['condenser', { recipe: 'tincture' }],
    W: ['mould', { recipe: 'vermilion' }],
    p: ['splitter'],
  }),
  mirror: sketch([
    '..........O#.J##>O#',
    's>V#......##.###.##',
    '..##>>>F>>p>>###...',
    '..V#>^.v.....J##...',
    '..##...>>>p>>###...',
    '..........O#.###...',
  ], {
    ...fed({ s: 'silver' }),
    V: ['silverer', { recipe: 'mirror-plate' }],
    F: ['filter', { item: 'mirror-plate' }],
    J: ['folding-table', { recipe: 'janus-glass' }],
    p: ['splitter'],
  }),
};
