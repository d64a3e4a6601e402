import { wallsOf } from '../../content/town/lots';
import { FRONTAGE } from '../../content/town/plans';
import type { Box } from '../../content/town/shapes';
import { BORDERS, BUILDINGS, OBSTACLES, TOWN_WALLS } from '../../content/town/town';

const QUAY_ROPE: Box = { minX: -91, maxX: -30, minZ: FRONTAGE.z, maxZ: FRONTAGE.z + 1 };

/** Everything square that always stops the player. What stands in the squares can be got over. */
export const SOLIDS: readonly Box[] = [
  ...BUILDINGS.flatMap((building) =>
    building.kind === 'property' ? wallsOf(building) : [building.box],
  ),
  ...BORDERS,
  ...TOWN_WALLS,
  QUAY_ROPE,
];

/** With what stands in the squares, as somebody who has tasted nothing finds the town. */
export const ON_FOOT: readonly Box[] = [...SOLIDS, ...OBSTACLES.map(({ box }) => box)];
