import { BUILDINGS } from '../../content/buildings';
import { PORTAL_SITE } from '../../content/lands';
import { type Legend, shifted, sketch } from '../../content/sketch';
import type { Direction, Placement } from '../../sim/commands';

/* The trial's map is always the same, so its bots build from a drawing, as a practised player would. */

const CORNER = { x: PORTAL_SITE.x - 9, y: PORTAL_SITE.y - 4 };
const MIDDLE_ROW = PORTAL_SITE.y + 2;

const LEGEND: Legend = {
  '}': ['swift-belt'],
  B: ['buffer'],
  C: ['recycler', { recipe: 'catalyst' }],
  F: ['filter', { item: 'residue' }, 3],
};

function drawn(rows: string[]): Placement[] {
  return shifted(sketch(rows, LEGEND), CORNER);
}

/** The same part for the southern side of the portal. */
function reflected(part: readonly Placement[]): Placement[] {
  return part.map((placement) => ({
    ...placement,
    y: 2 * MIDDLE_ROW + 1 - placement.y - BUILDINGS.get(placement.type).size,
    direction: ((4 - placement.direction) % 4) as Direction,
  }));
}

/** A part on the northern lane, and on the southern one too if there are two. */
export function onLanes(part: Placement[], lanes: 1 | 2): Placement[] {
  return lanes === 1 ? part : [...part, ...reflected(part)];
}

// prettier-ignore
const INNER_FEED = drawn([
  '',
  '',
  '',
  'X#.......',
  '##>>>>>>>',
]);

// prettier-ignore
export const OUTER_FEED = drawn([
  '',
  'X#........',
  '##>>>>>>>v',
  '.........v',
]);

/** Three extractors, which are enough for the stable bias. */
export const FEED = [
  ...onLanes(INNER_FEED, 2),
  ...shifted(INNER_FEED, { x: 0, y: MIDDLE_ROW - PORTAL_SITE.y }),
];

/** From the portal to the Keep, with its residue going back as catalyst. */
// prettier-ignore
export const LANE = drawn([
  '',
  '..............C#.........',
  '............B<##.........',
  '............v..^.........',
  '..............}F}}}}}}}}}',
]);

/** Takes a refused good back into the portal. */
// prettier-ignore
export const RETURN = drawn([
  '...........v<<<<<<',
  '...........v.....^',
  '...........v.....^',
  '...........v.....^',
  '.................F',
]);

/** Keeps a refused good until the Crown wants it. */
// prettier-ignore
export const HOARD = drawn([
  '',
  '',
  '....................B>B',
  '....................^..',
  '....................F..',
]);

// prettier-ignore
export const RELEASE = drawn([
  '',
  '',
  '.......................>>v',
  '.........................v',
]);
