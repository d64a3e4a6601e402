import { wallsOf } from '../../content/town/lots';
import { FRONTAGE } from '../../content/town/plans';
import type { Box } from '../../content/town/shapes';
import { BORDERS, BUILDINGS, OBSTACLES, TOWN_WALLS } from '../../content/town/town';

export interface Solid {
  box: Box;
  height: number;
  /** Set for the walls of a property, which are cut away while the player is inside. */
  propertyId?: string;
  /** It stands in a square, and is low or ducks: the camera may look past it. */
  freestanding?: true;
}

const BUILDING_HEIGHT = 30;
const WALL_HEIGHT = 2.7;
const QUAY_ROPE: Box = { minX: -91, maxX: -30, minZ: FRONTAGE.z, maxZ: FRONTAGE.z + 1 };

/** Everything square that stops the player and the camera. */
export const SOLIDS: readonly Solid[] = [
  ...BUILDINGS.flatMap((building) =>
    building.kind === 'property'
      ? wallsOf(building).map((box) => ({ box, height: BUILDING_HEIGHT, propertyId: building.id }))
      : [{ box: building.box, height: BUILDING_HEIGHT }],
  ),
  ...OBSTACLES.map(({ box }): Solid => ({ box, height: WALL_HEIGHT, freestanding: true })),
  ...[...BORDERS, ...TOWN_WALLS].map((box) => ({ box, height: WALL_HEIGHT })),
  { box: QUAY_ROPE, height: 1 },
];
